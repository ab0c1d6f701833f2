id: svd-path
kind: exercise
title: The whole ridge path from one SVD
topic: ridge
level: 2
order: 2
statement: |
  Tuning ridge means fitting it at many penalties. Each fit minimizes
  $\|y - Xw - b\|^2 + \lambda \|w\|^2$, with the intercept $b$ not penalized.

  The costly part of the work does not depend on $\lambda$. Once the centred design is factored as
  $UDV^\top$, each further penalty only rescales the singular directions.
parts:
  - id: code
    kind: code
    points: 5
    functions: [ridge_path]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `ridge_path(X, y, lams)`, which returns the pair `(W, b)`. Row `i` of `W` and entry `i`
      of `b` are the fit at `lams[i]`.

      - `X` has shape `(n, p)`, `y` has shape `(n,)` and `lams` has shape `(m,)`. Any of them may
        hold integers. `W` has shape `(m, p)` and `b` has shape `(m,)`.
      - The penalties come in any order. With positive ones, any `X` must work, even with `p > n`.
        Zero is used only where the centred `X` has full column rank.
      - Do not standardize the columns, and do not change the arguments.

      Aim for one call to `np.linalg.svd`. The checks look only at the results.
    hints:
      - >-
        Centre first. Then put $X_c = UDV^\top$ into $(X_c^\top X_c + \lambda I)^{-1} X_c^\top y$
        and cancel what you can.
      - >-
        Least squares divides $u_j^\top y$ by $d_j$ to get the weight along $v_j$. Ridge keeps the
        share $d_j^2/(d_j^2 + \lambda)$ of that.
      - >-
        Use `full_matrices=False`. Then `d / (d**2 + lams[:, None])` has one row of factors for each
        penalty, and never divides by a zero $d_j$. NumPy returns $V^\top$, not $V$.
    examples: |
      X = np.array([[0.0], [1.0], [2.0]])
      y = np.array([1.0, 3.0, 5.0])

      W, b = ridge_path(X, y, np.array([0.0, 2.0, 6.0]))
      assert np.allclose(W, [[2.0], [1.0], [0.5]])
      assert np.allclose(b, [1.0, 2.0, 2.5])
