id: critique-18
kind: critique
title: 'Judge an answer: Fractional degrees of freedom'
topic: capacity
level: 2
statement: |
  **Interviewer:** What does it mean that a ridge model has 15 features and 7.8 degrees of freedom?

  **Candidate:** The number is the trace of the matrix that maps targets to fitted values. It means
  that about eight of the 15 features were selected. It tells me how optimistic the training error
  is. Another model with 7.8 degrees of freedom would have the same risk.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          The number is the trace of the matrix that maps targets to fitted values.
        why: >-
          “The number is the trace of the matrix that maps targets to fitted values” is sound. It
          adds up how strongly each fitted value follows its own target.
      - text: >-
          It means that about eight of the 15 features were selected.
        right: true
        mistake: df-as-selection
        title: df as selection
        why: >-
          “It means that about eight of the 15 features were selected” is flawed. Ridge uses all 15
          directions, and a fraction of each.
      - text: >-
          It tells me how optimistic the training error is.
        why: >-
          “It tells me how optimistic the training error is” is sound. The optimism is
          $2\sigma^2\,\text{df}/n$.
      - text: >-
          Another model with 7.8 degrees of freedom would have the same risk.
        right: true
        mistake: df-sets-risk
        title: df sets risk
        why: >-
          “Another model with 7.8 degrees of freedom would have the same risk” is flawed. Equal
          degrees of freedom fix neither the bias nor the variance.
