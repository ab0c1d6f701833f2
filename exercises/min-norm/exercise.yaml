id: min-norm
kind: exercise
title: The minimum-norm fit
topic: double-descent
level: 2
order: 1
statement: |
  With more columns than rows, many weight vectors fit the targets exactly. The shortest of them is
  where gradient descent from zero ends up, and is the limit of ridge as its penalty goes to zero.
  There is no intercept here, and nothing is centred.

  Suppose that the $p$ features are independent standard Gaussians, and that the target is pure
  noise of variance $\sigma^2$. Trained on $n$ rows, this fit has an expected squared error on a new
  row of

  $$\sigma^2 \left(1 + \frac{s}{l - s - 1}\right),$$

  where $s$ is the smaller of $n$ and $p$, and $l$ the larger. It is infinite when they differ by
  one or less.
parts:
  - id: code
    kind: code
    points: 5
    functions: [min_norm_fit, pure_noise_risk]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `min_norm_fit(X, y)`, which returns the shortest `w` among those that minimize
      $\|y - Xw\|^2$, with shape `(p,)`.

      - `X` has shape `(n, p)`: tall, square or wide. `y` has shape `(n,)`. Either may hold
        integers.
      - Rows or columns may be repeated. Each singular value is either above `1e-4` times the
        largest, or zero but for rounding, so any cutoff between those will do.

      Then write `pure_noise_risk(n, p, sigma2)`, which returns the risk above. Use `np.inf` for
      infinity.

      Do not change the arguments.
    hints:
      - >-
        A direction that $X$ cannot see changes no prediction, and only adds length. How much of it
        should $w$ have?
      - >-
        With $X = UDV^\top$, the weight along $v_j$ is $u_j^\top y / d_j$ for each singular value
        that is not zero. The rest get none.
      - >-
        That is the pseudo-inverse. Neither $X^\top X$ nor $XX^\top$ need be invertible, and a small
        fixed penalty is not small beside tiny columns.
    examples: |
      assert np.allclose(min_norm_fit(np.array([[1.0, 2.0]]), np.array([5.0])), [1.0, 2.0])

      X = np.array([[1.0, 1.0], [1.0, 1.0]])  # no exact fit, and many best ones
      assert np.allclose(min_norm_fit(X, np.array([1.0, 3.0])), [1.0, 1.0])

      assert np.isclose(pure_noise_risk(100, 90, 1.0), 11.0)
      assert pure_noise_risk(100, 101, 1.0) == np.inf
