id: card-05
kind: card
title: The error of nearest neighbours
topic: bias-variance
level: 1
order: 5
tags: [take-an-expectation, add-and-subtract]
statement: |
  The training inputs are fixed. Each target is the true function's value plus independent noise,
  with mean 0 and variance $\sigma^2$.

  Nearest-neighbour regression predicts at a point $x_0$ by averaging the targets of the $k$ closest
  training rows. The true function is $t$ at $x_0$, and $f_1, \ldots, f_k$ at those rows.
symbols:
  f: vector k
  k: integer
  t: real
  sigma: positive
  a: real
  h: positive
parts:
  - id: bias
    kind: expression
    prompt: >-
      Write the bias, which is the expected prediction minus the true value at $x_0$. The vector $f$
      holds the values $f_j$.
    quantity: bias; E[f_hat] - t
    key: (sum_j f_j)/k - t
    use: [f, k, t]
    hints:
      - >-
        The neighbours are the same in every training set. Only their noise changes, and it has mean
        zero.
    explanation: >-
      The prediction aims at the neighbours' mean true value, so the bias is that mean minus $t$.
    mistakes:
      - id: gave-aim
        answer: (sum_j f_j)/k
        advice: This is the expected prediction. Bias is measured from the true value at $x_0$.
      - id: wrong-direction
        answer: t - (sum_j f_j)/k
        advice: >-
          The order is reversed: a prediction that is too high on average has a positive bias.
      - id: sum-not-mean
        answer: (sum_j f_j) - t
        advice: The targets are averaged, not added.
  - id: variance
    kind: expression
    prompt: Write the variance of the prediction.
    quantity: variance
    key: sigma^2/k
    use: [sigma, k]
    hints:
      - >-
        Each noise term is multiplied by $1/k$. What does that do to its variance, and how many
        terms are there?
    explanation: >-
      There are $k$ independent terms, each of variance $\sigma^2/k^2$, which makes $\sigma^2/k$.
    mistakes:
      - id: root-k
        title: A square root of K
        answer: sigma^2/sqrt(k)
        advice: The square root of $k$ belongs to the standard deviation, not to the variance.
      - id: one-term-only
        answer: sigma^2/k^2
        advice: That is one neighbour's share of the variance. All $k$ of them contribute.
      - id: included-new-noise
        answer: sigma^2 + sigma^2/k
        advice: >-
          The noise in a new target is part of the error, but not of the prediction's variance.
  - id: error
    kind: expression
    prompt: >-
      Write the expected squared error on a new observation at $x_0$, which has independent noise of
      its own.
    quantity: new test error; bias^2 + variance + noise
    key: sigma^2 + ((sum_j f_j)/k - t)^2 + sigma^2/k
    use: [f, k, t, sigma]
    hints:
      - >-
        The error is the new noise, minus the bias, minus the neighbours' average noise. The cross
        terms have mean zero.
    explanation: >-
      Noise, squared bias and variance add. Raising $k$ always lowers the last, and usually raises
      the second.
    mistakes:
      - id: forgot-noise
        answer: ((sum_j f_j)/k - t)^2 + sigma^2/k
        advice: This is the error against the true function. A new observation is noisy too.
      - id: squared-before-averaging
        answer: sigma^2 + (sum_j (f_j - t)^2)/k + sigma^2/k
        advice: >-
          The neighbours' misses are averaged before squaring, so a miss above can cancel a miss
          below.
      - id: forgot-variance
        answer: sigma^2 + ((sum_j f_j)/k - t)^2
        advice: >-
          Noise enters twice: through the new observation, and through the targets that were
          averaged.
  - id: curvature
    kind: expression
    prompt: >-
      Let the true function be $ax^2 + bx + c$, and let $k = 2m + 1$ be odd. The neighbours lie at
      $x_0 + jh$ for $j = -m, \ldots, m$. Write the bias (not squared) as a polynomial in $a$, $h$
      and $k$. You may use $1^2 + \ldots + m^2 = m(m + 1)(2m + 1)/6$.
    quantity: bias
    key: a h^2 (k^2 - 1)/12
    use: [a, h, k]
    without: [sum]
    hints:
      - Expand the function around $x_0$. The terms that are linear in $j$ cancel in pairs.
      - Average $a(jh)^2$ over both sides, then substitute $m = (k - 1)/2$.
    explanation: >-
      The slope cancels, and the mean of $j^2$ is $m(m + 1)/3 = (k^2 - 1)/12$. So the bias is
      $ah^2(k^2 - 1)/12$, and its square grows like $k^4$.
    mistakes:
      - id: one-side-only
        answer: a h^2 (k^2 - 1)/24
        advice: There are neighbours on both sides of $x_0$, and their curvature terms add.
      - id: sum-not-mean
        answer: a h^2 k (k^2 - 1)/12
        advice: The neighbours' misses are averaged, not added.
      - id: unsquared-spacing
        answer: a h (k^2 - 1)/12
        advice: The miss at a neighbour goes with the square of its distance.
solution: |
  The prediction is the neighbours' mean true value plus the mean of $k$ noise terms. So the
  expected squared error is

  $$\sigma^2 + \left(\frac{1}{k}\sum_j f_j - t\right)^2 + \frac{\sigma^2}{k}.$$

  With evenly spaced neighbours on both sides, a slope causes no bias. Curvature does: for $ax^2$ it
  is $ah^2(k^2 - 1)/12$. Variance falls like $1/k$ while squared bias grows like $k^4$, so the best
  $k$ is larger when the noise is loud or the rows are dense.

  The catch: at the edge of the data all the neighbours lie on one side. The slope no longer
  cancels, and the bias is much larger.
