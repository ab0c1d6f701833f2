id: estimator
kind: exercise
title: An estimator with fit and predict
topic: from-scratch
level: 2
order: 2
statement: |
  A library's estimator has two phases. `fit` learns everything from the training rows, and stores
  it in attributes that end in an underscore. `predict` only applies what was stored, so a row's
  prediction does not depend on the other rows that come with it.

  This one standardizes each column to get $Z$, and then minimizes
  $\|y - Zw - b\|^2 + \lambda \|w\|^2$.
parts:
  - id: code
    kind: code
    points: 5
    functions: [ScaledRidge]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Complete the class `ScaledRidge(lam)`.

      - `fit(X, y)` returns the estimator itself. It stores the columns' means in `mean_`, their
        standard deviations (with divisor $n$) in `scale_`, $w$ in `coef_` and $b$ in `intercept_`.
        A constant column gets the scale 1.
      - `predict(X)` returns the predictions for new rows. Before any fit, it raises `RuntimeError`.
      - A second `fit` forgets the first, and two estimators share nothing.

      `X` has shape `(n, p)`, `y` has shape `(n,)`, and `lam > 0`. Do not change the arguments.
    hints:
      - The columns of $Z$ have mean zero. What does that make $b$?
      - Solve $(Z^\top Z + \lambda I) w = Z^\top y$, and store all four results on `self`.
      - >-
        `predict` standardizes with `self.mean_` and `self.scale_`. `hasattr(self, "coef_")` tells
        whether there has been a fit.
    examples: |
      model = ScaledRidge(2.0).fit(np.array([[0.0], [4.0]]), np.array([1.0, 5.0]))
      assert np.allclose(model.scale_, [2]) and np.allclose(model.coef_, [1])
      assert np.allclose(model.predict(np.array([[6.0]])), [5])
