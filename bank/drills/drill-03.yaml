id: drill-03
kind: drill
title: The best penalty for one direction
topic: ridge
level: 2
order: 3
statement: |
  A model has one fixed feature and no intercept: $y = \theta x + \varepsilon$, with
  $d^2 = \|x\|^2 = << d2 >>$. The true coefficient is $\theta = << theta >>$, and the noise terms
  are independent with mean 0 and variance $\sigma^2 = << sigma2 >>$. Ridge minimizes
  $\|y - wx\|^2 + \lambda w^2$.

  Here MSE means the error of the coefficient, $E[(\hat w - \theta)^2]$.
inputs:
  sigma2: 0.25
  theta: 1
  d2: 1
  lam: 1
draw:
  sigma2: pick([0.25, 0.5, 1, 2, 4, 9])
  theta: pick([0.5, 1, 2, -0.5, -1, -2])
  d2: pick([1, 2, 4, 5, 10])
  lam: d2 * pick([1, 3, 4])
let:
  bias: '-lam * theta / (d2 + lam)'
  variance: sigma2 * d2 / (d2 + lam)**2
  best: sigma2 / theta**2
  least: sigma2 / (d2 + best)
require:
  - best not in (lam, d2)
  - 0.05 < best / d2 < 10
parts:
  - id: unpenalized
    kind: number
    prompt: What is the MSE of least squares?
    quantity: least-squares error; OLS; variance; sigma^2/d^2
    key: sigma2 / d2
    hints:
      - The estimate is $x^\top y/d^2$. Substitute the model for $y$ and see what is random.
    explanation: Least squares is unbiased, so its MSE is its variance, $\sigma^2/d^2$.
    mistakes:
      - id: unbiased-means-exact
        answer: 0
        advice: >-
          Being unbiased removes one of the two parts of the MSE. The estimate still varies with the
          noise.
      - id: standard-error
        answer: sqrt(sigma2 / d2)
        advice: This is the standard error. The MSE is on the squared scale.
  - id: penalized
    kind: number
    prompt: What is the MSE of ridge at $\lambda = << lam >>$?
    quantity: ridge error; ridge; bias^2 + variance
    key: bias**2 + variance
    hints:
      - Ridge is least squares multiplied by $c = d^2/(d^2 + \lambda)$.
      - >-
        Multiplying an unbiased estimate by $c$ gives it a bias of $(c - 1)\theta$, and multiplies
        its variance by $c^2$.
    explanation: >-
      Squared bias plus variance is $(\lambda^2\theta^2 + \sigma^2 d^2)/(d^2 + \lambda)^2$.
    mistakes:
      - id: forgot-bias
        answer: variance
        advice: >-
          This is the variance alone. Shrinking also moves the estimate's mean away from the truth.
      - id: forgot-variance
        answer: bias**2
        advice: This is the squared bias alone. The shrunken estimate still carries some noise.
      - id: unsquared-factor
        answer: bias**2 + sigma2 / (d2 + lam)
        advice: Scaling an estimate scales its variance by the square of the factor.
      - id: unsquared-bias
        answer: abs(bias) + variance
        advice: The bias enters the MSE squared.
  - id: best
    kind: number
    prompt: Which $\lambda$ gives the smallest MSE?
    quantity: lambda; penalty; sigma^2/theta^2
    key: best
    hints:
      - Write the MSE as one fraction in $\lambda$, and differentiate it.
      - >-
        The derivative is a positive quantity times a factor that is linear in $\lambda$. Find that
        factor's zero.
    explanation: >-
      The derivative is $2d^2(\lambda\theta^2 - \sigma^2)/(d^2 + \lambda)^3$, which vanishes at
      $\lambda = \sigma^2/\theta^2$. The value of $d^2$ plays no part.
    mistakes:
      - id: inverted-ratio
        answer: theta**2 / sigma2
        advice: >-
          The ratio is upside down: more noise should call for more shrinkage.
      - id: unsquared-ratio
        answer: sqrt(sigma2) / abs(theta)
        advice: The penalty compares a variance with a squared signal. No square root is taken.
      - id: unbiased-is-best
        answer: 0
        advice: >-
          Near zero, the variance falls in proportion to $\lambda$ but the squared bias rises only
          with its square.
  - id: least
    kind: number
    prompt: What is the MSE at that best $\lambda$?
    quantity: smallest ridge error
    key: least
    hints:
      - Put your penalty into the sum of squared bias and variance.
    explanation: >-
      At the optimum the MSE simplifies to $\sigma^2/(d^2 + \lambda)$, always below that of least
      squares.
    mistakes:
      - id: forgot-bias
        answer: sigma2 * d2 / (d2 + best)**2
        advice: This is the variance alone. Even the best penalty brings some bias.
      - id: forgot-variance
        answer: (best * theta / (d2 + best))**2
        advice: This is the squared bias alone.
      - id: unpenalized
        answer: sigma2 / d2
        advice: That is the MSE with no penalty, which the best penalty beats.
solution: |
  Ridge gives $\hat w = x^\top y/(d^2 + \lambda)$, so

  $$\text{MSE}(\lambda) = \frac{\lambda^2\theta^2 + \sigma^2 d^2}{(d^2 + \lambda)^2}.$$

  1. At $\lambda = 0$ this is $<< sigma2 >>/<< d2 >> = << sigma2 / d2 >>$.
  2. At $\lambda = << lam >>$ it is $<< bias**2 >> + << variance >> = << bias**2 + variance >>$,
     which is
     << 'worse than' if bias**2 + variance - sigma2 / d2 > 1e-9 else 'better than' if sigma2 / d2 - bias**2 - variance > 1e-9 else 'the same as' >>
     least squares.
  3. The derivative vanishes at
     $\lambda = \sigma^2/\theta^2 = << sigma2 >>/<< theta**2 >> = << best >>$.
  4. There the MSE is $<< sigma2 >>/<< d2 + best >> = << sig(least, 4) >>$.

  Some positive penalty always wins, but which one depends on the unknown $\theta$. A penalty that
  is too large can lose to least squares.
