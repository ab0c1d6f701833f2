id: kfold
kind: exercise
title: K-fold cross-validation
topic: cross-validation
level: 2
order: 1
statement: |
  K-fold cross-validation deals the rows into $K$ folds, and predicts each fold from a fit to all
  the other rows. Every row is then predicted once, by a model that never saw it.

  The model here is ridge regression, which minimizes $\|y - Xw - b\|^2 + \lambda \|w\|^2$ with the
  intercept $b$ not penalized. Nothing is standardized.
parts:
  - id: code
    kind: code
    points: 5
    functions: [kfold_indices, cv_predictions, cv_score]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `kfold_indices(n, k, seed)`, which returns a list of `k` integer arrays: the rows held
      out in each fold.

      - Each of the rows `0` to `n - 1` is in exactly one fold, and the folds' sizes differ by at
        most one. `2 <= k <= n`.
      - The rows are dealt at random, in any way that you like. The same `seed` gives the same
        folds.

      Write `cv_predictions(X, y, lam, folds)`, which returns each row's held-out prediction, with
      shape `(n,)` and in the order of the rows.

      - `X` has shape `(n, p)` and `y` has shape `(n,)`. Either may hold integers. `folds` is a list
        as above.
      - Every fit uses `lam` as given. `lam = 0` is used only where every fit has full rank.

      Write `cv_score(y, predictions, folds)`, which returns the pair `(mse, se)`.

      - `mse` is the mean of all `n` squared errors, so a larger fold counts for more.
      - `se` is the standard deviation of the `k` folds' mean squared errors, with `ddof=1`, divided
        by $\sqrt{k}$.

      None of them may change its arguments.
    hints:
      - >-
        `np.random.default_rng(seed)` makes a generator of your own. Shuffle the row numbers once,
        and then cut them into pieces.
      - >-
        For each fold, the training rows are all the others. Everything learned, the means included,
        must come from those rows alone.
      - >-
        `np.array_split` copes with a remainder, and `np.delete(X, fold, axis=0)` leaves the
        training rows. Write each fold's predictions into `predictions[fold]`, in an array of
        floats.
    examples: |
      folds = kfold_indices(7, 3, 0)
      assert sorted(len(fold) for fold in folds) == [2, 2, 3]
      assert sorted(np.concatenate(folds)) == list(range(7))

      X = np.array([[0.0], [1.0], [2.0], [3.0]])
      y = np.array([0.0, 1.0, 2.0, 5.0])
      folds = [np.array([0, 2]), np.array([1, 3])]
      predictions = cv_predictions(X, y, 0.0, folds)
      assert np.allclose(predictions, [-1.0, 1.0, 3.0, 3.0])
      assert np.allclose(cv_score(y, predictions, folds), (1.5, 0.5))
