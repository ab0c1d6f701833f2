id: knn
kind: exercise
title: Nearest neighbours as a linear smoother
topic: bias-variance
level: 2
order: 2
statement: |
  The $k$-nearest-neighbour prediction at a point is the mean target of the $k$ closest training
  rows. Which rows those are depends only on the inputs, so the predictions are $Sy$ for a matrix
  $S$ that never looks at $y$.

  At the training points themselves, each row is its own nearest neighbour. With distinct inputs the
  trace of $S$ is then $n/k$: a method with no weights to count still has degrees of freedom.
parts:
  - id: code
    kind: code
    points: 5
    functions: [knn_smoother, knn_predict]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `knn_smoother(x, x_new, k)`, which returns $S$, of shape `(m, n)`. Row `i` holds $1/k$
      at the `k` training rows nearest to `x_new[i]`, and 0 elsewhere.

      Then write `knn_predict(x, y, x_new, k)`, which returns the predictions, of shape `(m,)`.

      - `x` and `y` have shape `(n,)`, `x_new` has shape `(m,)`, and `1 <= k <= n`. Any array may
        hold integers, and `x` is in no order.
      - Distance is the absolute difference. Of two rows equally far away, the earlier row is taken
        first.
      - Do not change the arguments.
    hints:
      - >-
        `x_new[:, None] - x` is an `(m, n)` table of differences.
      - >-
        Sort each row's positions by distance and keep the first `k`. NumPy's default sort may
        reorder ties, but `kind="stable"` does not.
      - >-
        Start from an array of float zeros and write $1/k$ at the kept positions. The predictions
        are that matrix times `y`.
    examples: |
      x = np.array([0.0, 1.0, 3.0])
      S = knn_smoother(x, x, 2)
      assert np.allclose(S, [[0.5, 0.5, 0], [0.5, 0.5, 0], [0, 0.5, 0.5]])

      y = np.array([2.0, 4.0, 9.0])
      assert np.allclose(knn_predict(x, y, np.array([2.0, 2.5]), 1), [4.0, 9.0])  # 2.0 is a tie
