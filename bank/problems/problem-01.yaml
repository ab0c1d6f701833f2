id: problem-01
kind: problem
title: Tuning ridge under a Gaussian prior
topic: ridge
level: 3
order: 1
tags: [rotate-by-the-svd, take-an-expectation, set-the-gradient-to-zero]
statement: |
  You predict a target from $p = << p >>$ features, with $n = << n >>$ training rows and no
  intercept. The truth is $y = x^\top\beta + \varepsilon$. Every feature has a small effect: the
  entries of $\beta$ are independent Gaussians with mean 0 and **variance** $\tau^2 = << tau2 >>$.
  The noise is independent and Gaussian, with mean 0 and variance $\sigma^2 = << sigma2 >>$.

  Ridge minimizes $\|y - Xw\|^2 + \lambda\|w\|^2$. Its *risk* is the expected squared error on a new
  row, averaged over $\beta$ and all the noise. A new row's features are independent standard
  Gaussians.

  Where a step asks for an expression, keep the symbols and do not put in these numbers.
inputs:
  n: 100
  p: 80
  tau2: 0.05
  sigma2: 4
draw:
  n: pick([50, 100, 200])
  p: n * pick([6, 7, 8]) // 10
  tau2: pick([0.02, 0.04, 0.05, 0.1])
  sigma2: pick([1, 2, 4, 5])
let:
  best: sigma2 / tau2
  tried: '[best / 10, best, best * 10]'
  risks: '[sigma2 + p * (lam**2 * tau2 + sigma2 * n) / (n + lam)**2 for lam in tried]'
  zero: sigma2 + p * tau2
  unpenalized: sigma2 * (1 + p / (n - p - 1))
require:
  - 0.2 <= best / n <= 2.5
symbols:
  lambda: positive
  sigma: positive
  tau: positive
  s: positive
parts:
  - id: zero
    kind: number
    prompt: Start with a baseline. What is the risk of always predicting zero?
    quantity: risk; R; sigma^2 + p tau^2
    key: zero
    hints:
      - The error is the whole target. Add the variance of its signal to that of its noise.
    explanation: >-
      Each feature adds $\tau^2$ to the variance of the target, so the risk is $\sigma^2 + p\tau^2$.
    mistakes:
      - id: forgot-noise
        answer: p * tau2
        advice: This is the signal alone. The target is noisy too.
      - id: one-feature-only
        answer: sigma2 + tau2
        advice: Every one of the features contributes its own share of signal.
      - id: squared-variance
        answer: sigma2 + p * tau2**2
        advice: The value given is a variance, so do not square it again.
  - id: unpenalized
    kind: number
    prompt: >-
      Let the training rows be standard Gaussian too, so that $E[(X^\top X)^{-1}] = I/(n - p - 1)$.
      What is the risk of least squares, averaged over $X$ as well?
    quantity: least-squares risk; R; OLS; sigma^2 (1 + p/(n - p - 1))
    key: unpenalized
    hints:
      - Least squares is unbiased, and its weights have covariance $\sigma^2(X^\top X)^{-1}$.
      - >-
        With these new rows, the risk is the noise variance plus the total squared error of the
        weights.
    explanation: The risk is $\sigma^2(1 + p/(n - p - 1))$, whatever $\beta$ is.
    mistakes:
      - id: same-inputs
        answer: sigma2 * (1 + p / n)
        advice: >-
          That is the error at the training inputs. New rows also probe the directions that were
          measured worst.
      - id: forgot-noise
        answer: unpenalized - sigma2
        advice: This is the excess risk. The new target has noise of its own.
  - id: direction
    kind: expression
    prompt: >-
      Now hold any design $X$ fixed. Take one of its right singular vectors $v$, with singular value
      $s > 0$. Write ridge's error along it, $E[(v^\top\hat w - v^\top\beta)^2]$, averaged over both
      the noise and $\beta$.
    quantity: ridge error; E[(v'w_hat - v'beta)^2]; bias^2 + variance
    key: (lambda^2 tau^2 + sigma^2 s^2)/(s^2 + lambda)^2
    use: [lambda, tau, sigma, s]
    hints:
      - >-
        Along $v$, ridge multiplies the least-squares coefficient by $s^2/(s^2 + \lambda)$. That
        coefficient is unbiased, with variance $\sigma^2/s^2$.
      - >-
        Add squared bias and variance for a fixed $\beta$. Then average: what is the variance of
        $v^\top\beta$ for a unit vector $v$?
    explanation: >-
      The prior looks the same in every direction, so $v^\top\beta$ has variance $\tau^2$. The
      squared bias averages $\lambda^2\tau^2/(s^2 + \lambda)^2$, and the variance is
      $\sigma^2 s^2/(s^2 + \lambda)^2$.
    mistakes:
      - id: forgot-bias
        answer: sigma^2 s^2/(s^2 + lambda)^2
        advice: The bias averages to zero over the prior, but its square does not.
      - id: forgot-variance
        answer: lambda^2 tau^2/(s^2 + lambda)^2
        advice: This is the squared bias alone. The shrunken estimate still carries some noise.
      - id: unsquared-factor
        answer: lambda^2 tau^2/(s^2 + lambda)^2 + sigma^2/(s^2 + lambda)
        advice: Scaling an estimate scales its variance by the square of the factor.
  - id: best
    kind: expression
    prompt: Which $\lambda$ minimizes that error?
    quantity: lambda; penalty
    key: sigma^2/tau^2
    use: [sigma, tau, s]
    hints:
      - >-
        Differentiate with the quotient rule. After cancelling, the numerator is linear in
        $\lambda$.
    explanation: >-
      The derivative is $2s^2(\lambda\tau^2 - \sigma^2)/(s^2 + \lambda)^3$. Its zero does not depend
      on $s$, so one penalty is best in every direction at once.
    mistakes:
      - id: inverted-ratio
        answer: tau^2/sigma^2
        advice: >-
          The ratio is upside down: more noise should call for more shrinkage.
      - id: unsquared-ratio
        answer: sigma/tau
        advice: The penalty compares two variances. No square root is taken.
  - id: least
    kind: expression
    prompt: Write the error along that direction at the best penalty.
    quantity: smallest error
    key: sigma^2 tau^2/(sigma^2 + s^2 tau^2)
    use: [sigma, tau, s]
    hints:
      - At the best penalty, the numerator has a factor in common with the denominator.
      - >-
        Check your result: with $s = 0$ the data say nothing about this direction.
    explanation: >-
      It is $1/(s^2/\sigma^2 + 1/\tau^2)$, the posterior variance. That is below both the prior's
      $\tau^2$ and the $\sigma^2/s^2$ of least squares.
    mistakes:
      - id: unpenalized
        answer: sigma^2/s^2
        advice: That is the error with no penalty, which the best penalty beats.
      - id: forgot-bias
        answer: sigma^2 s^2/(s^2 + sigma^2/tau^2)^2
        advice: This is the variance alone. Even the best penalty brings some bias.
      - id: gave-precision
        answer: s^2/sigma^2 + 1/tau^2
        advice: This is a precision. A better-measured direction should have a smaller error.
  - id: penalty
    kind: number
    prompt: >-
      Take a fixed design with orthogonal columns, $X^\top X = nI$. What is the best $\lambda$ for
      the numbers of this problem?
    quantity: lambda; penalty; sigma^2/tau^2
    key: best
    hints:
      - Both numbers in the statement are already variances.
    explanation: It is $<< sigma2 >>/<< tau2 >> = << best >>$.
    mistakes:
      - id: inverted-ratio
        answer: tau2 / sigma2
        advice: >-
          The ratio is upside down: more noise should call for more shrinkage.
      - id: unsquared-ratio
        answer: sqrt(best)
        advice: The penalty compares two variances. No square root is taken.
      - id: mean-loss
        answer: best / n
        advice: That is the penalty beside the mean squared error. Here the loss is the sum.
  - id: risks
    kind: number
    prompt: >-
      For that design, list ridge's risk at a tenth of the best penalty, at the best penalty, and at
      ten times the best penalty.
    quantity: ridge risk; R
    labels:
      - tenth; lambda = << best / 10 >>; lambda/10
      - best; lambda = << best >>
      - ten times; lambda = << best * 10 >>; 10 lambda
    key: risks
    hints:
      - Every singular value has $s^2 = n$, and there are $p$ directions.
      - Add up their errors, then add the new target's noise.
    explanation: The risk is $\sigma^2 + p(\lambda^2\tau^2 + \sigma^2 n)/(n + \lambda)^2$.
    mistakes:
      - id: forgot-noise
        answer: '[r - sigma2 for r in risks]'
        advice: These are excess risks. The new target has noise of its own.
      - id: one-direction-only
        answer: '[sigma2 + (r - sigma2) / p for r in risks]'
        advice: Each of the directions contributes an error of its own.
      - id: forgot-bias
        answer: '[sigma2 + p * sigma2 * n / (n + lam)**2 for lam in tried]'
        advice: These leave out the squared bias, so they fall for ever as the penalty grows.
  - id: reason
    kind: choice
    prompt: >-
      Look back at how the best penalty for one direction depends on the design. Which feature of
      this problem is responsible for that?
    hints:
      - Look at what the best penalty for one direction depends on, and at what the design controls.
    options:
      - text: The prior has equal variance in each direction.
        right: true
        why: >-
          Each direction then has the same best penalty, whatever its singular value. The design
          only decides how much each direction counts.
      - text: The columns of the design have the same scale.
        mistake: needs-scaled-columns
        why: >-
          Rescale a column, and keep this prior on its weight: the best penalty stays where it is.
      - text: The rows are many, compared with the features.
        mistake: needs-many-rows
        why: The result is exact at every size, even with fewer rows than features.
      - text: Ridge shrinks every direction by the same factor.
        mistake: equal-shrinkage
        why: It shrinks a weak direction more than a strong one, and by just the right amount.
  - id: rivals
    kind: choice
    prompt: >-
      Under the assumptions at the top, could the lasso or a neural network have a lower risk than
      ridge at its best penalty?
    hints:
      - Which prediction minimizes the expected squared error, given everything that was observed?
    options:
      - text: No, because ridge gives the posterior mean of the new target.
        right: true
        why: >-
          The conditional mean minimizes expected squared error among all functions of the data. A
          rival can win for a particular $\beta$, but not on average.
      - text: Yes, because ridge is the best only among the linear methods.
        mistake: best-linear-only
        why: With a Gaussian prior and Gaussian noise, the best of all methods happens to be linear.
      - text: Yes, because the lasso can drop the features of least effect.
        mistake: sparsity-always-helps
        why: >-
          No weight is exactly zero under this prior, and the data cannot tell which are smallest
          well enough to gain.
      - text: No, because ridge has the least variance of any unbiased method.
        mistake: gauss-markov
        title: Gauss–Markov is misapplied
        why: For a fixed $\beta$, ridge is biased. It wins by trading bias for variance.
figure:
  file: problem-01.png
  caption: >-
    Ridge's risk and its parts in a smaller problem of this kind, with other numbers, averaged over
    40 simulated Gaussian designs. The dot marks the least risk.
solution: |
  **Baselines.** Predicting zero has risk $<< sigma2 >> + << p >> \times << tau2 >> = << zero >>$.
  On Gaussian rows, least squares has risk
  $<< sigma2 >>(1 + << p >>/<< n - p - 1 >>) = << sig(unpenalized, 4) >>$, which is
  << 'worse than' if unpenalized > zero + 1e-9 else 'no worse than' >> not fitting at all.

  **One direction.** Ridge keeps the fraction $s^2/(s^2 + \lambda)$. Averaged over the prior, its
  squared bias plus variance is

  $$\frac{\lambda^2\tau^2 + \sigma^2 s^2}{(s^2 + \lambda)^2}.$$

  This is least at $\lambda = \sigma^2/\tau^2 = << best >>$, whatever $s$ is. There it equals
  $\sigma^2\tau^2/(\sigma^2 + s^2\tau^2)$, the posterior variance.

  **All the directions.** With $s^2 = << n >>$ in each of << p >> directions, and the noise added:

  | $\lambda$ | Squared bias | Variance | Risk |
  |---|---|---|---|
  | << tried[0] >> | << sig(p * tau2 * (tried[0] / (n + tried[0]))**2, 4) >> | << sig(p * sigma2 * n / (n + tried[0])**2, 4) >> | << sig(risks[0], 4) >> |
  | << tried[1] >> | << sig(p * tau2 * (tried[1] / (n + tried[1]))**2, 4) >> | << sig(p * sigma2 * n / (n + tried[1])**2, 4) >> | << sig(risks[1], 4) >> |
  | << tried[2] >> | << sig(p * tau2 * (tried[2] / (n + tried[2]))**2, 4) >> | << sig(p * sigma2 * n / (n + tried[2])**2, 4) >> | << sig(risks[2], 4) >> |

  The minimum is broad, so searching over $\lambda$ on a logarithmic grid is enough. The design
  changes the height of the curve, but never the place of its minimum. And since ridge there is the
  posterior mean, no other method has a lower risk.

  The catch: all this is an average over a prior that is right and known. In practice you estimate
  $\lambda$ by cross-validation, and a sparse truth can favour the lasso.
