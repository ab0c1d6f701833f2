id: card-13
kind: card
title: Early stopping as a filter
topic: regularizers
level: 2
order: 13
tags: [rotate-by-the-svd, unroll-the-recursion]
statement: |
  Gradient descent starts from $w = 0$ and takes steps of size $\eta > 0$ on the loss
  $\frac{1}{2}\|y - Xw\|^2$. There is no penalty and no intercept.

  Follow one singular direction of $X$. It has unit vectors $u$ and $v$ and a singular value
  $s > 0$, so that $Xv = su$ and $X^\top u = sv$. Let $z = u^\top y$.
symbols:
  X: matrix n p
  y: vector n
  w: vector p
  eta: positive
  s: positive
  z: real
  a: real
  t: integer
parts:
  - id: update
    kind: expression
    prompt: The current weights are $w$. Write the weights after one more step.
    quantity: w_new; new weights; w_{t+1}; w_{k+1}; w'; w^+; w_1
    key: w - eta X'(X w - y)
    use: [w, eta, X, y]
    hints:
      - >-
        A step subtracts $\eta$ times the gradient. The half in the loss cancels the 2 from the
        square.
    explanation: The gradient is $X^\top(Xw - y)$, so a step adds $\eta X^\top$ times the residual.
    mistakes:
      - id: wrong-direction
        answer: w + eta X'(X w - y)
        advice: This climbs the loss. Descent moves against the gradient.
      - id: unhalved-loss
        answer: w - 2 eta X'(X w - y)
        advice: The one half in front of the loss cancels the 2 in its gradient.
      - id: gave-step
        answer: '-eta X''(X w - y)'
        advice: This is the change in the weights. Add it to where they were.
  - id: direction
    kind: expression
    prompt: >-
      The current coefficient along the direction is $a = v^\top w$. Write its value after one more
      step.
    quantity: a_new; new coefficient; a_{t+1}; a_{k+1}; a'; a^+; a_1
    key: a + eta s (z - s a)
    use: [a, eta, s, z]
    hints:
      - Multiply the update on the left by $v^\top$.
      - Use $v^\top X^\top = su^\top$ and $u^\top X = sv^\top$.
    explanation: The new coefficient is $(1 - \eta s^2)a + \eta sz$. No other direction enters.
    mistakes:
      - id: unsquared-singular-value
        answer: a + eta (z - s a)
        advice: The residual passes through $X^\top$, which stretches this direction once more.
      - id: wrong-direction
        answer: a - eta s (z - s a)
        advice: A coefficient that is too small should grow.
  - id: coefficient
    kind: expression
    prompt: Write the coefficient along the direction after $t$ steps from zero, in closed form.
    quantity: a_t; coefficient; v'w_t; w_t
    key: (z/s) (1 - (1 - eta s^2)^t)
    use: [z, s, eta, t]
    without: [sum]
    hints:
      - Find the value that a step leaves unchanged. Then track the distance from it.
      - Each step multiplies that distance by the same factor.
    explanation: >-
      The fixed point is the least-squares coefficient $z/s$, and each step multiplies the distance
      to it by $1 - \eta s^2$.
    mistakes:
      - id: fraction-left
        answer: (z/s) (1 - eta s^2)^t
        advice: This is the distance still to go. After no steps, the coefficient must be zero.
      - id: fitted-value
        answer: z (1 - (1 - eta s^2)^t)
        advice: >-
          That is the fitted vector's component along $u$. The weight is what $X$ stretches into it.
      - id: continuous-time
        answer: (z/s) (1 - exp(-eta s^2 t))
        advice: The exponential is the limit for tiny steps. Use the exact factor for each step.
  - id: stability
    kind: expression
    prompt: >-
      Suppose that $z \ne 0$. The coefficient converges if and only if $\eta$ is below a certain
      value. Write that value.
    quantity: eta; step size; limit; threshold; eta_crit
    bound: upper
    key: 2/s^2
    use: [s]
    hints:
      - A power tends to zero when its base lies strictly between $-1$ and 1.
    explanation: >-
      The condition $|1 - \eta s^2| < 1$ gives $\eta < 2/s^2$. The largest singular value sets the
      limit for the whole problem.
    mistakes:
      - id: no-overshoot
        answer: 1/s^2
        advice: Above this the coefficient overshoots, but for a while the swings still die away.
      - id: unsquared-singular-value
        answer: 2/s
        advice: >-
          The curvature of the loss is an eigenvalue of $X^\top X$, not a singular value of $X$.
  - id: penalty
    kind: expression
    prompt: >-
      Ridge, which minimizes $\|y - Xw\|^2 + \lambda\|w\|^2$, has the coefficient
      $sz/(s^2 + \lambda)$. For which $\lambda$ does the ratio of that to descent's coefficient
      after $t$ steps tend to 1 as $s \to 0$?
    quantity: lambda; ridge penalty
    key: 1/(eta t)
    use: [eta, t]
    hints:
      - For small $x$, $(1 - x)^t \approx 1 - tx$.
      - Keep only the term of lowest order in $s$ in each coefficient.
    explanation: >-
      In weak directions descent gives about $\eta tsz$ and ridge about $sz/\lambda$, so
      $\lambda = 1/(\eta t)$. Training longer is like penalizing less.
    mistakes:
      - id: inverted-ratio
        answer: eta t
        advice: More steps fit the data more closely, which is like a smaller penalty.
      - id: halfway-rule
        answer: log(2)/(eta t)
        advice: >-
          That matches the methods, for many steps, where each keeps one half. Here they are matched
          in the weakest directions.
      - id: unhalved-loss
        answer: 1/(2 eta t)
        advice: The one half in front of the loss cancels the 2 in its gradient.
chain:
  start: z/s - (a + eta s (z - s a))
  goal: (1 - eta s^2) (z/s - a)
solution: |
  In the basis of singular vectors, each coefficient moves on its own. A step multiplies its
  distance from least squares by $1 - \eta s^2$. Adding up the directions, with singular values
  $d_j$, the fitted values after $t$ steps are

  $$Xw_t = \sum_j (1 - (1 - \eta d_j^2)^t) u_j u_j^\top y.$$

  Strong directions are fitted within a few steps, and weak ones hardly at all. Ridge's factor
  $d_j^2/(d_j^2 + \lambda)$ has the same shape, and the two agree in weak directions when
  $\lambda = 1/(\eta t)$.

  The catch: descent converges for $\eta d_j^2 < 2$, but its factor stays between 0 and 1 only for
  $\eta d_j^2 \le 1$. And no single $\lambda$ matches it in every direction.
