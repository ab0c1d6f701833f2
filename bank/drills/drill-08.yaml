id: drill-08
kind: drill
title: The cost of fitting pure noise
topic: double-descent
level: 3
order: 8
statement: |
  There are $n = << n >>$ training rows, each with $p$ independent standard Gaussian features. The
  target is pure noise, independent of the features, with mean 0 and variance
  $\sigma^2 = << sigma2 >>$. You fit least squares with no intercept, and take the solution of
  smallest norm when there are several.

  The risk is the expected squared error on a new row, averaged over training sets. It includes the
  new target's noise.
inputs:
  n: 100
  sigma2: 1
  below: [50, 90, 95]
  above: [105, 110, 200, 1000]
draw:
  n: pick([30, 40, 50, 60, 80, 120])
  sigma2: pick([0.5, 1, 2, 4])
  below: '[n // 2, n - pick([6, 9, 11]), n - pick([2, 3, 5])]'
  above: '[n + pick([2, 3, 5]), n + pick([6, 9, 11]), n * pick([2, 3]), n * pick([5, 10])]'
let:
  under: '[sigma2 * (1 + p / (n - p - 1)) for p in below]'
  over: '[sigma2 * (1 + n / (p - n - 1)) for p in above]'
parts:
  - id: below
    kind: number
    prompt: List the risk at $p = << below >>$.
    quantity: test risk; R
    labels: p = << below >>
    key: under
    sig: 4
    hints:
      - The true weights are zero, so the risk is $\sigma^2 + E\|\hat w\|^2$.
      - >-
        Given $X$, the second term is $\sigma^2\operatorname{tr}((X^\top X)^{-1})$, and
        $E[(X^\top X)^{-1}] = I/(n - p - 1)$.
    explanation: With $p < n$, the risk is $\sigma^2(1 + p/(n - p - 1))$.
    mistakes:
      - id: same-inputs
        answer: '[sigma2 * (1 + p / n) for p in below]'
        advice: >-
          That is the error at the training inputs. New rows also probe the directions that were
          measured worst.
      - id: large-sample-form
        answer: '[sigma2 * (1 + p / (n - p)) for p in below]'
        advice: >-
          This is the large-sample approximation. The exact denominator is slightly smaller, which
          matters near $p = n$.
      - id: forgot-noise
        answer: '[r - sigma2 for r in under]'
        advice: These are excess risks. The new target has noise of its own.
  - id: above
    kind: number
    prompt: List the risk at $p = << above >>$.
    quantity: test risk; R
    labels: p = << above >>
    key: over
    sig: 4
    hints:
      - Now $\hat w = X^\top(XX^\top)^{-1}y$, and the matrix that is inverted is $n$ by $n$.
      - Repeat the calculation with the roles of rows and columns exchanged.
    explanation: >-
      With $p > n$, the risk is $\sigma^2(1 + n/(p - n - 1))$. It falls back toward
      $\sigma^2$ as $p$ grows.
    mistakes:
      - id: counted-features
        answer: '[sigma2 * (1 + p / (p - n - 1)) for p in above]'
        advice: >-
          The fit can use only as many directions as $X$ has non-zero singular values. Check the
          numerator.
      - id: large-sample-form
        answer: '[sigma2 * (1 + n / (p - n)) for p in above]'
        advice: >-
          This is the large-sample approximation. The exact denominator is slightly smaller, which
          matters near $p = n$.
      - id: forgot-noise
        answer: '[r - sigma2 for r in over]'
        advice: These are excess risks. The new target has noise of its own.
  - id: threshold
    kind: choice
    prompt: What happens at $p = << n >>$?
    hints:
      - Think about the smallest singular value of a square Gaussian matrix.
    options:
      - text: Each fit has a finite error, but its mean is infinite.
        right: true
        why: >-
          A square Gaussian matrix is invertible with probability 1, but it is nearly singular often
          enough for the mean to diverge. Simulations report the median for this reason.
      - text: The design is singular, so there is no fit to report.
        mistake: singular-at-threshold
        why: >-
          It is invertible with probability 1. The trouble is that its smallest singular value is
          tiny.
      - text: The fit passes through every row, so the risk is the noise variance.
        mistake: interpolation-is-perfect
        why: Passing through pure noise takes large weights, and they all add error on a new row.
      - text: Each row has one coefficient, so the risk is twice the noise variance.
        mistake: same-inputs
        why: That is the error at the training inputs with fresh noise. New inputs do far worse.
solution: |
  The risk is $\sigma^2$ plus the expected squared length of the fitted weights.

  1. For $p < n - 1$ it is $\sigma^2(1 + p/(n - p - 1))$. At $p = << below[-1] >>$, that is
     $<< sigma2 >>(1 + << below[-1] >>/<< n - below[-1] - 1 >>)$. The list is
     << [sig(r, 5) for r in under] >>.
  2. For $p > n + 1$ it is $\sigma^2(1 + n/(p - n - 1))$. At $p = << above[0] >>$, that is
     $<< sigma2 >>(1 + << n >>/<< above[0] - n - 1 >>)$. The list is
     << [sig(r, 5) for r in over] >>.
  3. For $p$ from << n - 1 >> to << n + 1 >>, the mean is infinite.

  Predicting zero would score << sigma2 >>. With no signal, the second descent approaches that and
  never beats it.
