id: concept-14
kind: concept
title: Evaluating with a rare class
topic: cross-validation
level: 2
inputs:
  recall: 0.9
  alarm: 0.05
  rate: 0.01
draw:
  recall: pick([0.8, 0.9])
  alarm: pick([0.04, 0.05, 0.1])
  rate: pick([0.01, 0.02])
parts:
  - id: precision
    kind: number
    prompt: >-
      You balanced the test set by discarding negatives. On it, a classifier finds << 100
      * recall >>% of the positives, and flags << 100 * alarm >>% of the negatives. In use,
      << 100 * rate >>% of rows are positive. What is its precision in use, from 0 to 1?
    quantity: precision; PPV
    key: rate * recall / (rate * recall + (1 - rate) * alarm)
    hints:
      - >-
        The two rates carry over. Count the true and the false alarms in 10,000 real rows.
    explanation: >-
      True alarms are << rate * recall >> of all rows, and false ones << (1 - rate) * alarm
      >>. The balanced test set suggested << sig(recall / (recall + alarm), 2) >>.
    mistakes:
      - id: balanced-precision
        answer: recall / (recall + alarm)
        advice: >-
          That is the precision on the balanced set. It depends on the class shares.
      - id: recall-for-precision
        answer: recall
        advice: >-
          That is the share of positives that are flagged, and not the share of flags that
          are positive.
  - id: resample
    kind: choice
    prompt: >-
      You want to oversample the rare class, and to cross-validate. Where does the oversampling
      go?
    hints:
      - Where do the copies of one row end up?
    options:
      - text: Inside each training fold, with the held-out fold left as it is
        right: true
        why: No copy reaches the held-out rows, and they keep the real class shares.
      - text: Before the split, so that the folds have the same class shares
        mistake: resampling-is-harmless
        why: Copies of one row then land on both sides.
      - text: Inside each training fold, and inside each held-out fold too
        mistake: held-out-rows-balanced
        why: >-
          Nothing leaks, but precision and accuracy then describe class shares that do not
          exist.
