id: formula-new-input-error
kind: formula
title: Test error at new inputs
topic: overfitting
level: 2
symbols:
  sigma: positive
  n: integer
  p: integer
parts:
  - id: value
    kind: expression
    prompt: >-
      A correct linear model with $p$ zero-mean Gaussian features and no intercept is fitted by
      least squares to $n > p + 1$ rows. The noise variance is $\sigma^2$. What is the expected
      squared error on a new row, noise included?
    quantity: new test error; R
    key: sigma^2 (1 + p/(n - p - 1)) if n > p + 1
    hints:
      - The mean of an inverse Wishart matrix sets the denominator.
    explanation: >-
      For standard Gaussian features, $E(X^\top X)^{-1} = I/(n - p - 1)$. Its trace times $\sigma^2$
      is the excess.
    mistakes:
      - id: same-input-formula
        answer: sigma^2 (1 + p/n)
        advice: >-
          That keeps the training inputs, and has no blow-up as the features approach the rows.
      - id: off-by-one
        answer: sigma^2 (1 + p/(n - p))
        advice: The expectation is already infinite with one row to spare.
      - id: noise-omitted
        answer: sigma^2 p/(n - p - 1)
        advice: That is the excess over the noise floor.
