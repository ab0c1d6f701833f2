id: critique-01
kind: critique
title: 'Judge an answer: Why training error flatters'
topic: risk
level: 1
statement: |
  **Interviewer:** My model has almost no error on its training data. Is that evidence that it
  predicts well?

  **Candidate:** The model was chosen to fit those rows, so its training error is too hopeful on
  average. In every sample, the training error is therefore below the true risk. A training error
  of zero proves that the model will predict badly. I would score it on rows that played no part in
  fitting it.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          The model was chosen to fit those rows, so its training error is too hopeful on average.
        why: >-
          “The model was chosen to fit those rows, so its training error is too hopeful on average”
          is sound. Fitting rewards whatever suits this sample's noise.
      - text: >-
          In every sample, the training error is therefore below the true risk.
        right: true
        mistake: gap-in-every-sample
        why: >-
          “In every sample, the training error is therefore below the true risk” is flawed. Only
          the averages are ordered. A very noisy sample can give a training error above the risk.
      - text: >-
          A training error of zero proves that the model will predict badly.
        right: true
        mistake: zero-error-means-bad
        why: >-
          “A training error of zero proves that the model will predict badly” is flawed. It proves
          nothing either way. Some models fit every row and predict well.
      - text: >-
          I would score it on rows that played no part in fitting it.
        why: >-
          “I would score it on rows that played no part in fitting it” is sound. Untouched rows give
          an unbiased estimate of the risk.
