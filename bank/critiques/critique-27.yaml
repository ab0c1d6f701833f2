id: critique-27
kind: critique
title: 'Judge an answer: Build it in fifteen minutes'
topic: from-scratch
level: 2
statement: |
  **Interviewer:** Outline your code for ridge with cross-validation, and for measuring its
  variance.

  **Candidate:** First I standardize all the rows, and then I make the folds. I solve ridge by SVD,
  so that one decomposition serves every penalty. I add a column of ones, and penalize its weight
  like the others. For variance, I refit on many simulated samples and take the scatter at each
  input. As a check, a huge penalty should predict the mean target.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          First I standardize all the rows, and then I make the folds.
        right: true
        mistake: scaled-before-split
        why: >-
          “First I standardize all the rows, and then I make the folds” is flawed. Learn the
          centring and scaling from each training fold alone.
      - text: >-
          I solve ridge by SVD, so that one decomposition serves every penalty.
        why: >-
          “I solve ridge by SVD, so that one decomposition serves every penalty” is sound. Only the
          filter changes with the penalty.
      - text: >-
          I add a column of ones, and penalize its weight like the others.
        right: true
        mistake: penalized-intercept
        why: >-
          “I add a column of ones, and penalize its weight like the others” is flawed. The intercept
          must stay out of the penalty.
      - text: >-
          For variance, I refit on many simulated samples and take the scatter at each input.
        why: >-
          “For variance, I refit on many simulated samples and take the scatter at each input” is
          sound. Variance is scatter between training sets.
      - text: >-
          As a check, a huge penalty should predict the mean target.
        why: >-
          “As a check, a huge penalty should predict the mean target” is sound. Only the intercept
          is left.
