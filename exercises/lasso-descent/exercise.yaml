id: lasso-descent
kind: exercise
title: The lasso by coordinate descent
topic: lasso
level: 3
order: 2
statement: |
  The lasso finds the weights $w$ and the intercept $b$ that minimize

  $$\|y - Xw - b\|^2 + \lambda \|w\|_1.$$

  The loss is the plain sum of squares, and $b$ is not penalized. There is no formula for all the
  weights at once, but there is one for a single weight while the others stay fixed. Coordinate
  descent applies it to each weight in turn, sweep after sweep, until nothing moves.
parts:
  - id: code
    kind: code
    points: 5
    functions: [lasso_lambda_max, lasso_fit]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `lasso_lambda_max(X, y)`, which returns the smallest $\lambda$ at which every weight is
      zero.

      Then write `lasso_fit(X, y, lam)`, which returns the pair `(w, b)`, with `w` of shape `(p,)`.

      - `X` has shape `(n, p)` and `y` has shape `(n,)`. Either may hold integers, and `p > n` is
        allowed.
      - `lam > 0`. Sweep until no weight moves by more than `1e-8`.
      - A column may be constant or repeated. Where several `w` minimize the loss, any one will do.
      - Do not standardize the columns, and do not change the arguments.
    hints:
      - >-
        Centre the columns and the targets, and the intercept drops out. Then ask which value of
        $w_j$ is best when all the other weights are fixed.
      - >-
        Let $r$ be the residual with column $j$'s contribution put back. Up to a constant, $w_j$
        pays $\|x_j\|^2 w_j^2 - 2 w_j x_j^\top r + \lambda |w_j|$.
      - >-
        The best $w_j$ is $x_j^\top r$ soft-thresholded at $\lambda/2$, divided by $\|x_j\|^2$. Skip
        a column whose length is zero. For $\lambda_{\max}$, ask when the first sweep from $w = 0$
        moves nothing.
    examples: |
      X = np.array([[0.0, 1.0], [1.0, 0.0], [2.0, 1.0]])
      y = np.array([1.0, 3.0, 5.0])
      assert np.isclose(lasso_lambda_max(X, y), 8.0)

      w, b = lasso_fit(X, y, 4.0)  # half of that: the first slope falls from 2 to 1
      assert np.allclose(w, [1.0, 0.0], atol=1e-4) and np.isclose(b, 2.0, atol=1e-4)
