id: card-07
kind: card
title: Some ridge penalty always beats least squares
topic: ridge
level: 3
order: 7
tags: [take-an-expectation, rotate-by-the-svd, set-the-gradient-to-zero]
statement: |
  The design $X$ is fixed, with $n$ rows, $p$ linearly independent columns and singular values
  $d_1, \ldots, d_p$. The targets are $y = X\beta + \varepsilon$, where the noise terms are
  independent with mean 0 and variance $\sigma^2$.

  Ridge, with no intercept, minimizes $\|y - Xw\|^2 + \lambda\|w\|^2$. Its solution is
  $\hat w = AX^\top y$, where $A = (X^\top X + \lambda I)^{-1}$.
symbols:
  X: matrix n p
  beta: vector p
  lambda: positive
  sigma: positive
  s: positive
  theta: real
  d: positive vector p
where:
  A: (X'X + lambda I)^-1
parts:
  - id: bias
    kind: expression
    prompt: Write the bias $E[\hat w] - \beta$ in a form in which $X$ appears only through $A$.
    quantity: ridge bias; E[w_hat] - beta
    key: '-lambda A beta'
    use: [A, lambda, beta]
    hints:
      - Substitute the model for $y$. The noise has mean zero.
      - >-
        Add and subtract the penalty: $X^\top X = (X^\top X + \lambda I) - \lambda I$.
    explanation: >-
      The mean is $AX^\top X\beta = \beta - \lambda A\beta$, so the bias is $-\lambda A\beta$.
    mistakes:
      - id: wrong-direction
        answer: lambda A beta
        advice: Ridge pulls the estimate toward zero, so its bias points against $\beta$.
      - id: gave-mean
        answer: beta - lambda A beta
        advice: This is the mean of the estimate. Subtract the truth.
      - id: lost-penalty
        answer: '-A beta'
        advice: The bias must vanish when there is no penalty.
  - id: covariance
    kind: expression
    prompt: Write the covariance matrix of $\hat w$.
    quantity: ridge covariance; variance; covariance matrix; Sigma
    key: sigma^2 A X'X A if n >= p
    use: [A, X, sigma, lambda]
    hints:
      - The random part of the estimate is a fixed matrix times $\varepsilon$.
      - >-
        The covariance of $M\varepsilon$ is $M\operatorname{Cov}(\varepsilon)M^\top$, and $A$ is
        symmetric.
    explanation: >-
      With $M = AX^\top$ the covariance is $\sigma^2 AX^\top XA$. At $\lambda = 0$ it reduces to
      $\sigma^2(X^\top X)^{-1}$.
    mistakes:
      - id: posterior-covariance
        answer: sigma^2 A
        advice: >-
          This is the Bayesian posterior covariance. Over fresh noise, the shrinkage acts on both
          sides.
      - id: least-squares-covariance
        answer: sigma^2 (X'X)^-1
        advice: >-
          That is the covariance with no penalty. Shrinking the estimate shrinks its noise too.
      - id: one-side-only
        answer: sigma^2 A X'X
        advice: A covariance has the linear map on the left and its transpose on the right.
  - id: direction
    kind: expression
    prompt: >-
      Take one right singular vector $v$, with singular value $s$, and let $\theta = v^\top\beta$.
      Write the mean squared error along it, $E[(v^\top\hat w - \theta)^2]$.
    quantity: error; E[(v'w_hat - theta)^2]; bias^2 + variance
    key: (lambda^2 theta^2 + sigma^2 s^2)/(s^2 + lambda)^2
    use: [lambda, theta, sigma, s]
    hints:
      - Along $v$, the matrix $X^\top X$ acts as the number $s^2$. What number does $A$ act as?
      - Turn your first two answers into numbers along $v$, then add squared bias and variance.
    explanation: >-
      The bias is $-\lambda\theta/(s^2 + \lambda)$ and the variance is
      $\sigma^2 s^2/(s^2 + \lambda)^2$.
    mistakes:
      - id: forgot-bias
        answer: sigma^2 s^2/(s^2 + lambda)^2
        advice: >-
          This is the variance alone. Shrinking also moves the estimate's mean away from the truth.
      - id: forgot-variance
        answer: lambda^2 theta^2/(s^2 + lambda)^2
        advice: This is the squared bias alone. The shrunken estimate still carries some noise.
      - id: unsquared-factor
        answer: lambda^2 theta^2/(s^2 + lambda)^2 + sigma^2/(s^2 + lambda)
        advice: Scaling an estimate scales its variance by the square of the factor.
  - id: best
    kind: expression
    prompt: Suppose that $\theta \ne 0$. Which $\lambda$ minimizes the error along that direction?
    quantity: lambda; penalty
    key: sigma^2/theta^2
    use: [sigma, theta, s]
    hints:
      - Differentiate with the quotient rule, and cancel one factor of the denominator.
      - The numerator that remains is linear in $\lambda$.
    explanation: >-
      The derivative is $2s^2(\lambda\theta^2 - \sigma^2)/(s^2 + \lambda)^3$. It changes sign at
      $\sigma^2/\theta^2$, whatever $s$ is.
    mistakes:
      - id: inverted-ratio
        answer: theta^2/sigma^2
        advice: >-
          The ratio is upside down: more noise should call for more shrinkage.
      - id: kept-singular-value
        answer: sigma^2/(s^2 theta^2)
        advice: >-
          Both terms of the derivative carry the same power of the singular value. Check the
          cancellation.
  - id: slope
    kind: expression
    prompt: >-
      The total error $E[\|\hat w - \beta\|^2]$ is the sum over all $p$ directions. Write its
      derivative with respect to $\lambda$, at $\lambda = 0$, as a sum over $j$.
    quantity: derivative of the error; slope; dMSE/dlambda; dE/dlambda; d/dlambda; MSE'(0)
    key: '-2 sigma^2 sum_j 1/d_j^4'
    use: [sigma, d]
    hints:
      - The squared bias starts like $\lambda^2$, so it has no slope at zero.
      - Differentiate one direction's variance, set $\lambda = 0$, and add up the directions.
    explanation: >-
      Each direction contributes $-2\sigma^2/d_j^4$. The slope is negative for every $\beta$, so a
      small enough penalty always helps.
    mistakes:
      - id: wrong-direction
        answer: 2 sigma^2 sum_j 1/d_j^4
        advice: The variance falls as the penalty grows.
      - id: missing-two
        answer: '-sigma^2 sum_j 1/d_j^4'
        advice: The denominator is a square, which brings down a factor when you differentiate.
      - id: wrong-power
        answer: '-2 sigma^2 sum_j 1/d_j^2'
        advice: Count the powers of the singular value above and below after you differentiate.
  - id: scope
    kind: choice
    prompt: What has been proved about the total error of the coefficients?
    hints:
      - Does the range of penalties that help depend on anything unknown?
    options:
      - text: For each $\beta$, some positive $\lambda$ will beat least squares.
        right: true
        why: How small that penalty must be depends on the unknown $\beta$ and $\sigma^2$.
      - text: Some positive $\lambda$ beats least squares for all $\beta$ at once.
        mistake: one-penalty-for-all
        why: At any fixed penalty, the squared bias grows without bound as $\beta$ grows.
      - text: For each $\beta$, every positive $\lambda$ beats least squares.
        mistake: any-penalty-helps
        why: >-
          With one direction and $s^2 = \sigma^2 = \lambda = 1$, a truth of $\theta = 3$ gives an
          error of 2.5 against 1.
      - text: Ridge beats least squares only if columns are correlated.
        mistake: needs-collinearity
        why: >-
          The slope at zero is negative for orthogonal columns too. Correlation only makes it
          steeper.
chain:
  start: A X'X beta - beta
  goal: -lambda A beta
  quantity: bias; E[w_hat] - beta
  where:
    U: svd_u(X) if n >= p
    d: svd_d(X) if n >= p
    D: diag(d)
    V: svd_v(X) if n >= p
solution: |
  Substituting the model gives $\hat w = \beta - \lambda A\beta + AX^\top\varepsilon$. So the bias
  is $-\lambda A\beta$, and the covariance is $\sigma^2 AX^\top XA$. In the basis of singular
  vectors every matrix here is diagonal, and direction $j$ has error

  $$\frac{\lambda^2\theta_j^2 + \sigma^2 d_j^2}{(d_j^2 + \lambda)^2},$$

  which is least at $\lambda = \sigma^2/\theta_j^2$. Near zero, the squared bias is of second order
  in $\lambda$ and the fall in variance is of first order. The total slope there is
  $-2\sigma^2\sum_j d_j^{-4} < 0$.

  The catch: this shows that a good penalty exists, but not which it is. That depends on $\beta$, so
  in practice you choose it by cross-validation.
