id: card-09
kind: card
title: Deriving the exact zeros of the lasso
topic: lasso
level: 2
order: 9
tags: [take-the-logarithm, use-the-subgradient]
statement: |
  The lasso, with no intercept, minimizes

  $$\|y - Xw\|^2 + \lambda\|w\|_1, \quad \lambda > 0.$$

  The squared error is the plain sum over $n$ rows, with no factor of one half. Write $x_j$ for
  column $j$ of $X$, and $r = y - X\hat w$ for the residual at a solution $\hat w$.
symbols:
  lambda: positive
  sigma: positive
  b: positive
  a: real
  z: real
  c: vector p
parts:
  - id: prior
    kind: expression
    prompt: >-
      Let $y$ be $Xw$ plus independent Gaussian noise of variance $\sigma^2$. Give the weights
      independent Laplace priors, with density proportional to $\exp(-|w_j|/b)$. For which $\lambda$
      is the lasso solution the posterior mode?
    quantity: lambda; lasso penalty
    key: 2 sigma^2/b
    use: [sigma, b]
    hints:
      - Take minus the logarithm of likelihood times prior.
      - >-
        Rescale so that the sum of squares has coefficient 1. The Gaussian's exponent has a half,
        and the Laplace's does not.
    explanation: >-
      Multiplying $\|y - Xw\|^2/(2\sigma^2) + \|w\|_1/b$ by $2\sigma^2$ gives
      $\lambda = 2\sigma^2/b$.
    mistakes:
      - id: missing-two
        answer: sigma^2/b
        advice: That goes with a half in front of the squared error. Here it is the plain sum.
      - id: squared-scale
        answer: 2 sigma^2/b^2
        advice: The Laplace exponent holds its scale to the first power.
      - id: inverted-ratio
        answer: b/(2 sigma^2)
        advice: >-
          The ratio is upside down: a tighter prior should shrink more.
  - id: active
    kind: expression
    prompt: >-
      Suppose that $\hat w_j = a$, which may be positive or negative but is not zero. Write the
      value of $x_j^\top r$. You may use `sign`, `abs`, `max` and `min`, here and below.
    quantity: x_j'r
    key: lambda sign(a)/2
    use: [lambda, a]
    hints:
      - Away from zero the objective is smooth in this weight, so its derivative vanishes.
      - >-
        The squared error has slope $-2x_j^\top r$. What is the slope of an absolute value on each
        side of zero?
    explanation: >-
      The slopes must cancel, so $x_j^\top r = (\lambda/2)\operatorname{sign}(a)$. The pull is the
      same for a tiny weight as for a huge one.
    mistakes:
      - id: threshold-at-lambda
        answer: lambda sign(a)
        advice: >-
          That belongs to the loss with one half in front. Differentiating the plain square brings
          down a 2.
      - id: lost-sign
        answer: lambda/2
        advice: That is right for a positive weight. A negative one is pulled the other way.
      - id: ridge-condition
        answer: lambda a
        advice: >-
          This is the condition for ridge. The slope of an absolute value does not grow with the
          weight.
      - id: wrong-direction
        answer: '-lambda sign(a)/2'
        advice: The residual falls as the weight rises, so the chain rule brings out a minus sign.
  - id: inactive
    kind: expression
    prompt: >-
      Suppose instead that $\hat w_j = 0$. What is the largest value that $|x_j^\top r|$ can have?
    quantity: >-
      |x_j'r|; x_j'r; max |x_j'r|
    bound: upper
    key: lambda/2
    use: [lambda]
    hints:
      - >-
        Move the weight a tiny distance from zero, in the better direction. Compare the fall in
        squared error with the rise in penalty.
    explanation: >-
      A step of size $\delta$ gains $2|x_j^\top r|\delta$ and costs $\lambda\delta$. So zero is
      optimal throughout $|x_j^\top r| \le \lambda/2$.
    mistakes:
      - id: threshold-at-lambda
        answer: lambda
        advice: >-
          That belongs to the loss with one half in front. Differentiating the plain square brings
          down a 2.
      - id: smooth-condition
        answer: 0
        advice: A smooth penalty would need that. A kink can balance a whole range of slopes.
      - id: doubled-not-halved
        answer: 2 lambda
        advice: >-
          The factor of 2 belongs to the slope of the squared error, so it ends up on the other
          side.
  - id: cutoff
    kind: expression
    prompt: >-
      Let $c = X^\top y$, a vector with entries $c_j$. Write the smallest $\lambda$ at which
      $\hat w = 0$ is a solution.
    quantity: lambda; lambda_max; smallest penalty
    bound: lower
    key: 2 max(abs(c))
    use: [c]
    hints:
      - With all the weights at zero, what is the residual?
      - The condition of the previous step must hold for every column at once.
    explanation: >-
      The residual is $y$, so every $|c_j|$ must be at most $\lambda/2$. That gives
      $\lambda_{\max} = 2\max_j |c_j|$.
    mistakes:
      - id: threshold-at-lambda
        answer: max(abs(c))
        advice: >-
          That is the cut-off when the loss has one half in front. Here it is the plain sum of
          squares.
      - id: lost-absolute-value
        answer: 2 max(c)
        advice: A strong negative correlation brings a feature in just as a positive one does.
      - id: summed-coefficients
        answer: 2 sum_j |c_j|
        advice: Each coordinate faces the whole penalty on its own, so the sizes do not add up.
  - id: threshold
    kind: expression
    prompt: >-
      Now let the columns be orthonormal, so that $X^\top X = I$, and let $z = x_j^\top y$. Write
      $\hat w_j$ as one formula that holds for every real $z$.
    quantity: w_hat_j; lasso weight
    key: sign(z) max(|z| - lambda/2, 0)
    use: [z, lambda]
    hints:
      - With orthonormal columns, $x_j^\top r = z - \hat w_j$.
      - >-
        Put that into the conditions for a positive, a negative and a zero weight. Which values of
        $z$ suit each?
    explanation: >-
      The least-squares coefficient $z$ moves $\lambda/2$ toward zero, and stops if it gets there.
      This is soft-thresholding.
    mistakes:
      - id: threshold-at-lambda
        answer: sign(z) max(|z| - lambda, 0)
        advice: >-
          That threshold belongs to the loss with one half in front. Differentiating the plain
          square brings down a 2.
      - id: crossed-zero
        answer: z - lambda sign(z)/2
        advice: >-
          This pushes a small coefficient through zero. Once it crosses, the penalty pulls the other
          way.
      - id: lost-sign
        answer: max(|z| - lambda/2, 0)
        advice: >-
          The size is right, but a surviving weight keeps the sign of its least-squares coefficient.
      - id: positive-only
        answer: max(z - lambda/2, 0)
        advice: This is right for a positive coefficient. A large negative one survives too.
      - id: ridge-shrinkage
        answer: z/(1 + lambda)
        advice: Scaling by a factor is what ridge does. It never reaches zero.
  - id: posterior
    kind: choice
    prompt: Under the Laplace prior of the first step, what is sparse?
    hints:
      - Does a continuous density give any probability to one exact value?
    options:
      - text: The posterior's mode, but neither its mean nor its draws.
        right: true
        why: >-
          The kink can put the peak exactly at zero. The posterior is still continuous, so an exact
          zero has probability 0.
      - text: Draws from the posterior, as well as the posterior's mode.
        mistake: sparse-draws
        why: The posterior has a density, so a draw is never exactly zero.
      - text: The posterior's mean, since it equals the mode.
        mistake: sparse-mean
        why: Mean and mode coincide for a Gaussian. This posterior is skewed.
      - text: Draws from the prior, but nothing about the posterior.
        mistake: sparse-prior
        why: The prior has a sharp peak at zero, but no probability sits exactly there.
solution: |
  A Laplace prior gives the penalty $\lambda = 2\sigma^2/b$. At a solution, no weight can be moved
  with profit, so

  1. $x_j^\top r = (\lambda/2)\operatorname{sign}(\hat w_j)$ where $\hat w_j \ne 0$;
  2. $|x_j^\top r| \le \lambda/2$ where $\hat w_j = 0$.

  These are the KKT conditions. The second is an inequality, so a whole range of data gives an exact
  zero. Putting $r = y$ in it shows that all the weights vanish from
  $\lambda_{\max} = 2\|X^\top y\|_\infty$ on. With orthonormal columns, the two conditions solve to

  $$\hat w_j = \operatorname{sign}(z)\max(|z| - \lambda/2, 0).$$

  The catch: survivors shrink by exactly $\lambda/2$ only for orthonormal columns. In general they
  differ from least squares on the active columns by $(\lambda/2)G^{-1}\operatorname{sign}(\hat w)$,
  where $G$ is those columns' Gram matrix.
