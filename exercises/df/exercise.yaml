id: df
kind: exercise
title: Effective degrees of freedom of ridge
topic: capacity
level: 2
order: 2
statement: |
  Counting weights overstates how flexible a penalized fit is. When the fitted values are
  $\hat y = Sy$, a better count is the trace of $S$: the effective degrees of freedom.

  Here the fit is ridge regression, which minimizes $\|y - Xw\|^2 + \lambda \|w\|^2$. With an
  intercept it minimizes $\|y - Xw - b\|^2 + \lambda \|w\|^2$, and $b$ is not penalized.
parts:
  - id: code
    kind: code
    points: 5
    functions: [effective_df]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `effective_df(X, lam, intercept=False)`, which returns the trace of $S$ as a number.

      - `X` has shape `(n, p)` and may hold integers. By default it is used as given, uncentred.
      - With `intercept=True`, the fit has an intercept, which counts too.
      - With `lam > 0`, any `X` must work, even with `p > n`. `lam = 0` is used only where the fit
        has full column rank.
      - Do not standardize the columns, and do not change the arguments.
    hints:
      - Write the ridge weights as a matrix times $y$. Multiplying by $X$ then gives $S$.
      - >-
        Put $X = UDV^\top$ into $S = X(X^\top X + \lambda I)^{-1}X^\top$. Each singular direction
        keeps a share between 0 and 1, and the trace adds the shares up.
      - >-
        A direction with singular value $d$ keeps $d^2/(d^2 + \lambda)$. A free intercept is kept
        whole, and leaves only the centred columns to be shrunk.
    examples: |
      X = np.array([[3.0, 0.0], [0.0, 1.0], [0.0, 0.0]])
      assert np.isclose(effective_df(X, 0.0), 2.0)  # no penalty: one for each column
      assert np.isclose(effective_df(X, 1.0), 1.4)

      months = np.array([[1], [3], [5], [7], [9], [11]])
      assert np.isclose(effective_df(months, 70.0, intercept=True), 1.5)
