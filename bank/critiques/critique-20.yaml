id: critique-20
kind: critique
title: 'Judge an answer: A different list every time'
topic: lasso
level: 2
statement: |
  **Interviewer:** Why does the lasso select different features each time that I resample?

  **Candidate:** Correlated features are standing in for each other. The L1 penalty is lower when
  one of them takes all the weight. I would report how often each feature and each group is
  selected. Elastic net would make the list steadier.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - One sentence is flawed.
    options:
      - text: >-
          Correlated features are standing in for each other.
        why: >-
          “Correlated features are standing in for each other” is sound. The data fix their total
          effect, but not how it is divided.
      - text: >-
          The L1 penalty is lower when one of them takes all the weight.
        right: true
        mistake: lasso-prefers-one-weight
        why: >-
          “The L1 penalty is lower when one of them takes all the weight” is flawed. With equal
          signs, L1 costs the same however the weight is divided. Noise breaks the tie.
      - text: >-
          I would report how often each feature and each group is selected.
        why: >-
          “I would report how often each feature and each group is selected” is sound. One list
          hides the instability.
      - text: >-
          Elastic net would make the list steadier.
        why: >-
          “Elastic net would make the list steadier” is sound. Its squared term prefers to share.
