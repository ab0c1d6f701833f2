id: card-14
kind: card
title: Input noise is a ridge penalty
topic: regularizers
level: 2
order: 14
tags: [take-an-expectation, set-the-gradient-to-zero]
statement: |
  A linear model with weights $w$ and no intercept is trained on the **sum** of squared errors. The
  design $X$ has $n$ rows and $p$ columns, and the targets are $y$.

  Each time a row $x$ is used, it is replaced by $x + \delta$. The entries of $\delta$ are fresh and
  independent, with mean 0 and variance $s^2$. Expectations are over this noise alone, and single
  rows are written as column vectors.
symbols:
  X: matrix n p
  y: vector n
  w: vector p
  x: vector p
  t: real
  s: positive
  n: integer
  C: matrix p p
parts:
  - id: row
    kind: expression
    prompt: >-
      One row has features $x$ and target $t$. Write its expected squared error,
      $E[(t - (x + \delta)^\top w)^2]$.
    quantity: error; E[(t - (x + delta)'w)^2]
    key: (t - x'w)^2 + s^2 ||w||^2
    use: [t, x, w, s]
    hints:
      - Split the error into the clean error and $\delta^\top w$. The cross term has mean zero.
      - The second piece is a weighted sum of independent terms. What is its variance?
    explanation: The noise adds the variance of $\delta^\top w$, which is $s^2\|w\|^2$.
    mistakes:
      - id: noise-averages-out
        answer: (t - x'w)^2
        advice: The noise has mean zero, but its square does not.
      - id: unsquared-noise
        answer: (t - x'w)^2 + s ||w||^2
        advice: >-
          The loss is a square, so it grows with the noise's variance, not its standard deviation.
      - id: noise-on-target
        answer: (t - x'w)^2 + s^2
        advice: >-
          The noise is on the inputs, so it passes through the weights before it reaches the
          prediction.
  - id: total
    kind: expression
    prompt: Write the expected loss over all the rows.
    quantity: loss; L; J
    key: '||y - X w||^2 + n s^2 ||w||^2'
    use: [X, y, w, s, n]
    hints:
      - Add up the previous step. Does its second term depend on the row?
    explanation: >-
      Each row adds the same amount, so the expected loss is ridge's objective with
      $\lambda = ns^2$.
    mistakes:
      - id: mean-loss
        answer: '||y - X w||^2 + s^2 ||w||^2'
        advice: This is what one row adds. The loss is a sum over all of them.
      - id: counted-features
        answer: '||y - X w||^2 + p s^2 ||w||^2'
        advice: >-
          The sum over features is already inside the squared length of the weights. Count the rows.
  - id: minimizer
    kind: expression
    prompt: Write the weights that minimize the expected loss.
    quantity: w_hat; weights; minimizer
    key: (X'X + n s^2 I)^-1 X'y
    use: [X, y, s, n]
    hints:
      - Set the gradient to zero, and gather the terms in $w$.
    explanation: This is the ridge solution at $\lambda = ns^2$.
    mistakes:
      - id: mean-loss
        answer: (X'X + s^2 I)^-1 X'y
        advice: Every row adds to the penalty, just as every row adds to $X^\top X$.
      - id: noise-averages-out
        answer: (X'X)^-1 X'y
        advice: The expected loss has a second term, which depends on the weights.
  - id: correlated
    kind: expression
    prompt: >-
      Now let $\delta$ have mean 0 and covariance matrix $C$. By how much does the expected loss
      over all the rows exceed the clean loss?
    quantity: excess loss; loss increase; difference; penalty
    key: n w'C w
    use: [w, C, n]
    hints:
      - Write $(\delta^\top w)^2$ as $w^\top\delta\delta^\top w$.
    explanation: >-
      Each row adds $w^\top Cw$. The penalty falls on the directions in which the inputs are
      perturbed.
    mistakes:
      - id: mean-loss
        answer: w'C w
        advice: This is what one row adds. The loss is a sum over all of them.
      - id: diagonal-only
        answer: n sum_j C_jj w_j^2
        advice: >-
          The entries of the noise are now correlated, so the cross terms between features survive.
      - id: squared-covariance
        answer: n ||C w||^2
        advice: A covariance is already on the squared scale.
  - id: targets
    kind: choice
    prompt: >-
      Suppose that you add fresh zero-mean noise to the **targets** instead, and leave the inputs
      alone. What happens to the minimizer of the expected loss?
    hints:
      - Expand the square again. Does the extra term contain $w$?
    options:
      - text: It is the least-squares solution, as with no noise.
        right: true
        why: The expected loss rises by a constant, which does not move its minimum.
      - text: It is a ridge solution, as with noise on the inputs.
        mistake: any-noise-regularizes
        why: >-
          Input noise penalizes the weights because it is multiplied by them. Target noise is not.
      - text: It has larger weights, which chase the added noise.
        mistake: target-noise-inflates
        why: One noisy copy would move the fit, but the expected loss averages over all of them.
      - text: It is a lasso solution, with some weights at zero.
        mistake: target-noise-sparsifies
        why: The expected loss is still a smooth quadratic, with no kink.
solution: |
  A noisy row has error $(t - x^\top w) - \delta^\top w$. The cross term of its square has mean
  zero, and $E[(\delta^\top w)^2] = s^2\|w\|^2$. Summing over the rows gives

  $$\|y - Xw\|^2 + ns^2\|w\|^2,$$

  which is ridge with $\lambda = ns^2$. Large weights amplify the noise, so the fit avoids them.
  Only the mean and covariance of the noise were used, so it need not be Gaussian.

  The catch: the match is exact for a linear model under squared error, and in expectation. For a
  network it holds only for small noise, and the penalty is on the gradient with respect to the
  inputs.
