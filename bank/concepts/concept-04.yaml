id: concept-04
kind: concept
title: Adversarial validation
topic: shift
level: 2
statement: >-
  In adversarial validation, you train a classifier to tell training rows from deployment
  rows by their inputs, and measure its AUC on held-out rows.
inputs:
  train: 0.2
  live: 0.5
draw:
  train: pick([0.1, 0.2, 0.3])
  live: pick([0.4, 0.5, 0.55])
parts:
  - id: auc
    kind: number
    prompt: >-
      The only difference is one yes-or-no feature. It is yes for << 100 * train >>% of
      training rows, and for << 100 * live >>% of deployment rows. What is the best possible
      AUC? A tie counts one half.
    quantity: AUC
    key: 0.5 + (live - train) / 2
    hints:
      - >-
        Pick one row from each side. The classifier wins if only the deployment row says
        yes, and ties if they agree.
    explanation: >-
      Wins plus half the ties come to $1/2 + (<< live >> - << train >>)/2$. A large shift
      can give a modest AUC.
    mistakes:
      - id: ties-dropped
        answer: live * (1 - train)
        advice: Pairs that agree on the feature count one half each.
      - id: difference-not-halved
        answer: 0.5 + live - train
        advice: Each tie gets only half a point.
  - id: id
    kind: choice
    prompt: >-
      In another project the AUC is 0.99, almost all of it from the row number, which grows
      with time. What do you do next?
    hints:
      - Does a growing counter tell you that the real inputs have changed?
    options:
      - text: Remove that column, and run the check again.
        right: true
        why: >-
          A counter separates any two periods. It hides whatever the other features show,
          and the model should not use it either.
      - text: Use the classifier's odds as importance weights.
        mistake: weights-without-overlap
        why: With almost no overlap, the weights would be extreme and meaningless.
      - text: Conclude that the target's rule has changed.
        mistake: input-check-shows-drift
        why: The classifier never saw the target.
