id: drill-01
kind: drill
title: Bias and variance of nearest neighbours
topic: bias-variance
level: 1
order: 1
statement: |
  Six training rows sit at the fixed inputs $x = << xs >>$, where the true function takes the values
  $f(x) = << f >>$. Each observed target is $f(x)$ plus independent noise with mean 0 and variance
  $\sigma^2 = << sigma2 >>$.

  You predict at $x_0 = << x0 >>$ by averaging the targets of the $k$ nearest training rows. The row
  at $x_0$ itself is one of them. Give each answer as a list, for $k = << ks >>$ in that order.
inputs:
  xs: [1, 3, 5, 7, 9, 11]
  f: [0.5, 1, 0.5, -0.5, -1, -0.5]
  sigma2: 0.09
  x0: 3
  ks: [1, 3, 5]
draw:
  f: sorted(pick([-2, -1.5, -1, -0.5, 0, 0.5, 1, 1.5, 2, 3, 4], 6), reverse=pick([True, False]))
  sigma2: pick([0.09, 0.15, 0.3, 0.6, 1.5, 3])
  x0: pick([3, 5, 7, 9])
let:
  by_distance: '[v for gap, v in sorted((abs(x - x0), v) for x, v in zip(xs, f))]'
  truth: by_distance[0]
  aim: '[mean(by_distance[:k]) for k in ks]'
  bias2: '[(a - truth)**2 for a in aim]'
  variance: '[sigma2 / k for k in ks]'
  error: '[sigma2 + b + v for b, v in zip(bias2, variance)]'
require:
  - min(bias2[1:]) > 0.001
parts:
  - id: variance
    kind: number
    prompt: What is the variance of the prediction?
    quantity: variance; sigma^2/k
    labels: k = << ks >>
    key: variance
    hints:
      - The inputs are fixed, so the neighbours never change. Only their noise does.
      - The prediction is a constant plus the average of $k$ independent noise terms.
    explanation: >-
      An average of $k$ independent terms of variance $\sigma^2$ has variance $\sigma^2/k$, whatever
      $f$ is.
    mistakes:
      - id: root-k
        title: A square root of K
        answer: '[sigma2 / sqrt(k) for k in ks]'
        advice: The square root of $k$ belongs to the standard deviation, not to the variance.
      - id: one-term-only
        answer: '[sigma2 / k**2 for k in ks]'
        advice: That is one neighbour's share of the variance. All $k$ of them contribute.
      - id: included-new-noise
        answer: '[sigma2 + v for v in variance]'
        advice: >-
          The noise in a new target is part of the error, but not of the prediction's variance.
  - id: bias
    kind: number
    prompt: What is the squared bias of the prediction?
    quantity: squared bias
    labels: k = << ks >>
    key: bias2
    hints:
      - On average the noise cancels, so the prediction aims at the mean of $f$ over the neighbours.
      - Average first, subtract $f(x_0)$, and only then square.
    explanation: >-
      The bias is the neighbours' mean of $f$ minus $f(x_0)$. With $k = 1$ the only neighbour is at
      $x_0$, so there is none.
    mistakes:
      - id: unsquared-bias
        answer: '[a - truth for a in aim]'
        advice: This is the bias itself. It enters the error squared.
      - id: squared-before-averaging
        answer: '[mean([(v - truth)**2 for v in by_distance[:k]]) for k in ks]'
        advice: >-
          The neighbours' misses are averaged before squaring, so a miss above can cancel a miss
          below.
      - id: squared-aim
        answer: '[a**2 for a in aim]'
        advice: Bias is measured from the true value at $x_0$, not from zero.
  - id: error
    kind: number
    prompt: What is the expected squared error on a new observation at $x_0$?
    quantity: new test error; bias^2 + variance + noise
    labels: k = << ks >>
    key: error
    hints:
      - The new observation has noise of its own, which no choice of $k$ can predict.
    explanation: Expected squared error is noise plus squared bias plus variance.
    mistakes:
      - id: forgot-noise
        answer: '[e - sigma2 for e in error]'
        advice: This is the error against the true function. A new observation is noisy too.
      - id: forgot-variance
        answer: '[sigma2 + b for b in bias2]'
        advice: >-
          Noise enters twice: through the new observation, and through the targets that were
          averaged.
      - id: forgot-bias
        answer: '[sigma2 + v for v in variance]'
        advice: >-
          The neighbours' true values differ from the one at $x_0$, and that costs something too.
solution: |
  From nearest to farthest, the rows have true values << by_distance >>, and $f(x_0) = << truth >>$.

  | $k$ | Mean of $f$ | Bias squared | $\sigma^2/k$ | Total with noise |
  |---|---|---|---|---|
  | << ks[0] >> | << sig(aim[0], 4) >> | << sig(bias2[0], 4) >> | << variance[0] >> | << sig(error[0], 4) >> |
  | << ks[1] >> | << sig(aim[1], 4) >> | << sig(bias2[1], 4) >> | << variance[1] >> | << sig(error[1], 4) >> |
  | << ks[2] >> | << sig(aim[2], 4) >> | << sig(bias2[2], 4) >> | << variance[2] >> | << sig(error[2], 4) >> |

  Of these three candidates, $k = << min(zip(error, ks))[1] >>$ does best at this point. More
  neighbours always cut the variance. What they do to the bias depends on how $f$ bends around
  $x_0$.
