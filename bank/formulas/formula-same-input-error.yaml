id: formula-same-input-error
kind: formula
title: Test error at the training inputs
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
      with full rank and noise variance $\sigma^2$. What is the expected MSE on new targets at the
      same inputs?
    quantity: new test error; in-sample error; test
    key: sigma^2 (1 + p/n) if n >= p
    hints:
      - Add the new noise to the average variance of a fitted value.
    explanation: The new noise gives $\sigma^2$, and the fit's variance averages $\sigma^2 p/n$.
    mistakes:
      - id: training-for-test
        answer: sigma^2 (1 - p/n)
        advice: The fitted noise does not recur in new targets, so it adds to the error.
      - id: optimism-added-to-floor
        answer: sigma^2 (1 + 2p/n)
        advice: The doubled term is measured from the training error, not from the noise floor.
      - id: noise-omitted
        answer: sigma^2 p/n
        advice: The new targets have noise of their own.
