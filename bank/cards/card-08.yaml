id: card-08
kind: card
title: Ridge from a Gaussian prior
topic: ridge
level: 2
order: 8
tags: [take-the-logarithm, complete-the-square]
statement: |
  The design $X$ is fixed, with $n$ rows and $p$ columns, and there is no intercept. Given the
  weights, $y = Xw + \varepsilon$, where the noise terms are independent Gaussians with mean 0 and
  variance $\sigma^2$.

  Before seeing the data, you believe that the weights are independent Gaussians with mean 0 and
  variance $\tau^2$. Both variances are known.
symbols:
  X: matrix n p
  y: vector n
  w: vector p
  sigma: positive
  tau: positive
parts:
  - id: exponent
    kind: expression
    prompt: >-
      Likelihood times prior is $Ce^{-Q(w)}$, where $C$ is the product of the Gaussian densities'
      normalizing constants. Write $Q(w)$, with nothing dropped or rescaled.
    quantity: Q(w); Q; exponent
    key: '||y - X w||^2/(2 sigma^2) + ||w||^2/(2 tau^2)'
    use: [X, y, w, sigma, tau]
    hints:
      - >-
        A Gaussian with mean $m$ and variance $v$ has density proportional to
        $\exp(-(x - m)^2/(2v))$.
      - There is one such factor for each row and one for each weight. Their exponents add.
    explanation: The rows give $\|y - Xw\|^2/(2\sigma^2)$, and the prior gives $\|w\|^2/(2\tau^2)$.
    mistakes:
      - id: missing-half
        answer: '||y - X w||^2/sigma^2 + ||w||^2/tau^2'
        advice: A Gaussian density has one half in its exponent.
      - id: forgot-prior
        answer: '||y - X w||^2/(2 sigma^2)'
        advice: This is the likelihood alone. The prior has an exponent too.
      - id: swapped-variances
        answer: '||y - X w||^2/(2 tau^2) + ||w||^2/(2 sigma^2)'
        advice: Each squared distance is divided by the variance of the thing that it measures.
      - id: wrong-sign
        answer: '-||y - X w||^2/(2 sigma^2) - ||w||^2/(2 tau^2)'
        advice: The minus sign is already in front of $Q$.
  - id: penalty
    kind: expression
    prompt: The posterior mode minimizes $\|y - Xw\|^2 + \lambda\|w\|^2$, for which $\lambda$?
    quantity: lambda; ridge penalty
    key: sigma^2/tau^2
    use: [sigma, tau, n]
    hints:
      - >-
        Multiplying by a positive constant does not move a minimum. Choose the one that leaves the
        squared error bare.
    explanation: >-
      Multiplying $Q$ by $2\sigma^2$ gives $\lambda = \sigma^2/\tau^2$: the noise variance over the
      prior variance.
    mistakes:
      - id: inverted-ratio
        answer: tau^2/sigma^2
        advice: >-
          The ratio is upside down: a tighter prior should shrink more.
      - id: unsquared-ratio
        answer: sigma/tau
        advice: The exponents hold variances, not standard deviations.
      - id: kept-half
        answer: sigma^2/(2 tau^2)
        advice: Both exponents have a half, so it cancels.
      - id: mean-loss
        answer: sigma^2/(n tau^2)
        advice: That is the penalty beside the mean squared error. Here the loss is the sum.
  - id: covariance
    kind: expression
    prompt: Since $Q$ is quadratic in $w$, the posterior is Gaussian. Write its covariance matrix.
    quantity: posterior covariance; variance; covariance matrix; Sigma_post
    key: (X'X/sigma^2 + I/tau^2)^-1
    use: [X, sigma, tau]
    hints:
      - >-
        A Gaussian with mean $m$ and covariance $V$ has the exponent
        $-(w - m)^\top V^{-1}(w - m)/2$.
      - Collect the terms of $Q$ that are of second degree in $w$, and match them.
    explanation: >-
      The precisions of the data and the prior add, to $X^\top X/\sigma^2 + I/\tau^2$. The
      covariance is the inverse of that.
    mistakes:
      - id: gave-precision
        answer: X'X/sigma^2 + I/tau^2
        advice: This is the precision. More data should make a covariance smaller.
      - id: lost-noise-scale
        answer: (X'X + sigma^2/tau^2 I)^-1
        advice: >-
          Rescaling $Q$ leaves its minimum in place, but changes the spread. Use $Q$ as it was.
      - id: forgot-prior
        answer: sigma^2 (X'X)^-1
        advice: >-
          The prior carries information too. With no data, the covariance should be the prior's.
  - id: mean
    kind: expression
    prompt: Write the posterior mean of $w$.
    quantity: posterior mean; mu_post; m; w_hat; w_MAP; E[w | y]; E[w | X, y]
    key: (X'X + sigma^2/tau^2 I)^-1 X'y
    use: [X, y, sigma, tau]
    hints:
      - A Gaussian is symmetric about its peak.
      - Set the gradient of $Q$ to zero, or match the terms that are linear in $w$.
    explanation: >-
      Mean and mode coincide, so the posterior mean is ridge at $\lambda = \sigma^2/\tau^2$.
    mistakes:
      - id: forgot-prior
        answer: (X'X)^-1 X'y
        advice: This is least squares, which is the limit of an infinitely wide prior.
      - id: inverted-ratio
        answer: (X'X + tau^2/sigma^2 I)^-1 X'y
        advice: >-
          The ratio is upside down: a tighter prior should shrink more.
      - id: lost-noise-scale
        answer: (X'X/sigma^2 + I/tau^2)^-1 X'y
        advice: The linear term of $Q$ is divided by the noise variance too.
  - id: optimal
    kind: choice
    prompt: >-
      Suppose that the weights really are drawn from this prior. In what sense is the posterior mean
      the best estimate of them, under squared error?
    hints:
      - Given the data, which single guess minimizes an expected squared distance?
    options:
      - text: No estimator does better, on average over the prior and the noise.
        right: true
        why: >-
          For each data set, the conditional mean minimizes the expected squared error. So it does
          on average, against linear and non-linear rivals alike.
      - text: No estimator does better for any one fixed value of the weights.
        mistake: best-for-every-truth
        why: For weights far out in the prior's tail, less shrinkage does better.
      - text: It beats the linear estimators, but a non-linear one can do better.
        mistake: best-linear-only
        why: >-
          That can happen under other priors. Here the posterior mean itself is linear, and nothing
          beats it on average.
      - text: It has the least variance among the estimators that have no bias.
        mistake: best-unbiased
        why: For fixed weights it is biased toward zero. That description fits least squares.
solution: |
  Up to a constant, the negative log posterior is

  $$Q(w) = \frac{\|y - Xw\|^2}{2\sigma^2} + \frac{\|w\|^2}{2\tau^2}.$$

  Multiplied by $2\sigma^2$, this is the ridge objective with $\lambda = \sigma^2/\tau^2$.
  Completing the square shows a Gaussian with covariance $\sigma^2(X^\top X + \lambda I)^{-1}$,
  centred on the ridge solution. With $\sigma^2 = 4$ and $\tau^2 = 0.05$, for instance,
  $\lambda = 80$.

  The catch: the optimality is an average over the prior. If a few weights are large and the rest
  are zero, the prior is wrong and the lasso can do better.
