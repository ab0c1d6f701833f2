id: decomposition
kind: exercise
title: Bias and variance by simulation
topic: bias-variance
level: 2
order: 1
statement: |
  Bias and variance describe a method, not one fit. To see them, replay the world: keep the inputs
  and the true curve, draw new noise, and refit.

  At a new point, the squared bias is the squared gap between the average prediction and the truth.
  The variance is the mean squared gap between the predictions and their own average. Add the
  variance of the noise, and you have the expected squared error there.
parts:
  - id: code
    kind: code
    points: 5
    functions: [simulate_predictions, bias_variance]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `simulate_predictions(X, truth, noise, X_new)`, which returns an array of shape
      `(R, m)`. Row `r` holds the predictions at `X_new` of least squares fitted to the targets
      `truth + noise[r]`.

      - `X` has shape `(n, p)` and full column rank. Use it as given, and add no intercept.
      - `truth` has shape `(n,)`, `noise` has shape `(R, n)` and `X_new` has shape `(m, p)`.

      Then write `bias_variance(predictions, truth_new)`, which returns the pair
      `(bias2, variance)`, each averaged over the `m` new points.

      - `predictions` has shape `(R, m)`, and `truth_new` holds the `m` noiseless values.
      - The variance divides by `R`, so that the two parts add up to the mean squared gap from the
        truth.

      Any array may hold integers. Do not change the arguments.
    hints:
      - >-
        Each row of `predictions` is one replay and each column is one new point. Bias and variance
        belong to a column.
      - >-
        Average down a column before you square its gap from the truth. Average across the columns
        last.
      - >-
        `np.linalg.lstsq` fits many targets at once when they are the columns of a matrix, so no
        loop is needed.
    examples: |
      X = np.ones((2, 1))  # a model that can only predict a constant
      noise = np.array([[1.0, 1.0], [-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0]])
      predictions = simulate_predictions(X, np.array([0.0, 4.0]), noise, X)
      assert np.allclose(predictions, [[3, 3], [1, 1], [2, 2], [2, 2]])

      assert np.allclose(bias_variance(predictions, np.array([0.0, 4.0])), (4.0, 0.5))
