id: critique-09
kind: critique
title: 'Judge an answer: One split or K folds?'
topic: cross-validation
level: 1
statement: |
  **Interviewer:** You have 30 rows and must choose a polynomial degree. Why use K-fold
  cross-validation, when one split is simpler?

  **Candidate:** One split judges each degree on very few rows. K-fold holds out each row exactly
  once. The K fold scores are independent, so their standard error is exact. With enough reshuffles,
  no uncertainty is left in the estimate.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          One split judges each degree on very few rows.
        why: >-
          “One split judges each degree on very few rows” is sound. So the winner depends on which
          rows they were.
      - text: >-
          K-fold holds out each row exactly once.
        why: >-
          “K-fold holds out each row exactly once” is sound. The folds divide the rows between them.
      - text: >-
          The K fold scores are independent, so their standard error is exact.
        right: true
        mistake: folds-as-independent
        why: >-
          “The K fold scores are independent, so their standard error is exact” is flawed. The
          training sets overlap, so the scores are correlated.
      - text: >-
          With enough reshuffles, no uncertainty is left in the estimate.
        right: true
        mistake: repeats-as-new-data
        why: >-
          “With enough reshuffles, no uncertainty is left in the estimate” is flawed. Repeats remove
          the luck of the folds, but not the luck of which rows you collected.
