id: critique-06
kind: critique
title: 'Judge an answer: Reading a learning curve'
topic: learning-curves
level: 1
statement: |
  **Interviewer:** How would you find out whether more data would help?

  **Candidate:** I would refit on growing subsets and plot both errors. Both errors should fall as
  rows are added. If the curves have met, more rows will do little for this model. The level at
  which they meet is the noise floor.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          I would refit on growing subsets and plot both errors.
        why: >-
          “I would refit on growing subsets and plot both errors” is sound. That is a learning
          curve.
      - text: >-
          Both errors should fall as rows are added.
        right: true
        mistake: training-error-falls
        why: >-
          “Both errors should fall as rows are added” is flawed. Training error usually rises,
          because less of the noise can be fitted.
      - text: >-
          If the curves have met, more rows will do little for this model.
        why: >-
          “If the curves have met, more rows will do little for this model” is sound. The estimation
          error has almost gone.
      - text: >-
          The level at which they meet is the noise floor.
        right: true
        mistake: plateau-is-the-floor
        why: >-
          “The level at which they meet is the noise floor” is flawed. It is the noise plus this
          family's approximation error.
