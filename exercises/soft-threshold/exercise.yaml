id: soft-threshold
kind: exercise
title: Soft-thresholding, and the lasso on orthonormal columns
topic: lasso
level: 1
order: 1
statement: |
  Soft-thresholding moves a number a distance $t$ toward zero, and stops at zero. That stop is
  where the lasso's exact zeros come from. The lasso minimizes

  $$\|y - Xw\|^2 + \lambda \|w\|_1,$$

  with the plain sum of squares and no intercept. When $X^\top X = I$, the problem falls apart into
  one small problem for each weight.
parts:
  - id: code
    kind: code
    points: 5
    functions: [soft_threshold, lasso_orthonormal]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `soft_threshold(z, t)`, which moves each entry of `z` by `t` toward zero, stopping there.

      - `z` is a plain number or an array of any shape, integer or float. The result has its shape.
      - `t` is a number, with `t >= 0`.

      Then write `lasso_orthonormal(X, y, lam)`, which returns the lasso's `w`, of shape `(p,)`.

      - `X` has shape `(n, p)` and orthonormal columns. `y` has shape `(n,)`, and `lam >= 0`.
      - Nothing is centred or scaled. Neither function may change its arguments.
    hints:
      - Treat the size and the sign of an entry separately. Only the size shrinks.
      - >-
        Expand the loss with $X^\top X = I$ and $z = X^\top y$. Up to a constant, weight $j$ pays
        $(w_j - z_j)^2 + \lambda |w_j|$.
      - >-
        For a positive $w_j$, set the derivative $2(w_j - z_j) + \lambda$ to zero. How far does
        $w_j$ end up from $z_j$? That distance is the threshold.
    examples: |
      assert np.allclose(soft_threshold(np.array([3.0, 0.8, -1.5]), 1.0), [2.0, 0.0, -0.5])
      assert np.isclose(soft_threshold(-4, 1.5), -2.5)

      X = np.array([[0.6, 0.0], [0.8, 0.0], [0.0, 1.0]])
      y = np.array([3.0, 4.0, 0.5])  # least squares gives the weights 5 and 0.5
      assert np.allclose(lasso_orthonormal(X, y, 2.0), [4.0, 0.0])
