id: nested-cv
kind: exercise
title: Nested cross-validation
topic: cross-validation
level: 3
order: 5
statement: |
  The lowest score on a cross-validation curve was picked for being low, so it flatters the winner.
  Nested cross-validation scores the whole procedure instead. For each outer fold, it tunes the
  penalty on the other rows, refits on all of those rows, and only then looks at the fold.

  The model is ridge regression, which minimizes $\|y - Xw - b\|^2 + \lambda \|w\|^2$ with the
  intercept $b$ not penalized. Nothing is standardized.
parts:
  - id: code
    kind: code
    points: 5
    functions: [choose_lambda, nested_cv]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `choose_lambda(X, y, lams, k)`, which returns the penalty in `lams` with the least total
      squared error in `k`-fold cross-validation. Do not shuffle: row `i` of the arrays that it is
      given goes to fold `i % k`.

      Then write `nested_cv(X, y, lams, folds, k)`, which returns the pair `(errors, chosen)`: two
      arrays with an entry for each outer fold.

      - `folds` is a list of integer arrays, the rows held out in each outer fold.
      - `chosen[j]` is what `choose_lambda` picks, with `k` inner folds, from the rows outside fold
        `j` in their original order.
      - `errors[j]` is the mean squared error on fold `j` of the refit with that penalty.

      `X` has shape `(n, p)` and `y` has shape `(n,)`; either may hold integers. The array `lams` is
      positive and in any order. Do not change the arguments.
    hints:
      - >-
        Write one helper that fits ridge on some rows and returns its squared errors on others. Both
        loops need it.
      - >-
        In the outer loop, cut out the training rows first and hand only those to `choose_lambda`.
        It then cannot see the fold.
      - >-
        `np.delete(X, fold, axis=0)` keeps the remaining rows in order. After the choice, fit once
        more on all of them, and score that fit on `X[fold]`.
    examples: |
      X = np.arange(8.0)[:, None]
      lams = np.array([1e-6, 1e6])
      assert choose_lambda(X, 2 * X[:, 0], lams, 2) == 1e-6  # a clean line needs no penalty

      y = np.array([0.0, 1.0, 2.0, 3.0, 1.0, -1.0, -1.0, 1.0])  # a line, and then noise
      errors, chosen = nested_cv(X, y, lams, [np.arange(4), np.arange(4, 8)], 2)
      assert np.allclose(chosen, [1e6, 1e-6])
      assert np.allclose(errors, [3.5, 32.5], atol=1e-3)
