id: critique-05
kind: critique
title: 'Judge an answer: Underfitting or overfitting?'
topic: overfitting
level: 1
statement: |
  **Interviewer:** How do you tell underfitting from overfitting?

  **Candidate:** A training error far above the noise floor suggests underfitting. In that case my
  first step is to collect more rows. A wide gap between the two errors suggests overfitting. A
  shifted validation set can produce such a gap too.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - One sentence is flawed.
    options:
      - text: >-
          A training error far above the noise floor suggests underfitting.
        why: >-
          “A training error far above the noise floor suggests underfitting” is sound. The model
          cannot fit even the rows that it has seen.
      - text: >-
          In that case my first step is to collect more rows.
        right: true
        mistake: data-for-bias
        why: >-
          “In that case my first step is to collect more rows” is flawed. Rows close a gap. An
          underfitting model needs better features or a weaker penalty.
      - text: >-
          A wide gap between the two errors suggests overfitting.
        why: >-
          “A wide gap between the two errors suggests overfitting” is sound. The model has fitted
          something that does not recur.
      - text: >-
          A shifted validation set can produce such a gap too.
        why: >-
          “A shifted validation set can produce such a gap too” is sound. So check how the rows were
          split before you simplify.
