id: fold-preprocessing
kind: exercise
title: Scaling and screening inside the fold
topic: from-scratch
level: 3
order: 1
statement: |
  Anything learned from data is part of the model: the means and scales of the columns, and above
  all the choice of columns. Learn one of those from all the rows, and cross-validation is no longer
  held out. Screening a thousand columns of noise that way makes a target of pure noise look
  predictable.

  The model here has three steps. It standardizes the columns, keeps those most correlated with the
  target, and fits ridge, which minimizes $\|y - Zw - b\|^2 + \lambda \|w\|^2$ with $b$ not
  penalized.
parts:
  - id: code
    kind: code
    points: 5
    functions: [standardize_columns, strongest_columns, screened_cv_predictions]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `standardize_columns(X_train, X_new)`, which returns the pair `(Z_train, Z_new)`. Both
      are shifted and scaled by the means and standard deviations (`ddof=0`) of `X_train`. A column
      that is constant in `X_train` is shifted but not scaled.

      Write `strongest_columns(X, y, keep)`, which returns the numbers of the `keep` columns with
      the largest absolute correlation with `y`, in increasing order of column number. A constant
      column has correlation 0. There are no ties at the cut.

      Write `screened_cv_predictions(X, y, keep, lam, folds)`, which returns each row's held-out
      prediction by the three-step model, with shape `(n,)` and in the order of the rows.

      - `folds` is a list of integer arrays, the rows held out in each fold, and `lam > 0`.
      - Any array may hold integers, and `p > n` is allowed. Do not change the arguments.
    hints:
      - >-
        Imagine that the held-out rows arrive only after the model is finished. Every mean, scale
        and correlation must be known by then.
      - >-
        Once the columns are standardized, their products with `y` rank them just as their
        correlations do. The sign does not matter.
      - >-
        Inside the loop over the folds: split, standardize both parts by the training part, screen
        on the training part, fit ridge on the kept columns, and predict from the same columns of
        the held-out part.
    examples: |
      Z_train, Z_new = standardize_columns(np.array([[0.0, 5.0], [4.0, 5.0]]), np.array([[6.0, 8.0]]))
      assert np.allclose(Z_train, [[-1, 0], [1, 0]]) and np.allclose(Z_new, [[2, 3]])

      # This column is constant too, though rounding leaves its std a little above zero.
      assert np.allclose(standardize_columns(np.full((3, 1), 0.1), np.array([[1.1]]))[1], 1)

      X = np.array([[7.0, 3.0], [7.0, 2.0], [9.0, 1.0], [9.0, 0.0]])
      y = np.array([0.0, 2.0, 4.0, 6.0])
      assert list(strongest_columns(X, y, 1)) == [1]

      folds = [np.array([0, 1]), np.array([2, 3])]
      assert np.allclose(screened_cv_predictions(X, y, 1, 2.0, folds), [2.5, 3.5, 2.5, 3.5])
