id: card-10
kind: card
title: Why the elastic net groups features
topic: lasso
level: 3
order: 10
tags: [use-convexity, use-the-subgradient, bound-by-cauchy-schwarz]
statement: |
  The elastic net, with no intercept, minimizes

  $$J(w) = \|y - Xw\|^2 + \lambda_1\|w\|_1 + \lambda_2\|w\|^2,$$

  with $\lambda_1 > 0$ and $\lambda_2 > 0$. The design has $n$ rows. Two of its columns are $u$ and
  $v$, and their weights are $a > 0$ and $b > 0$. Show that at the minimum, similar columns get
  similar weights.
symbols:
  u: vector n
  v: vector n
  y: vector n
  r: vector n
  n: integer
  a: positive
  b: positive
  lambda_1: positive
  lambda_2: positive
  rho: probability
parts:
  - id: duplicates
    kind: expression
    prompt: >-
      First let $u = v$, and take any positive weights $a$ and $b$. Replace both by their average.
      By how much does $J$ fall?
    quantity: decrease in J; drop; Delta J; difference
    key: lambda_2 (a - b)^2/2
    use: [a, b, lambda_1, lambda_2]
    hints:
      - The total of the two weights is unchanged. Which terms of $J$ depend only on that total?
      - Compare $a^2 + b^2$ with twice the square of the average.
    explanation: >-
      The fit and the L1 term stay put, and the squared penalty falls by $\lambda_2(a - b)^2/2$. So
      at the minimum, duplicates tie.
    mistakes:
      - id: lasso-indifference
        answer: 0
        advice: That is true of the lasso. The squared penalty does care how a total is divided.
      - id: one-weight-only
        answer: lambda_2 (a - b)^2/4
        advice: Both weights move to the average, and each move counts.
      - id: missing-half
        answer: lambda_2 (a - b)^2
        advice: Each weight moves only half of the distance between them.
  - id: condition
    kind: expression
    prompt: >-
      From now on $u$ and $v$ may differ, and $a$ and $b$ are the weights at the minimum, where the
      residual is $r$. Write $u^\top r$ in terms of $a$ and the penalties.
    quantity: u'r
    key: lambda_1/2 + lambda_2 a
    use: [a, lambda_1, lambda_2]
    hints:
      - Since $a > 0$, the objective is smooth in it. Set the derivative to zero.
    explanation: >-
      The derivative is $-2u^\top r + \lambda_1 + 2\lambda_2 a$, so
      $u^\top r = \lambda_1/2 + \lambda_2 a$.
    mistakes:
      - id: threshold-at-lambda
        answer: lambda_1 + lambda_2 a
        advice: The two squares each bring down a 2, but the absolute value does not.
      - id: forgot-squared-penalty
        answer: lambda_1/2
        advice: That is the lasso's condition. The squared penalty has a slope too.
      - id: halved-penalty
        answer: (lambda_1 + lambda_2 a)/2
        advice: The squared penalty brings down a 2, just as the squared error does.
  - id: difference
    kind: expression
    prompt: Write $a - b$ in terms of the two columns and the residual.
    quantity: a - b; difference
    key: (u - v)'r/lambda_2
    use: [u, v, r, lambda_1, lambda_2]
    hints:
      - The same condition holds for the other column. Subtract one from the other.
    explanation: >-
      The weights share a sign, so the L1 terms cancel and $a - b = (u - v)^\top r/\lambda_2$.
    mistakes:
      - id: kept-two
        answer: (u - v)'r/(2 lambda_2)
        advice: The squared error and the squared penalty both bring down a 2, so it cancels.
      - id: wrong-direction
        answer: (v - u)'r/lambda_2
        advice: The column that agrees more with the residual has the larger weight.
      - id: wrong-penalty
        answer: (u - v)'r/lambda_1
        advice: >-
          The L1 term is the same for both weights. The other penalty is the one that tells them
          apart.
  - id: bound
    kind: expression
    prompt: >-
      Apply the Cauchy-Schwarz inequality to that formula. Then bound the residual's length by
      comparing $J$ at its minimum with $J(0)$. Write the resulting upper bound on $|a - b|$, with
      Euclidean norms.
    quantity: '|a - b|; bound'
    bound: upper
    key: '||y|| ||u - v||/lambda_2'
    use: [u, v, y, lambda_1, lambda_2]
    hints:
      - An inner product is at most the product of the two lengths.
      - The penalties are not negative, so $\|r\|^2 \le J(\hat w) \le J(0)$.
    explanation: >-
      Since $J(0) = \|y\|^2$, the residual is no longer than $y$. So
      $|a - b| \le \|y\|\,\|u - v\|/\lambda_2$.
    mistakes:
      - id: squared-length
        answer: '||y||^2 ||u - v||/lambda_2'
        advice: The objective bounds the squared length of the residual. Take the root.
      - id: kept-two
        answer: '||y|| ||u - v||/(2 lambda_2)'
        advice: The factors of 2 cancelled in the previous step.
      - id: forgot-targets
        answer: '||u - v||/lambda_2'
        advice: The weights grow with the scale of the targets, so the bound must too.
  - id: distance
    kind: expression
    prompt: >-
      Let both columns have mean 0 and variance 1, so that $\|u\|^2 = \|v\|^2 = n$, and let their
      correlation be $\rho = u^\top v/n$. Write $\|u - v\|$.
    quantity: '||u - v||; |u - v|; distance'
    key: sqrt(2 n (1 - rho))
    use: [n, rho]
    hints:
      - Expand the squared length into three inner products.
    explanation: >-
      The squared distance is $n - 2n\rho + n$, so the bound vanishes like $\sqrt{1 - \rho}$ as the
      correlation nears 1.
    mistakes:
      - id: unit-length
        answer: sqrt(2 (1 - rho))
        advice: That is for columns of unit length. A column of unit variance is longer.
      - id: squared-length
        answer: 2 n (1 - rho)
        advice: This is the squared distance.
      - id: missing-two
        answer: sqrt(n (1 - rho))
        advice: There are two squared lengths, and the cross term appears twice.
chain:
  start: a^2 + b^2 - 2 ((a + b)/2)^2
  goal: (a - b)^2/2
solution: |
  The squared penalty makes $J$ strictly convex, so it has one minimum, and duplicates get equal
  weights there. For two positive weights, the conditions for a minimum are

  $$u^\top r = \lambda_1/2 + \lambda_2 a, \quad v^\top r = \lambda_1/2 + \lambda_2 b.$$

  Subtract them, apply Cauchy-Schwarz, and use $\|r\| \le \|y\|$:

  $$|a - b| \le \frac{\|y\|\,\|u - v\|}{\lambda_2}.$$

  For standardized columns, $\|u - v\| = \sqrt{2n(1 - \rho)}$. As $\lambda_2$ falls to zero the
  bound becomes useless, and indeed the lasso makes no such promise.

  The catch: the bound is often quoted without the $\sqrt{n}$. That version is for columns of unit
  length, and can fail for columns of unit variance.
