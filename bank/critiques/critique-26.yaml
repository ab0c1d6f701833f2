id: critique-26
kind: critique
title: 'Judge an answer: Dropout in a linear model'
topic: regularizers
level: 2
statement: |
  **Interviewer:** What does inverted dropout do to the objective of linear regression?

  **Candidate:** Dividing by the keep probability leaves each input's expected value unchanged. On
  average,
  dropout then adds an L1 penalty, since it sets inputs to zero. Each weight is charged in
  proportion to its feature's sum of squares. If I leave dropout on when predicting, the predictions
  are too small on average.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          Dividing by the keep probability leaves each input's expected value unchanged.
        why: >-
          “Dividing by the keep probability leaves each input's expected value unchanged” is sound.
          So the
          mask adds only variance.
      - text: >-
          On average, dropout then adds an L1 penalty, since it sets inputs to zero.
        right: true
        mistake: dropout-as-lasso
        why: >-
          “On average, dropout then adds an L1 penalty, since it sets inputs to zero” is flawed. The
          added variance is quadratic in the weights, so the penalty is like ridge.
      - text: >-
          Each weight is charged in proportion to its feature's sum of squares.
        why: >-
          “Each weight is charged in proportion to its feature's sum of squares” is sound. Dropout's
          noise is proportional to the input.
      - text: >-
          If I leave dropout on when predicting, the predictions are too small on average.
        right: true
        mistake: dropout-shrinks-predictions
        why: >-
          “If I leave dropout on when predicting, the predictions are too small on average” is
          flawed. With the rescaling they are random, and have the right mean.
