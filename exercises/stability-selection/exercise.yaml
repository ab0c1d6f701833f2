id: stability-selection
kind: exercise
title: Stability selection
topic: lasso
level: 3
order: 4
statement: |
  Among correlated columns, noise decides which ones the lasso keeps, so a single list of survivors
  says little. Stability selection refits the lasso on many subsamples of the rows, and reports how
  often each column survives.

  Every fit minimizes $\|y - Xw - b\|^2 + \lambda \|w\|_1$ over the rows of its subsample, with its
  own unpenalized intercept $b$. A column is selected when its weight is not zero.
parts:
  - id: code
    kind: code
    points: 5
    functions: [selection_frequencies, stable_features]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `selection_frequencies(X, y, lam, subsamples)`, which returns the share of the
      subsamples that select each column, with shape `(p,)`.

      - `X` has shape `(n, p)` and `y` has shape `(n,)`. Each row of the integer array `subsamples`
        holds the row numbers of one subsample.
      - Every fit uses `lam` as given, and nothing is standardized. Count a weight as zero when its
        size is below `1e-6`.

      Then write `stable_features(frequencies, threshold)`, which returns the numbers of the columns
      whose frequency is at least `threshold`, in increasing order. There may be none.

      Neither function may change its arguments.
    hints:
      - >-
        You need a lasso solver with an intercept. If you have written `lasso_fit` above, call it.
      - >-
        For each subsample, fit on `X[rows]` and `y[rows]`, and keep only a yes or no for each
        column. Negative weights count too.
      - >-
        Stack the yes-or-no rows and average down the columns. `np.flatnonzero` turns a mask into
        column numbers.
    examples: |
      X = np.array([[0.0, 0.0], [2.0, 0.0], [0.0, 2.0], [4.0, 0.0]])
      y = np.array([0.0, 2.0, -2.0, 4.0])
      subsamples = np.array([[0, 1], [0, 2], [0, 3], [1, 3]])
      assert np.allclose(selection_frequencies(X, y, 1.0, subsamples), [0.75, 0.25])

      assert list(stable_features(np.array([0.9, 0.2, 0.6]), 0.6)) == [0, 2]
