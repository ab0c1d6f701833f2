id: problem-02
kind: problem
title: The spike where features equal rows
topic: double-descent
level: 4
order: 2
tags: [rotate-by-the-svd, split-into-orthogonal-parts, use-the-trace]
statement: |
  There are $n$ training rows, each with $p$ independent standard Gaussian features. The truth is
  $y = x^\top\beta + \varepsilon$, for a fixed vector $\beta$ of length $b = \|\beta\|$. The noise
  is independent, with mean 0 and variance $\sigma^2$. You fit least squares on all $p$ features
  with no intercept, and take the solution of smallest norm when there are several.

  The *risk* is the expected squared error on a new row, averaged over training sets. It includes
  the new target's noise.

  You may use this fact. If a standard Gaussian matrix $G$ has $k$ rows and $m$ columns, with
  $k > m + 1$, then $E[(G^\top G)^{-1}] = I/(k - m - 1)$.
inputs:
  features: 100
  sigma2: 0.25
  signal: 1
  sizes: [50, 90, 105, 150, 200]
draw:
  features: pick([40, 60, 80, 120, 200])
  sigma2: pick([0.25, 0.5, 1])
  signal: pick([1, 2, 3])
  sizes: '[features // 2, features - pick([3, 5, 6]), features + pick([2, 3, 5]), 3 * features // 2, features * pick([2, 3])]'
let:
  missed: '[signal * max(1 - rows / features, 0) for rows in sizes]'
  absorbed: '[sigma2 * min(rows, features) / (abs(rows - features) - 1) for rows in sizes]'
  risks: '[sigma2 + a + c for a, c in zip(missed, absorbed)]'
symbols:
  n: integer
  p: integer
  b: positive
  s: positive
  sigma: positive
  lambda: positive
parts:
  - id: direction
    kind: expression
    prompt: >-
      Hold the design $X$ fixed. Take one of its right singular vectors $v$, with singular value
      $s > 0$. Write the variance of the fitted coefficient along it, $v^\top\hat w$.
    quantity: variance of the coefficient
    key: sigma^2/s^2
    use: [sigma, s]
    hints:
      - >-
        The design stretches $v$ by a factor of $s$. To explain the noise in that direction, the fit
        must undo the stretch.
    explanation: >-
      The coefficient is $u^\top y/s$, and $u^\top y$ has variance $\sigma^2$. A small singular
      value magnifies the noise.
    mistakes:
      - id: unsquared-singular-value
        answer: sigma^2/s
        advice: Dividing a coefficient by a number divides its variance by that number's square.
      - id: forgot-inverse
        answer: sigma^2 s^2
        advice: >-
          A direction in which the rows are well spread is measured well, so its variance should be
          small.
  - id: below
    kind: expression
    prompt: Write the risk when $p < n - 1$.
    quantity: test risk; R
    key: sigma^2 (1 + p/(n - p - 1)) if p < n - 1
    use: [sigma, n, p, b]
    hints:
      - The risk is $\sigma^2 + E[\|\hat w - \beta\|^2]$, and here the fit is unbiased.
      - Summed over the directions, the variances make $\sigma^2$ times the trace of an inverse.
    explanation: >-
      The weights' error is $\sigma^2\operatorname{tr}((X^\top X)^{-1})$, which averages
      $\sigma^2 p/(n - p - 1)$. The signal costs nothing.
    mistakes:
      - id: same-inputs
        answer: sigma^2 (1 + p/n)
        advice: >-
          That is the error at the training inputs. New rows also probe the directions that were
          measured worst.
      - id: forgot-noise
        answer: sigma^2 p/(n - p - 1)
        advice: This is the excess risk. The new target has noise of its own.
      - id: counted-signal
        answer: b^2 + sigma^2 (1 + p/(n - p - 1))
        advice: With more rows than features, the fit recovers the signal without bias.
  - id: missed
    kind: expression
    prompt: >-
      Now let $p > n$. With no noise, the fit would be $P\beta$, the projection of $\beta$ onto the
      span of the rows. Write the signal that it misses, $E[\|\beta - P\beta\|^2]$, averaged over
      designs.
    quantity: missed signal; missed; squared bias; E[||beta - P beta||^2]
    key: b^2 (1 - n/p) if p > n
    use: [b, n, p]
    hints:
      - >-
        The rows favour no direction, so $E[P]$ is a multiple of the identity. Its trace tells you
        which.
      - For a projection, $\|\beta - P\beta\|^2 = \beta^\top(I - P)\beta$.
    explanation: >-
      The rows span $n$ of the $p$ dimensions at random, so $E[P] = (n/p)I$ and the fit misses
      $b^2(1 - n/p)$.
    mistakes:
      - id: gave-captured
        answer: b^2 n/p
        advice: This is the part of the signal that the rows do capture.
      - id: averaged-before-squaring
        answer: b^2 (1 - n/p)^2
        advice: That is the miss of the fit averaged over designs. Each single design misses more.
      - id: unsquared-length
        answer: b (1 - n/p)
        advice: The symbol $b$ is a length, and the question asks for a squared length.
  - id: above
    kind: expression
    prompt: Write the risk when $p > n + 1$.
    quantity: test risk; R
    key: sigma^2 + b^2 (1 - n/p) + sigma^2 n/(p - n - 1) if p > n + 1
    use: [sigma, b, n, p]
    hints:
      - >-
        The missed signal is orthogonal to the rows, and the fitted noise lies in their span. So
        their squared lengths add.
      - There are now only $n$ non-zero singular values. Apply the given fact to $X^\top$.
    explanation: >-
      The risk is the new noise, plus the missed signal, plus the fitted noise
      $\sigma^2 n/(p - n - 1)$.
    mistakes:
      - id: forgot-bias
        answer: sigma^2 + sigma^2 n/(p - n - 1)
        advice: That is the risk on pure noise. Part of the signal lies where no row can see it.
      - id: forgot-noise
        answer: b^2 (1 - n/p) + sigma^2 n/(p - n - 1)
        advice: This is the excess risk. The new target has noise of its own.
      - id: counted-features
        answer: sigma^2 + b^2 (1 - n/p) + sigma^2 p/(p - n - 1)
        advice: The fit can use only as many directions as the design has non-zero singular values.
  - id: risks
    kind: number
    prompt: >-
      Let $p = << features >>$, $\sigma^2 = << sigma2 >>$ and $b^2 = << signal >>$. List the risk at
      $n = << sizes >>$.
    quantity: test risk; R
    labels: n = << sizes >>
    key: risks
    hints:
      - For each size, first decide which side of the threshold it is on.
    explanation: >-
      The risk rises as the rows approach the number of features, and falls only after they pass it.
    mistakes:
      - id: forgot-bias
        answer: '[r - a for r, a in zip(risks, missed)]'
        advice: With fewer rows than features, part of the signal is missed as well.
      - id: forgot-noise
        answer: '[r - sigma2 for r in risks]'
        advice: These are excess risks. The new target has noise of its own.
      - id: large-sample-form
        answer: '[sigma2 + a + sigma2 * min(rows, features) / abs(rows - features) for rows, a in zip(sizes, missed)]'
        advice: >-
          This is the large-sample approximation. The exact denominator is slightly smaller, which
          matters near the threshold.
  - id: limit
    kind: expression
    prompt: Hold $n$, $b$ and $\sigma$ fixed. Write the limit of the risk as $p \to \infty$.
    quantity: limit; test risk; R
    key: sigma^2 + b^2
    use: [sigma, b, n]
    hints:
      - Take the limit of each term. What happens to the fitted weights?
    explanation: >-
      The fitted noise vanishes, but so does the captured signal. The limit $\sigma^2 + b^2$ is the
      risk of predicting zero.
    mistakes:
      - id: overfitting-is-benign
        answer: sigma^2
        advice: The fitted noise does vanish. But what share of the signal can the rows still see?
      - id: forgot-noise
        answer: b^2
        advice: This is the excess risk. The new target has noise of its own.
  - id: capacity
    kind: choice
    prompt: >-
      The fitted values on the training rows are $Sy$, and the effective degrees of freedom are
      $\operatorname{tr}(S)$. What do they do as $p$ grows past $n$?
    hints:
      - What are the fitted values, once the fit passes through every row?
    options:
      - text: They level off, and then stay where they are.
        right: true
        why: >-
          The fit reproduces every target, so $S = I$ and the trace is $n$. The risk falls because
          the smallest singular values move away from zero.
      - text: They fall, as they would under a ridge penalty.
        mistake: df-falls
        title: df falls
        why: The weights do get shorter, but each fitted value still follows its own target in full.
      - text: They keep rising, by one for each feature.
        mistake: df-counts-parameters
        title: df counts parameters
        why: >-
          That holds only up to the threshold. The smoother has just one diagonal entry for each
          row.
      - text: They spike, and then fall with the risk.
        mistake: df-tracks-risk
        title: df tracks risk
        why: >-
          They measure how closely the fit follows the training targets, and not how it behaves at
          new inputs.
  - id: ridge
    kind: expression
    prompt: >-
      Replace the fit by ridge, which minimizes $\|y - Xw\|^2 + \lambda\|w\|^2$ with $\lambda > 0$.
      Its variance along a singular direction depends on $s$. Write the largest value that this
      variance takes over all $s > 0$.
    quantity: largest ridge variance
    bound: upper
    key: sigma^2/(4 lambda)
    use: [sigma, lambda]
    hints:
      - Ridge multiplies the coefficient of the first step by $s^2/(s^2 + \lambda)$.
      - Maximize over $s^2$, or use $(s^2 + \lambda)^2 \ge 4s^2\lambda$.
    explanation: >-
      The variance $\sigma^2 s^2/(s^2 + \lambda)^2$ peaks at $s^2 = \lambda$, where it is
      $\sigma^2/(4\lambda)$. No design can make it blow up.
    mistakes:
      - id: unsquared-factor
        answer: sigma^2/lambda
        advice: >-
          Scaling an estimate scales its variance by the square of the factor, so the peak is not at
          zero.
      - id: missing-square
        answer: sigma^2/(2 lambda)
        advice: The denominator is squared, and so is the factor that it gains at the peak.
      - id: gave-location
        answer: sqrt(lambda)
        advice: >-
          This is the singular value at which the peak occurs. The question asks for its height.
figure:
  file: problem-02.png
  caption: >-
    Above, the risk with 70 features, noise variance 0.2 and a signal of length 1. The minimum-norm
    curve is exact, and ridge with a penalty of 14 is averaged over 20 simulated designs. Below, the
    median smallest singular value of those designs.
solution: |
  **One direction.** The fit divides the noise by the singular value, so the variance is
  $\sigma^2/s^2$. Summed over the directions and averaged over designs, that is
  $\sigma^2 p/(n - p - 1)$ with more rows than features, and $\sigma^2 n/(p - n - 1)$ with fewer.
  For $|n - p| \le 1$ the mean is infinite.

  **The signal.** With fewer rows than features, the fit sees only a random $n$ of the $p$
  dimensions, and misses $b^2(1 - n/p)$. With the new target's noise of << sigma2 >> added, at
  $p = << features >>$:

  | $n$ | Missed signal | Fitted noise | Risk |
  |---|---|---|---|
  | << sizes[0] >> | << sig(missed[0], 4) >> | << sig(absorbed[0], 4) >> | << sig(risks[0], 4) >> |
  | << sizes[1] >> | << sig(missed[1], 4) >> | << sig(absorbed[1], 4) >> | << sig(risks[1], 4) >> |
  | << sizes[2] >> | 0 | << sig(absorbed[2], 4) >> | << sig(risks[2], 4) >> |
  | << sizes[3] >> | 0 | << sig(absorbed[3], 4) >> | << sig(risks[3], 4) >> |
  | << sizes[4] >> | 0 | << sig(absorbed[4], 4) >> | << sig(risks[4], 4) >> |

  So going from << sizes[0] >> rows to << sizes[2] >> makes the model worse. The spike is variance,
  caused by singular values near zero. Degrees of freedom cannot explain it, since they equal $n$
  for every $p \ge n$. Ridge caps each direction's variance at $\sigma^2/(4\lambda)$, and a tuned
  penalty removes the spike.

  The catch: a second descent need not end anywhere good. As $p$ grows here, the risk tends to
  $\sigma^2 + b^2$, that of predicting zero. For interpolation to be harmless, the signal must lie
  in a few strong directions, with many weak ones to soak up the noise.
