id: drill-04
kind: drill
title: Shrinking a slope
topic: ridge
level: 2
order: 4
statement: |
  A line is fitted by minimizing $\sum_i (y_i - b - w x_i)^2 + \lambda w^2$. The intercept $b$ is
  not penalized. The inputs are fixed and centred, but not scaled, with $\sum_i x_i^2 = << sxx >>$.
  In the sample at hand, $\sum_i x_i y_i = << sxy >>$.

  The data come from a line with true slope $\beta = << rise >>/<< sxx >>$, plus independent noise
  of mean 0 and variance $\sigma^2 = << sigma2 >>$. The MSE of the slope is $E[(\hat w - \beta)^2]$,
  over fresh noise.
inputs:
  sxx: 70
  sxy: '-13.6'
  rise: '-12'
  sigma2: 0.09
  lam: 35
draw:
  sxx: pick([10, 20, 40, 50])
  rise: pick([-12, -10, -8, -5, -4, 4, 5, 8, 10, 15])
  sxy: rise + pick([-2, -1.5, -1, 1, 1.5, 2])
  sigma2: pick([0.16, 0.25, 0.5, 1])
  lam: pick([5, 10, 30, 40])
let:
  beta: rise / sxx
  best: sigma2 / beta**2
  least: sigma2 / (sxx + best)
require:
  - 0.02 < best / sxx < 2
parts:
  - id: slope
    kind: number
    prompt: What slope does ridge fit to this sample at $\lambda = << lam >>$?
    quantity: ridge slope; w_hat; beta_hat; Sxy/(Sxx + lambda)
    key: sxy / (sxx + lam)
    hints:
      - The inputs are centred, so the intercept drops out of the equation for the slope.
      - Differentiate with respect to $w$ and collect the two terms that contain it.
    explanation: The slope is $\sum_i x_i y_i/(\sum_i x_i^2 + \lambda)$.
    mistakes:
      - id: ignored-penalty
        answer: sxy / sxx
        advice: This is the least-squares slope. The penalty has had no effect.
      - id: orthonormal-only
        answer: sxy / sxx / (1 + lam)
        advice: Dividing by $1 + \lambda$ is right only for a column of unit length.
      - id: doubled-penalty
        answer: sxy / (sxx + 2 * lam)
        advice: Both terms are squares, so the factors of 2 in the derivative cancel.
      - id: expected-slope
        answer: rise / (sxx + lam)
        advice: >-
          This is the fit's average over fresh noise. The fit to this sample never sees the true
          slope.
  - id: best
    kind: number
    prompt: Which $\lambda$ minimizes the MSE of the slope?
    quantity: lambda; penalty; sigma^2/beta^2
    key: best
    hints:
      - >-
        With $S = \sum_i x_i^2$, the bias is $-\lambda\beta/(S + \lambda)$ and the variance is
        $\sigma^2 S/(S + \lambda)^2$.
      - >-
        Differentiate squared bias plus variance. The spread $S$ cancels from the condition for a
        minimum.
    explanation: >-
      The best penalty is $\sigma^2/\beta^2$: the noise variance over the squared signal.
    mistakes:
      - id: estimated-slope
        answer: sigma2 / (sxy / sxx)**2
        advice: This uses the slope estimated from one sample. The MSE is defined by the true slope.
      - id: unsquared-signal
        answer: sigma2 / abs(beta)
        advice: The bias enters the MSE squared, so the slope should appear squared as well.
      - id: inverted-ratio
        answer: beta**2 / sigma2
        advice: >-
          The ratio is upside down: more noise should call for more shrinkage.
  - id: errors
    kind: number
    prompt: Give the MSE of the slope under least squares, then under ridge with the best $\lambda$.
    quantity: error of the slope
    labels:
      - least squares; unpenalized
      - ridge; best; penalized
    key: '[sigma2 / sxx, least]'
    sig: 4
    hints:
      - Least squares has variance only. Ridge has less variance, and some squared bias.
    explanation: >-
      The two are $\sigma^2/S$ and $\sigma^2/(S + \lambda)$, with $S = \sum_i x_i^2$. The short
      second form holds only at the best $\lambda$.
    mistakes:
      - id: forgot-bias
        answer: '[sigma2 / sxx, sigma2 * sxx / (sxx + best)**2]'
        advice: The first is right. The second leaves out ridge's squared bias.
      - id: swapped-order
        answer: '[least, sigma2 / sxx]'
        advice: Least squares comes first, and the best penalty cannot do worse than none.
      - id: standard-errors
        answer: '[sqrt(sigma2 / sxx), sqrt(least)]'
        advice: These are root mean squared errors. The MSE is on the squared scale.
solution: |
  1. The fitted slope is $<< sxy >>/(<< sxx >> + << lam >>) = << sig(sxy / (sxx + lam), 4) >>$,
     against $<< sig(sxy / sxx, 4) >>$ with no penalty.
  2. With $S = << sxx >>$, the MSE is $(\lambda^2\beta^2 + \sigma^2 S)/(S + \lambda)^2$. It is
     least at $\lambda = \sigma^2/\beta^2 = << sigma2 >> \times << sxx**2 >>/<< rise**2 >> =
     << best >>$.
  3. Least squares has MSE $<< sigma2 >>/<< sxx >> = << sig(sigma2 / sxx, 5) >>$. The best ridge
     has $<< sigma2 >>/<< sxx + best >> = << sig(least, 5) >>$.

  The saving is << sig(100 * best / (sxx + best), 2) >>%, and that is with the true slope known. The
  better the data pin a slope down, the less a penalty can gain.
