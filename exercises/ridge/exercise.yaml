id: ridge
kind: exercise
title: Ridge regression with an intercept
topic: ridge
level: 2
statement: |
  Ridge regression finds the weights $w$ and the intercept $b$ that minimize

  $$\|y - Xw - b\|^2 + \lambda \|w\|^2.$$

  The loss is the plain sum of squares, and $b$ is not penalized.
parts:
  - id: code
    kind: code
    points: 5
    functions: [ridge_fit]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `ridge_fit(X, y, lam)`, which returns the pair `(w, b)`.

      - `X` has shape `(n, p)` and `y` has shape `(n,)`. Either may hold integers.
      - `w` has shape `(p,)`, and `b` is a number.
      - With `lam > 0`, any `X` must work, even with `p > n`. `lam = 0` is used only where the
        centred `X` has full column rank.
      - Do not standardize the columns, and do not change the arguments.
    hints:
      - Suppose that you knew $w$. Which $b$ would then be best?
      - >-
        The best $b$ makes the residuals average zero. Put it back into the loss, and what is left
        is a ridge problem with no intercept, on centred data.
      - >-
        With centred $X_c$ and $y_c$, solve $(X_c^\top X_c + \lambda I) w = X_c^\top y_c$. Then get
        $b$ from $w$ and the means.
    examples: |
      X = np.array([[0.0], [1.0], [2.0]])
      y = np.array([1.0, 3.0, 5.0])

      w, b = ridge_fit(X, y, 0.0)  # no penalty: the line through the points
      assert np.allclose(w, [2.0]) and np.isclose(b, 1.0)

      w, b = ridge_fit(X, y, 2.0)  # the slope halves, and the line still passes through the means
      assert np.allclose(w, [1.0]) and np.isclose(b, 2.0)
