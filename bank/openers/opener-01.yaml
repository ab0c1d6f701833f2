id: opener-01
kind: opener
title: What is generalization?
topic: risk
level: 1
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      What does it mean for a model to generalize, and what is the generalization gap? Define the
      terms that you use, and say
      what you assume about the data.
    hints:
      - Name the error that you can compute, and the error that you care about.
      - >-
        What must be true of future rows for past rows to say anything about them?
    model:
      answer: >-
        A model generalizes if it predicts well on new rows. Its risk is its expected loss
        on a new row, and its empirical risk is its mean loss on the training rows. Risk
        minus empirical risk is the generalization gap.
      why: >-
        Training minimizes the empirical risk, because the risk is unknown. That works if
        the rows are i.i.d.: independent, and identically distributed with the future ones.
        The more freedom the fit has for each row, the wider the gap.
      number: A training error of 2% and a test error of 10% give a gap of 8 points.
      catch: >-
        A small gap is not enough. A model that is equally bad everywhere has none.
    rubric:
      - >-
        Contrasts the loss on new rows (risk) with the loss on training rows (empirical
        risk).
      - Defines the generalization gap as their difference.
      - >-
        States the i.i.d. assumption: independent rows, from the same distribution as future
        ones.
  - id: iid
    kind: choice
    prompt: >-
      Which of these data sets comes closest to being i.i.d., if each record is one row?
    hints:
      - >-
        Ask whether one row tells you about another, and whether the distribution moves.
    options:
      - text: One blood test each from patients drawn at random
        right: true
        why: The rows share one distribution, and no row informs another.
      - text: Ten blood tests each from patients drawn at random
        mistake: groups-look-independent
        why: Rows from one patient depend on each other.
      - text: One temperature reading each hour from a single station
        mistake: time-looks-independent
        why: Neighbouring hours are strongly correlated.
      - text: One price each from houses sold over the last forty years
        mistake: drift-looks-identical
        why: The distribution of prices moves with time.
follow_up:
  prompt: What is empirical risk minimization?
  answer: >-
    Choosing the member of a family with the lowest mean loss on the training rows, as a
    substitute for the one with the lowest risk.
