id: card-18
kind: card
title: How variance falls with more rows
topic: learning-curves
level: 2
order: 18
tags: [take-an-expectation, use-the-trace]
statement: |
  The design $X$ is fixed, with $n$ rows and $p$ linearly independent columns. If there is an
  intercept, it is one of those columns. Each target is a fixed true value plus independent noise,
  with mean 0 and variance $\sigma^2$. The true values need not be linear in the features.

  Least squares gives the weights $\hat w = (X^\top X)^{-1}X^\top y$. Variances are over fresh
  noise.
symbols:
  X: matrix n p
  x: vector p
  n: integer
  p: integer
  sigma: positive
  v: positive
parts:
  - id: covariance
    kind: expression
    prompt: Write the covariance matrix of $\hat w$.
    quantity: covariance; variance; covariance matrix; Sigma
    key: sigma^2 (X'X)^-1
    use: [sigma, X]
    hints:
      - >-
        The covariance of $My$ is $M\operatorname{Cov}(y)M^\top$. The true values are constants, so
        they play no part.
    explanation: >-
      With $M = (X^\top X)^{-1}X^\top$, the product $\sigma^2 MM^\top$ collapses to
      $\sigma^2(X^\top X)^{-1}$.
    mistakes:
      - id: forgot-inverse
        answer: sigma^2 X'X
        advice: >-
          Larger inputs pin the weights down better, so the covariance should fall as they grow.
      - id: divided-by-rows
        answer: sigma^2 (X'X)^-1/n
        advice: The matrix $X^\top X$ is a sum over the rows, so it already grows with their number.
      - id: forgot-noise-scale
        answer: (X'X)^-1
        advice: Noisier targets must give noisier weights.
  - id: point
    kind: expression
    prompt: >-
      Write the variance of the prediction $x^\top\hat w$ at a fixed input $x$, which is a column
      vector.
    quantity: variance of the prediction
    key: sigma^2 x'(X'X)^-1 x
    use: [sigma, X, x]
    hints:
      - The prediction is a linear map of the weights, so the same rule applies again.
    explanation: >-
      The variance is $\sigma^2 x^\top(X^\top X)^{-1}x$. At a training row, that is $\sigma^2$ times
      its leverage.
    mistakes:
      - id: included-new-noise
        answer: sigma^2 (1 + x'(X'X)^-1 x)
        advice: >-
          The noise in a new target is part of the error, but not of the prediction's variance.
      - id: forgot-inverse
        answer: sigma^2 x'X'X x
        advice: A direction in which the rows are well spread is predicted well, not badly.
  - id: average
    kind: expression
    prompt: Average that variance over the $n$ training inputs, and simplify until $X$ is gone.
    quantity: variance
    key: sigma^2 p/n
    use: [sigma, n, p]
    hints:
      - A number equals its own trace, and the factors inside a trace can be rotated.
      - The sum of $x_i x_i^\top$ over the rows is $X^\top X$.
    explanation: >-
      The leverages sum to $\operatorname{tr}((X^\top X)^{-1}X^\top X) = p$. So the average is
      $\sigma^2 p/n$, whatever the design.
    mistakes:
      - id: sum-not-mean
        answer: sigma^2 p
        advice: This is the total over the rows. The question asks for the average.
      - id: trace-of-identity
        answer: sigma^2/n
        advice: The trace of an identity matrix is its number of rows, not 1.
      - id: gave-optimism
        answer: 2 sigma^2 p/n
        advice: >-
          That is the gap between test and training error. The variance is only one side of it.
  - id: rows
    kind: expression
    prompt: >-
      How many rows bring that average variance down to a target $v$? Do not round to a whole
      number.
    quantity: n
    unit: rows
    bound: lower
    key: sigma^2 p/v
    use: [sigma, p, v]
    hints:
      - Set the average equal to the target, and solve for the number of rows.
    explanation: >-
      You need $\sigma^2 p/v$ rows. With $\sigma^2 = 0.09$ and 13 coefficients, a variance of 0.01
      takes 117.
    mistakes:
      - id: root-n
        title: A square root of n
        answer: (sigma^2 p/v)^2
        advice: >-
          A standard deviation falls with the root of the rows. A variance falls in proportion to
          them.
      - id: inverted-ratio
        answer: v/(sigma^2 p)
        advice: A smaller target should take more rows.
  - id: floor
    kind: choice
    prompt: >-
      The true function is curved, and you fit a straight line. You collect ten times as many rows,
      spread in the same way. Roughly what happens to the parts of the expected error at the
      training inputs?
    hints:
      - Which parts would remain if you knew the best line exactly?
    options:
      - text: Variance falls tenfold, while noise and squared bias stay the same.
        right: true
        why: >-
          The fit settles on the best line, and that line still misses the curve. The learning curve
          flattens at that floor.
      - text: Variance and squared bias both fall tenfold, while noise stays the same.
        mistake: data-cures-bias
        why: >-
          The bias here is the distance from the curve to the best line, and no data can change
          that.
      - text: Variance falls threefold, while noise and squared bias stay the same.
        mistake: root-n
        title: A square root of n
        why: It is the standard deviation that falls by $\sqrt{10}$.
      - text: Variance and noise both fall tenfold, while squared bias stays the same.
        mistake: data-cures-noise
        why: The noise belongs to the new target. Training rows cannot average it away.
solution: |
  The weights have covariance $\sigma^2(X^\top X)^{-1}$, so a prediction has variance
  $\sigma^2 x^\top(X^\top X)^{-1}x$. Summed over the training inputs,

  $$\sum_i x_i^\top(X^\top X)^{-1}x_i = \operatorname{tr}((X^\top X)^{-1}X^\top X) = p.$$

  So the average variance is $\sigma^2 p/n$, and a target $v$ takes $\sigma^2 p/v$ rows. Nothing
  here needed the model to be correct.

  The catch: this is an average over the training inputs. At the edges of the data, or at new inputs
  when $n$ is close to $p$, the variance can be far larger. And it is for least squares: ridge's is
  less than $\sigma^2\,\text{df}/n$.
