id: critique-12
kind: critique
title: 'Judge an answer: When reweighting helps'
topic: shift
level: 1
statement: |
  **Interviewer:** Your data are mostly from summer, and the model will run all year. Would you
  reweight the rows?

  **Candidate:** If only the mix of inputs changes, this is covariate shift. I would weight each row
  by its training density over its deployment density. Weighting helps most when the model is too
  simple to be right everywhere. Uneven weights make the fit noisier.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - One sentence is flawed.
    options:
      - text: >-
          If only the mix of inputs changes, this is covariate shift.
        why: >-
          “If only the mix of inputs changes, this is covariate shift” is sound. The target still
          depends on the inputs in the same way.
      - text: >-
          I would weight each row by its training density over its deployment density.
        right: true
        mistake: ratio-inverted
        why: >-
          “I would weight each row by its training density over its deployment density” is flawed.
          It is the other way round: rows that are scarce in training need more weight.
      - text: >-
          Weighting helps most when the model is too simple to be right everywhere.
        why: >-
          “Weighting helps most when the model is too simple to be right everywhere” is sound. Such
          a model must compromise, and the weights move the compromise.
      - text: >-
          Uneven weights make the fit noisier.
        why: >-
          “Uneven weights make the fit noisier” is sound. A few heavy rows act like a smaller
          sample.
