id: formula-training-error
kind: formula
title: Training error of least squares
topic: overfitting
level: 1
symbols:
  sigma: positive
  n: integer
  p: integer
parts:
  - id: value
    kind: expression
    prompt: >-
      A correct linear model with $p$ coefficients in all is fitted by least squares to $n$ rows,
      with full rank and noise variance $\sigma^2$. What is the expected training MSE?
    quantity: training error; train
    key: sigma^2 (1 - p/n) if n >= p
    hints:
      - In how many dimensions can the residual vary?
    explanation: The residual keeps the noise in $n - p$ of the $n$ dimensions.
    mistakes:
      - id: test-for-training
        answer: sigma^2 (1 + p/n)
        advice: Fitting the noise lowers the error on the same targets.
      - id: sum-for-mean
        answer: sigma^2 (n - p)
        advice: That is the expected sum of squares, not its mean.
