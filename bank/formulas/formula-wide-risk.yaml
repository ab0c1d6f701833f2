id: formula-wide-risk
kind: formula
title: Risk past the threshold
topic: double-descent
level: 3
symbols:
  sigma: positive
  n: integer
  p: integer
parts:
  - id: value
    kind: expression
    prompt: >-
      The targets are pure noise of variance $\sigma^2$. Minimum-norm least squares, with no
      intercept, is fitted to $n$ rows of $p > n + 1$ independent standard Gaussian features. What
      is the expected squared error on a new row, noise included?
    quantity: new test error; R
    key: sigma^2 (1 + n/(p - n - 1)) if p > n + 1
    hints:
      - It mirrors the result for more rows than features.
    explanation: >-
      The weights have expected squared length $\sigma^2 n/(p - n - 1)$, which falls as features are
      added.
    mistakes:
      - id: narrow-formula
        answer: sigma^2 (1 + p/(n - p - 1))
        advice: That holds with more rows than features.
      - id: noise-omitted
        answer: sigma^2 n/(p - n - 1)
        advice: That is the excess over the noise floor.
      - id: off-by-one
        answer: sigma^2 (1 + n/(p - n))
        advice: The expectation is still infinite with one feature to spare.
