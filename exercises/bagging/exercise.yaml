id: bagging
kind: exercise
title: Bagging nearest neighbours
topic: regularizers
level: 2
order: 3
statement: |
  A bootstrap sample draws $n$ rows from $n$, with replacement, so it misses about a third of them
  and repeats others. Bagging fits a model to each of many such samples and averages the
  predictions. The part of the variance that the fits do not share averages away.

  The model here is $k$-nearest neighbours on one input: the mean target of the $k$ rows at the
  least absolute distance.
parts:
  - id: code
    kind: code
    points: 5
    functions: [bootstrap_samples, bagged_knn]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `bootstrap_samples(n, count, seed)`, which returns an integer array of shape
      `(count, n)`. Each row holds the row numbers of one bootstrap sample, drawn in any way that
      you like. The same `seed` gives the same array.

      Then write `bagged_knn(x, y, x_new, k, samples)`, which returns the bagged predictions, of
      shape `(m,)`.

      - `x` and `y` have shape `(n,)`, `x_new` has shape `(m,)`, and `samples` is an array as above.
        Any may hold integers.
      - A row drawn twice counts as two neighbours. Different rows are never equally far from a new
        point.
      - Do not change the arguments.
    hints:
      - >-
        Make one generator from the seed, and draw all the samples from it. Every row number from 0
        to `n - 1` must be possible.
      - >-
        A sample's training set is `x[rows]` with `y[rows]`. The same row numbers index both.
      - >-
        Predict at all the new points from each sample, stack the results, and average over the
        samples.
    examples: |
      samples = np.asarray(bootstrap_samples(5, 3, 0))
      assert samples.shape == (3, 5) and set(samples.ravel()) <= {0, 1, 2, 3, 4}

      x, y = np.array([0.0, 1.0, 3.0]), np.array([2.0, 4.0, 9.0])
      samples = np.array([[0, 0, 2], [1, 2, 2]])
      assert np.allclose(bagged_knn(x, y, np.array([0.9]), 1, samples), [3.0])
      assert np.allclose(bagged_knn(x, y, np.array([0.9]), 2, samples), [4.25])
