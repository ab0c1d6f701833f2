id: critique-02
kind: critique
title: 'Judge an answer: Error bars on a test score'
topic: risk
level: 1
statement: |
  **Interviewer:** Model A has a test MSE of 0.41 and model B of 0.44. Is A better?

  **Candidate:** Each test MSE is a mean over rows, so it has a standard error. That is the standard
  deviation of the rows' losses, divided by the number of rows. If the two error bars overlap, the
  models cannot be told apart. With few test rows, the standard error is itself unreliable.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          Each test MSE is a mean over rows, so it has a standard error.
        why: >-
          “Each test MSE is a mean over rows, so it has a standard error” is sound. A different test
          set would give a different mean.
      - text: >-
          That is the standard deviation of the rows' losses, divided by the number of rows.
        right: true
        mistake: divided-by-n
        why: >-
          “That is the standard deviation of the rows' losses, divided by the number of rows” is
          flawed. Divide by the square root of the number of rows.
      - text: >-
          If the two error bars overlap, the models cannot be told apart.
        right: true
        mistake: overlapping-bars
        why: >-
          “If the two error bars overlap, the models cannot be told apart” is flawed. Both bars are
          widened by the same hard rows. Paired differences can still be clear.
      - text: >-
          With few test rows, the standard error is itself unreliable.
        why: >-
          “With few test rows, the standard error is itself unreliable” is sound. Squared errors are
          skewed, and a small sample misses the large ones.
