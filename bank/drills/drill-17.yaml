id: drill-17
kind: drill
title: Correlated folds and the standard error
topic: cross-validation
level: 3
order: 17
statement: >-
  A cross-validation score is the mean of $K = << k >>$ fold errors. Over repeated data sets, the
  fold errors have a common mean and a common standard deviation $\tau$. Their training sets
  overlap, and every pair of them has correlation $\rho = << rho >>$.
inputs:
  k: 10
  rho: 0.3
draw:
  k: pick([3, 4, 5, 6, 8, 10, 20])
  rho: pick([0.05, 0.1, 0.15, 0.2, 0.25, 0.4, 0.5, 0.6])
let:
  inflation: 1 + (k - 1) * rho
parts:
  - id: known
    kind: number
    prompt: The true standard error of the score is how many times the naive $\tau/\sqrt{K}$?
    quantity: ratio; sqrt(1 + (K - 1) rho)
    unit: times
    key: sqrt(inflation)
    hints:
      - The variance of a sum is the sum of all the entries of the covariance matrix.
      - There are $K$ variances of $\tau^2$, and $K(K - 1)$ covariances of $\rho\tau^2$.
    explanation: >-
      The variance of the mean is $(\tau^2/K)(1 + (K - 1)\rho)$, so the factor is the square root of
      the bracket.
    mistakes:
      - id: gave-variance-ratio
        answer: inflation
        advice: This is the ratio of the variances. A standard error is a square root.
      - id: own-fold-counted
        answer: sqrt(1 + k * rho)
        advice: >-
          A fold is correlated with each of the others, but its own variance is already counted.
      - id: pairs-counted-once
        answer: sqrt(1 + (k - 1) * rho / 2)
        advice: Each pair of folds appears twice in the variance of a sum.
  - id: estimated
    kind: number
    prompt: >-
      In practice, $\tau^2$ is replaced by the sample variance $s^2$ of the fold errors, with
      divisor $K - 1$. The true standard error is how many times $\sqrt{E[s^2]/K}$?
    quantity: ratio; sqrt((1 + (K - 1) rho)/(1 - rho))
    unit: times
    key: sqrt(inflation / (1 - rho))
    hints:
      - Noise that all the folds share moves them together, so it never shows in their spread.
      - >-
        Write each error as a shared part of variance $\rho\tau^2$, plus a part of its own. Only the
        second reaches $s^2$.
    explanation: >-
      Since $E[s^2] = (1 - \rho)\tau^2$, the factor is $\sqrt{(1 + (K - 1)\rho)/(1 - \rho)}$.
    mistakes:
      - id: unbiased-spread
        answer: sqrt(inflation)
        advice: >-
          The sample variance is unbiased only for uncorrelated terms. These folds agree with each
          other too well.
      - id: gave-variance-ratio
        answer: inflation / (1 - rho)
        advice: This is the ratio of the variances. A standard error is a square root.
      - id: wrong-direction
        answer: sqrt(inflation * (1 - rho))
        advice: The spread of the folds is too small, which makes the understatement worse.
  - id: worth
    kind: number
    prompt: >-
      How many independent fold errors, each with standard deviation $\tau$, would give a mean as
      precise as this score? The answer need not be whole.
    quantity: K_eff; ESS; effective number; K/(1 + (K - 1) rho)
    unit: folds; fold errors
    key: k / inflation
    hints:
      - Set $\tau^2$ divided by that number equal to the true variance of the score.
    explanation: >-
      The folds are worth $K/(1 + (K - 1)\rho)$ independent ones. At a fixed $\rho$, that never
      reaches $1/\rho$.
    mistakes:
      - id: used-error-ratio
        answer: k / sqrt(inflation)
        advice: A sample size goes with the variance, not with the standard error.
      - id: linear-discount
        answer: k * (1 - rho)
        advice: >-
          Each fold is correlated with every other, so the loss compounds with the number of folds.
solution: |
  1. The variance is inflated by $1 + << k - 1 >> \times << rho >> = << inflation >>$, and the
     standard error by $\sqrt{<< inflation >>} = << sig(sqrt(inflation), 4) >>$.
  2. The folds' own spread shows only $<< 1 - rho >>\tau^2$ on average, so the factor becomes
     $\sqrt{<< inflation >>/<< 1 - rho >>} = << sig(sqrt(inflation / (1 - rho)), 4) >>$.
  3. The << k >> folds are worth $<< k >>/<< inflation >> = << sig(k / inflation, 4) >>$
     independent ones.

  Positive correlation does harm twice: it makes the score noisier, and it makes the folds look more
  consistent.
