id: drill-07
kind: drill
title: Early stopping against ridge
topic: regularizers
level: 2
order: 7
statement: |
  Gradient descent starts from $w = 0$ and runs on $\frac{1}{2}\|y - Xw\|^2$, with no intercept. It
  takes $t = << t >>$ steps of size $\eta = << eta >>$. The **squared** singular values of $X$ are
  $d^2 = << d2 >>$.

  Along each singular direction, a method's *filter* is its coefficient divided by the least-squares
  coefficient.
inputs:
  eta: 0.01
  t: 100
  d2: [10, 1, 0.1]
  lam: 1
draw:
  eta: pick([0.02, 0.05, 0.1])
  t: pick([2, 4, 5, 10, 20])
  d2: '[pick([5, 6, 8]), pick([1, 2, 3]), pick([0.1, 0.2, 0.5])]'
  lam: round(1 / (eta * t), 6)
let:
  stopped: '[1 - (1 - eta * s)**t for s in d2]'
  shrunk: '[s / (s + lam) for s in d2]'
  halfway: (1 - 2**(-1 / t)) / eta
require:
  - max(stopped) < 0.99999
parts:
  - id: descent
    kind: number
    prompt: What are gradient descent's filters when it stops? List them in the order of $d^2$.
    quantity: descent filter; GD; f; 1 - (1 - eta d^2)^t
    labels: d^2 = << d2 >>
    key: stopped
    hints:
      - Along one direction, track the distance that is still left to the least-squares coefficient.
      - >-
        Every step multiplies that distance by $1 - \eta d^2$. At the start, the whole distance is
        left.
    explanation: >-
      After $t$ steps the filter is $1 - (1 - \eta d^2)^t$. Strong directions are fitted first.
    mistakes:
      - id: fraction-left
        answer: '[(1 - eta * s)**t for s in d2]'
        advice: >-
          These are the fractions still to be fitted. A strong direction should be the nearest to
          complete.
      - id: unhalved-loss
        answer: '[1 - (1 - 2 * eta * s)**t for s in d2]'
        advice: The one half in front of the loss cancels the 2 in its gradient.
      - id: continuous-time
        answer: '[1 - exp(-eta * s * t) for s in d2]'
        advice: The exponential is the limit for tiny steps. Use the exact factor for each step.
      - id: constant-gradient
        answer: '[eta * s * t for s in d2]'
        advice: >-
          The steps are not all the same length: the gradient shrinks as the fit gets closer.
  - id: ridge
    kind: number
    prompt: >-
      What are the filters of ridge, $\|y - Xw\|^2 + \lambda\|w\|^2$, at
      $\lambda = 1/(\eta t) = << lam >>$? Use the same order.
    quantity: ridge filter; ridge; f; d^2/(d^2 + lambda)
    labels: d^2 = << d2 >>
    key: shrunk
    hints:
      - Least squares divides by $d^2$ along each direction. Ridge adds its penalty to that divisor.
    explanation: >-
      Ridge keeps $d^2/(d^2 + \lambda)$. The two filters agree best in weak directions, where both
      are close to $\eta t d^2$.
    mistakes:
      - id: fraction-removed
        answer: '[lam / (s + lam) for s in d2]'
        advice: These are the fractions that ridge removes.
      - id: squared-twice
        answer: '[s**2 / (s**2 + lam) for s in d2]'
        advice: The values given are already squared, so do not square them again.
      - id: same-as-descent
        answer: stopped
        advice: The two methods have filters of a similar shape, but not the same formula.
  - id: halfway
    kind: number
    prompt: >-
      Now match the methods another way. Which $\lambda$ makes both filters equal exactly $1/2$ at
      the same value of $d^2$? That value is below $1/\eta$, and need not be one of those listed.
    quantity: lambda; penalty; d^2
    key: halfway
    hints:
      - At which $d^2$ does ridge keep exactly half?
      - Put that $d^2$ into gradient descent's filter, set it to one half, and take a $t$-th root.
    explanation: >-
      Ridge keeps half at $d^2 = \lambda$, so $(1 - \eta\lambda)^t = 1/2$ and
      $\lambda = (1 - 2^{-1/t})/\eta$.
    mistakes:
      - id: many-steps-limit
        answer: log(2) / (eta * t)
        advice: >-
          This is the limit for many steps. Solve the equation exactly, without replacing the power
          by an exponential.
      - id: weak-direction-rule
        answer: 1 / (eta * t)
        advice: That rule matches the filters where $d^2$ is tiny, not where they are one half.
solution: |
  1. Each step leaves the fractions $1 - \eta d^2 = << [1 - eta * s for s in d2] >>$ of the
     remaining distance. After << t >> steps, the filters $1 - (1 - \eta d^2)^{<< t >>}$ are
     << [sig(f, 5) for f in stopped] >>.
  2. Ridge keeps $d^2/(d^2 + << lam >>)$, that is << [sig(f, 4) for f in shrunk] >>.
  3. Both are one half at
     $d^2 = \lambda = (1 - 2^{-1/<< t >>})/<< eta >> = << sig(halfway, 4) >>$. The approximation
     $\ln 2/(\eta t)$ gives << sig(log(2) / (eta * t), 4) >>.

  Both methods hold back the weak directions most. No single $\lambda$ matches them everywhere, so
  early stopping resembles ridge without being ridge.
