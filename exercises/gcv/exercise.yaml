id: gcv
kind: exercise
title: Generalized cross-validation
topic: cross-validation
level: 2
order: 3
statement: |
  Ridge regression minimizes $\|y - Xw - b\|^2 + \lambda \|w\|^2$, with the intercept $b$ not
  penalized. Its fitted values are $\hat y = Sy$, and its exact leave-one-out residuals are
  $(y_i - \hat y_i)/(1 - S_{ii})$.

  Generalized cross-validation (GCV) replaces every leverage $S_{ii}$ by the average leverage, and
  then takes the mean square. It needs only the trace of $S$, but can mislead when a few rows have
  far more leverage than the rest.
parts:
  - id: code
    kind: code
    points: 5
    functions: [gcv_score, gcv_choice]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `gcv_score(X, y, lam)`, which returns the GCV estimate of the mean squared error. $S$
      includes the intercept.

      Then write `gcv_choice(X, y, lams)`, which returns the penalty in `lams` with the lowest
      score.

      - `X` has shape `(n, p)` and `y` has shape `(n,)`. Either may hold integers. `lams` is an
        array in any order.
      - With `lam > 0`, any `X` must work, even with `p > n`. `lam = 0` is used only where the
        centred `X` has full column rank and `n > p + 1`.
      - Do not standardize the columns, and do not change the arguments.
    hints:
      - >-
        Once every row has the same divisor, it comes out of the mean. What is left inside?
      - >-
        The score is the training mean squared error divided by $(1 - \mathrm{tr}(S)/n)^2$.
      - >-
        With $d_j$ the singular values of the centred design, the trace is 1 for the intercept plus
        the sum of $d_j^2/(d_j^2 + \lambda)$.
    examples: |
      X = np.array([[0.0], [1.0], [2.0]])
      y = np.array([0.0, 1.0, 0.0])

      assert np.isclose(gcv_score(X, y, 0.0), 2.0)  # the exact leave-one-out error is 3
      assert np.isclose(gcv_score(X, y, 2.0), 8 / 9)
      assert gcv_choice(X, y, np.array([0.0, 2.0, 1.0])) == 2.0
