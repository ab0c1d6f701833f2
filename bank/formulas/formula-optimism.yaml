id: formula-optimism
kind: formula
title: Optimism of training error
topic: capacity
level: 2
symbols:
  sigma: positive
  n: integer
  k: positive
parts:
  - id: value
    kind: expression
    prompt: >-
      A fit to $n$ rows has $k$ effective degrees of freedom, and the noise variance is $\sigma^2$.
      By how much does the expected MSE on new targets at the same inputs exceed the expected
      training MSE?
    quantity: optimism; gap; error increase; difference
    key: 2 sigma^2 k/n
    hints:
      - For least squares, compare each error with the noise floor.
    explanation: >-
      The gap is twice the average covariance of a fitted value with its target. Adding it to
      training MSE gives Mallows' $C_p$.
    mistakes:
      - id: factor-two-lost
        answer: sigma^2 k/n
        advice: 'Fitted noise counts twice: it lowers training error and raises test error.'
      - id: sum-for-mean
        answer: 2 sigma^2 k
        advice: That is the gap between sums of squares, not between means.
