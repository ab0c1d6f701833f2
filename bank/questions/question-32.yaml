id: question-32
kind: question
title: Good offline, bad in production
topic: shift
level: 4
statement: A model scored well on its test set, and does much worse after launch.
inputs:
  growth: 1.3
  gain: 0.9
  power: 0.5
draw:
  growth: pick([1.2, 1.4, 1.5])
  gain: pick([0.7, 0.8, 0.9])
  power: pick([0.5, 2, 4])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      Your model had an excellent test score and is failing in production. Walk me through your
      investigation.
    hints:
      - >-
        Either the world changed, or the test score was never true. How can a test score be untrue?
      - >-
        For each suspect, name one check that would tell it from the others.
    model:
      answer: >-
        First I check that production computes the same features and the same metric. Then I test
        three explanations: the data have shifted, the test set leaked, or the test set was reused
        until we overfitted it.
      why: >-
        Each leaves its own trace. For shift, I train a classifier to tell old inputs from new ones,
        and plot residuals over time. For leakage, I look for duplicates and shared groups across
        the split, and for features that are not known at prediction time. For reuse, I count the
        decisions made on the test set, and score untouched rows from the same period.
      number: >-
        A classifier that tells old from new with an AUC near 0.5 has found no shift in the inputs.
        If 80% of training rows come from one of two seasons, against 50% in production, the best
        possible AUC is only 0.65.
      catch: >-
        Stable inputs do not rule out a change in how the target depends on them, which takes fresh
        labels to see. The causes can coexist, and retraining on a leaky pipeline only repeats the
        illusion.
    rubric:
      - Separates distribution shift, leakage and test-set reuse.
      - Gives a concrete diagnostic for at least two of them.
      - Matches the fix to the cause, or checks for a mismatch between training and serving code.
  - id: evidence
    kind: choice
    prompt: >-
      Offline error was 4%, and production error has been 19% from the first day. Untouched rows
      from the training period, built by the offline pipeline, also score 4%. Rebuilding those same
      rows with only what was known at prediction time gives 19%. What is the best explanation?
    hints:
      - The last two measurements use the same cases. What differs between them?
    options:
      - text: A feature used information from after the prediction time.
        right: true
        why: >-
          The cases and the period are the same, and the advantage vanishes once hindsight is
          removed.
      - text: The test set was overfitted by many rounds of model selection.
        mistake: reuse-blamed
        why: Then the untouched rows would have scored worse than the test set did.
      - text: The relation between inputs and target changed after launch.
        mistake: drift-blamed
        why: Rows from before the launch reproduce the whole drop, so no change over time is needed.
      - text: The production users differ from those in the training data.
        mistake: new-users-blamed
        why: The drop appears on cases from the training period itself.
  - id: blind
    kind: choice
    prompt: >-
      A flexible classifier cannot tell last year's inputs from this year's: its held-out AUC is
      0.50. Which change could that check have missed entirely?
    hints:
      - What does the classifier get to see?
    options:
      - text: The same inputs now lead to different targets.
        right: true
        why: >-
          The check never looks at the targets, so a change in $p(y \mid x)$ alone is invisible to
          it.
      - text: One input now has a much higher mean.
        mistake: marginal-shift-missed
        why: A moved input is just what the classifier would use to tell the years apart.
      - text: Two inputs now have the opposite correlation.
        mistake: joint-shift-missed
        why: >-
          Tests of one feature at a time would miss this, but a flexible classifier sees the inputs
          jointly.
      - text: Half the inputs now come from a new region of values.
        mistake: new-segment-missed
        why: Those rows would be easy to recognize, which would lift the AUC.
  - id: drift
    kind: number
    prompt: >-
      The truth was $f(x)$, with $E[f(x)^2] = << power >>$, and a shrunken model predicts
      $<< gain >>f(x)$. The truth then becomes $<< growth >>f(x)$. The model, the inputs and the
      noise are unchanged. By how much does the MSE rise?
    quantity: error increase; difference; change
    key: power * ((growth - gain)**2 - (1 - gain)**2)
    hints:
      - Write the model's error as a multiple of $f(x)$, before and after.
      - Square each, take expectations and subtract.
    explanation: >-
      The error grows from $<< 1 - gain >>f$ to $<< growth - gain >>f$. The rise is more than the
      squared drift alone, because the drift points the same way as the old bias.
    mistakes:
      - id: cross-term-omitted
        answer: power * (growth - 1)**2
        advice: >-
          That would be right for a model with no error before the drift. The old bias and the drift
          combine before squaring.
      - id: level-for-difference
        answer: power * (growth - gain)**2
        advice: That is the new squared bias. Some of it was there before.
follow_up:
  prompt: Labels arrive three months late. What do you monitor meanwhile?
  answer: >-
    The input distributions, missing-value rates, the distribution of predictions, and any quick
    proxy for the outcome. I would also pay to label a small random sample early, since nothing else
    reveals a changed relation.
