id: drill-02
kind: drill
title: Three errors of least squares
topic: overfitting
level: 2
order: 2
statement: >-
  A linear model with $p = << p >>$ coefficients and no intercept is fitted by least squares to
  $n = << n >>$ rows. The model is correct: $y = x^\top \beta + \varepsilon$, with independent noise
  of mean 0 and variance $\sigma^2 = << sigma2 >>$. The rows $x$ are independent draws from a
  zero-mean Gaussian with a full-rank covariance.
inputs:
  n: 50
  p: 10
  sigma2: 1
draw:
  n: pick([20, 25, 30, 40, 50, 80, 100])
  p: pick(range(n // 5, 4 * n // 5))
  sigma2: pick([0.25, 0.5, 1, 2, 4, 9])
let:
  train: sigma2 * (1 - p / n)
  same: sigma2 * (1 + p / n)
  fresh: sigma2 * (1 + p / (n - p - 1))
parts:
  - id: train
    kind: number
    prompt: What is the expected mean squared error on the training rows?
    quantity: training error; train; sigma^2 (1 - p/n)
    key: train
    hints:
      - The residual is the part of the noise that lies outside the column space of $X$.
      - >-
        Each of the remaining dimensions holds $\sigma^2$ of noise on average. Count them, then
        divide by $n$.
    explanation: >-
      The fit absorbs $p$ of the noise's $n$ dimensions, which leaves $\sigma^2(1 - p/n)$.
    mistakes:
      - id: noise-floor
        answer: sigma2
        advice: >-
          That is what the true coefficients would score. The fitted ones also absorb some of this
          sample's noise.
      - id: wrong-direction
        answer: same
        advice: Chasing the noise makes the training error better, not worse.
      - id: added-intercept
        answer: sigma2 * (1 - (p + 1) / n)
        advice: There is no intercept here, so count only the stated coefficients.
      - id: sum-not-mean
        answer: sigma2 * (n - p)
        advice: This is the expected sum of squares. The question asks for the mean over rows.
  - id: same
    kind: number
    prompt: >-
      The targets are measured again at the **same** inputs, with fresh noise. What is the fit's
      expected mean squared error on them?
    quantity: new test error; in-sample error; same; test; sigma^2 (1 + p/n)
    key: same
    hints:
      - >-
        The fit is unbiased, so the error is the new noise plus the average variance of the fitted
        values.
      - The noise that the fit absorbed is now an error in its predictions.
    explanation: >-
      The fitted values have average variance $\sigma^2 p/n$, so the error is $\sigma^2(1 + p/n)$.
    mistakes:
      - id: forgot-noise
        answer: sigma2 * p / n
        advice: This is the variance of the fit alone. The new targets are noisy too.
      - id: gap-on-the-floor
        answer: sigma2 * (1 + 2 * p / n)
        advice: The optimism is measured from the training error, which lies below the noise level.
      - id: random-inputs
        answer: fresh
        advice: >-
          That is the error at new inputs. Here the inputs are the ones the fit was trained on.
  - id: fresh
    kind: number
    prompt: >-
      What is the expected squared error on a **new** row from the same Gaussian, averaged over
      training sets too?
    quantity: new test error; test; new; sigma^2 (1 + p/(n - p - 1))
    key: fresh
    sig: 4
    hints:
      - >-
        For features with identity covariance, the excess over the noise is $\sigma^2$ times the
        expected trace of $(X^\top X)^{-1}$. Any other covariance cancels out.
      - For standard Gaussian entries, $E[(X^\top X)^{-1}] = I/(n - p - 1)$.
    explanation: >-
      The risk is $\sigma^2(1 + p/(n - p - 1))$. New rows also point along directions that the
      training rows happened to measure badly.
    mistakes:
      - id: same-inputs
        answer: same
        advice: >-
          That holds at the training inputs. The mean of an inverse is larger than the inverse of
          the mean, so new inputs cost more.
      - id: large-sample-form
        answer: sigma2 * (1 + p / (n - p))
        advice: This is the large-sample approximation. The exact denominator is slightly smaller.
      - id: forgot-noise
        answer: fresh - sigma2
        advice: This is the excess risk. The new target has noise of its own.
solution: |
  1. Training: $\sigma^2(1 - p/n) = << sigma2 >>(1 - << p >>/<< n >>) = << sig(train, 4) >>$.
  2. Same inputs, fresh noise: $\sigma^2(1 + p/n) = << sigma2 >>(1 + << p >>/<< n >>) =
     << sig(same, 4) >>$.
  3. New inputs: $\sigma^2(1 + p/(n - p - 1)) = << sigma2 >>(1 + << p >>/<< n - p - 1 >>) =
     << sig(fresh, 5) >>$.

  The first two lie equally far on either side of the noise level, and hold for any design of full
  rank. The third needs Gaussian rows, and grows without bound as $p$ nears $n$.
