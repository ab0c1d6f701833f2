id: critique-24
kind: critique
title: 'Judge an answer: How many folds?'
topic: cross-validation
level: 2
statement: |
  **Interviewer:** How do you choose the number of folds?

  **Candidate:** With few folds, each fit gets fewer rows, so the estimate is pessimistic. More
  folds cost more fits. With 30 million independent rows, I would still need to hold out about 20%.
  Rare classes or groups can make a huge table act like a small one.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - One sentence is flawed.
    options:
      - text: >-
          With few folds, each fit gets fewer rows, so the estimate is pessimistic.
        why: >-
          “With few folds, each fit gets fewer rows, so the estimate is pessimistic” is sound. Two
          folds train on only half the rows.
      - text: >-
          More folds cost more fits.
        why: >-
          “More folds cost more fits” is sound. There is one fit for each fold.
      - text: >-
          With 30 million independent rows, I would still need to hold out about 20%.
        right: true
        mistake: share-sets-precision
        why: >-
          “With 30 million independent rows, I would still need to hold out about 20%” is flawed.
          Precision depends on the number of rows that are scored. One percent is 300,000.
      - text: >-
          Rare classes or groups can make a huge table act like a small one.
        why: >-
          “Rare classes or groups can make a huge table act like a small one” is sound. What counts
          is the number of independent cases.
