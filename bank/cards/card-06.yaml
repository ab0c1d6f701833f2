id: card-06
kind: card
title: Ridge in closed form and by the SVD
topic: ridge
level: 2
order: 6
tags: [set-the-gradient-to-zero, rotate-by-the-svd, use-the-trace]
statement: |
  Ridge regression, with no intercept, minimizes

  $$J(w) = \|y - Xw\|^2 + \lambda \|w\|^2, \quad \lambda > 0,$$

  where $X$ has $n$ rows and $p$ columns. Solve it, then find what it does to each direction of the
  data. The thin singular value decomposition is $X = UDV^\top$, with singular values
  $d_1, \ldots, d_p$.
symbols:
  X: matrix n p
  y: vector n
  w: vector p
  lambda: positive
  s: positive
  z: real
  d: positive vector p
parts:
  - id: gradient
    kind: expression
    prompt: Write the gradient of $J$ with respect to $w$, as a column vector.
    quantity: gradient of J in w; dJ/dw; dJ(w)/dw; J'(w); J'
    key: 2 X'(X w - y) + 2 lambda w
    use: [X, y, w, lambda]
    hints:
      - Expand the first term as $y^\top y - 2 w^\top X^\top y + w^\top X^\top X w$.
      - >-
        The gradient of $w^\top a$ is $a$. For a symmetric $M$, the gradient of $w^\top M w$ is
        $2Mw$.
    explanation: The squared error contributes $2X^\top(Xw - y)$ and the penalty $2\lambda w$.
    mistakes:
      - id: flipped-residual
        answer: 2 X'(y - X w) + 2 lambda w
        advice: The chain rule brings out a minus sign, since the residual falls as $Xw$ rises.
      - id: halved-penalty
        answer: 2 X'(X w - y) + lambda w
        advice: The penalty is a square too, and has no half in front of it.
      - id: halved-objective
        answer: X'(X w - y) + lambda w
        advice: >-
          This is the gradient of $J/2$. It has the same zero, but it is not the gradient of $J$.
  - id: minimizer
    kind: expression
    prompt: Set the gradient to zero and solve for the minimizer $\hat w$.
    quantity: w_hat; ridge weights; minimizer; beta_hat
    key: (X'X + lambda I)^-1 X'y
    use: [X, y, lambda]
    hints:
      - Gather the terms in $w$ on one side. To factor $w$ out, write $\lambda w$ as $\lambda I w$.
    explanation: >-
      The equations are $(X^\top X + \lambda I)w = X^\top y$. Every eigenvalue of that matrix is at
      least $\lambda$, so it is invertible even when $p > n$, and $J$ has one minimum.
    mistakes:
      - id: ignored-penalty
        answer: (X'X)^-1 X'y
        advice: This is least squares. The penalty's gradient also has a term in $w$.
      - id: subtracted-penalty
        answer: (X'X - lambda I)^-1 X'y
        advice: >-
          With this sign the penalty would reward large weights. Check the signs as you gather
          terms.
      - id: doubled-penalty
        answer: (X'X + 2 lambda I)^-1 X'y
        advice: Both terms of the gradient carry a 2, so it cancels.
  - id: coordinate
    kind: expression
    prompt: >-
      Take one direction, with singular vectors $u$ and $v$ and singular value $s > 0$, so that
      $Xv = su$ and $X^\top u = sv$. Let $z = u^\top y$. Write the ridge coefficient along it,
      $v^\top \hat w$, in terms of $s$, $z$ and $\lambda$.
    quantity: ridge coefficient; v'w_hat; w_v; coordinate
    key: s z/(s^2 + lambda)
    use: [s, z, lambda]
    hints:
      - Multiply the zero-gradient equation on the left by $v^\top$.
      - >-
        Use $v^\top X^\top = s u^\top$ and $u^\top X = s v^\top$. What is left is one equation in
        one unknown.
    explanation: >-
      The equation becomes $(s^2 + \lambda) v^\top \hat w = sz$. Summing over directions gives
      $\hat w = \sum_j v_j d_j (u_j^\top y)/(d_j^2 + \lambda)$.
    mistakes:
      - id: fitted-value
        answer: s^2 z/(s^2 + lambda)
        advice: >-
          That is the fitted vector's component along $u$. The weight is what $X$ stretches into it.
      - id: unsquared-singular-value
        answer: z/(s + lambda)
        advice: The penalty is added to an eigenvalue of $X^\top X$, not to a singular value of $X$.
      - id: lost-singular-value
        answer: z/(s^2 + lambda)
        advice: The right-hand side passes through $X^\top$, which also stretches this direction.
  - id: filter
    kind: expression
    prompt: By what factor does ridge multiply the least-squares coefficient along that direction?
    quantity: ridge shrinkage factor; shrinkage; filter; f
    key: s^2/(s^2 + lambda)
    use: [s, lambda]
    hints:
      - Least squares is the case $\lambda = 0$ of the previous step. Take the ratio.
    explanation: >-
      Least squares gives $z/s$, so the factor is $s^2/(s^2 + \lambda)$. It is smallest where $s$ is
      small, which is where least squares is noisiest.
    mistakes:
      - id: fraction-removed
        answer: lambda/(s^2 + lambda)
        advice: This is the share that is removed. The factor must be 1 when there is no penalty.
      - id: unsquared-singular-value
        answer: s/(s + lambda)
        advice: The penalty is added to an eigenvalue of $X^\top X$, not to a singular value of $X$.
      - id: orthonormal-only
        answer: 1/(1 + lambda)
        advice: >-
          That holds only for a singular value of 1. In general the directions are shrunk unequally.
  - id: df
    kind: expression
    prompt: >-
      Let $n \ge p$. The fitted values are $X\hat w = Sy$. Write the degrees of freedom,
      $\operatorname{tr}(S)$, as a sum over $j$ in terms of the singular values $d_j$ and $\lambda$.
    quantity: df; degrees of freedom; tr(S); trace
    key: sum_j d_j^2/(d_j^2 + lambda) if n >= p
    use: [d, lambda]
    hints:
      - A trace is a sum of eigenvalues. What does $S$ do to the left singular vector $u_j$?
    explanation: >-
      Each $u_j$ is an eigenvector of $S$ with eigenvalue $d_j^2/(d_j^2 + \lambda)$, and $S$ sends
      whatever is orthogonal to them all to zero. The sum falls from the rank of $X$ toward 0 as
      $\lambda$ grows.
    mistakes:
      - id: fraction-removed
        answer: sum_j lambda/(d_j^2 + lambda)
        advice: This grows with the penalty, but a stiffer fit should have fewer degrees of freedom.
      - id: squared-factors
        answer: sum_j d_j^4/(d_j^2 + lambda)^2
        advice: That is $\operatorname{tr}(SS^\top)$, which sets the variance of the fit.
      - id: added-intercept
        answer: 1 + sum_j d_j^2/(d_j^2 + lambda)
        advice: An unpenalized intercept would add one, but this model has none.
chain:
  start: (X'X + lambda I)^-1 X'y
  goal: X'(X X' + lambda I)^-1 y
  quantity: w_hat
  where:
    U: svd_u(X) if n >= p
    d: svd_d(X) if n >= p
    D: diag(d)
    V: svd_v(X) if n >= p
solution: |
  The gradient is $2X^\top(Xw - y) + 2\lambda w$, and $J$ is strictly convex, so its one minimizer
  is

  $$\hat w = (X^\top X + \lambda I)^{-1} X^\top y.$$

  In the basis $V$, the matrix $X^\top X + \lambda I$ is diagonal with entries $d_j^2 + \lambda$, so

  $$\hat w = \sum_j v_j \frac{d_j}{d_j^2 + \lambda} u_j^\top y.$$

  This is least squares with direction $j$ multiplied by $d_j^2/(d_j^2 + \lambda)$. Those factors
  are the eigenvalues of $S$, so $\text{df} = \sum_j d_j^2/(d_j^2 + \lambda)$.

  Since $(X^\top X + \lambda I)X^\top = X^\top(XX^\top + \lambda I)$, the same weights are
  $X^\top(XX^\top + \lambda I)^{-1}y$, which is cheaper when $p > n$.

  The catch: ridge shrinks each singular direction, and the norm. A single coefficient can grow, or
  move away from zero.
