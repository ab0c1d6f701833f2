id: importance-weights
kind: exercise
title: Importance weights and weighted least squares
topic: shift
level: 2
order: 2
statement: |
  Under covariate shift the inputs are distributed differently in use than in training, while the
  rule from input to target stays the same. Weighting each training row by
  $p_{\mathrm{target}}(x)/p_{\mathrm{train}}(x)$ makes the training loss estimate the loss in use.

  Neither density is needed. Pool the training rows with unlabelled target rows, and train a
  classifier to tell them apart. By Bayes' rule, its odds that a row is a target row are the density
  ratio times the ratio of the two samples' sizes.
parts:
  - id: code
    kind: code
    points: 5
    functions: [importance_weights, weighted_fit]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `importance_weights(probabilities, n_train, n_target)`, which returns the density ratio
      of each row, neither normalized nor clipped.

      - `probabilities` has shape `(n,)`. It holds the classifier's probability that each row is a
        target row, from 0 up to but not including 1.
      - The classifier saw `n_train` training rows and `n_target` target rows.

      Then write `weighted_fit(X, y, weights)`, which returns the pair `(w, b)` that minimizes
      $\sum_i c_i (y_i - x_i^\top w - b)^2$, where $c_i$ is `weights[i]`.

      - `X` has shape `(n, p)`, and `w` has shape `(p,)`. Any array may hold integers.
      - No weight is negative, some may be zero, and the minimum is unique.

      Do not change the arguments.
    hints:
      - >-
        Turn each probability into odds. Then ask what the odds would be with no shift at all: the
        weight there must come out as 1.
      - >-
        A row with weight 3 should act just like three copies of that row, in the intercept as well
        as in the slopes.
      - >-
        Add a column of ones, multiply each row and its target by the square root of its weight, and
        use ordinary least squares.
    examples: |
      assert np.allclose(importance_weights(np.array([0.5, 0.8]), 100, 100), [1.0, 4.0])
      assert np.allclose(importance_weights(np.array([0.75]), 100, 300), [1.0])  # no shift

      X, y = np.array([[0.0], [0.0], [1.0]]), np.array([0.0, 4.0, 5.0])
      w, b = weighted_fit(X, y, np.array([3.0, 1.0, 2.0]))
      assert np.allclose(w, [4.0]) and np.isclose(b, 1.0)
