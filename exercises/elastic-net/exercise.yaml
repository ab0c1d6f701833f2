id: elastic-net
kind: exercise
title: The elastic net
topic: lasso
level: 3
order: 3
statement: |
  Given two copies of a column, the lasso does not care how their weight is shared. The elastic net
  adds a squared penalty, which makes the minimum unique and the shares equal. It minimizes

  $$\|y - Xw - b\|^2 + \lambda_1 \|w\|_1 + \lambda_2 \|w\|^2.$$

  The loss is the plain sum of squares, and the intercept $b$ is not penalized.
parts:
  - id: code
    kind: code
    points: 5
    functions: [elastic_net_fit]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `elastic_net_fit(X, y, lam1, lam2)`, which returns the pair `(w, b)`, with `w` of shape
      `(p,)`.

      - `X` has shape `(n, p)` and `y` has shape `(n,)`. Either may hold integers, and `p > n` is
        allowed.
      - Either penalty may be zero, but not both. With `lam2 = 0`, the centred `X` has full column
        rank.
      - If you use coordinate descent, sweep until no weight moves by more than `1e-8`.
      - Do not standardize the columns, do not rescale the result, and do not change the arguments.
    hints:
      - >-
        Centre the data, fix every weight but $w_j$, and collect the terms in $w_j^2$, in $w_j$ and
        in $|w_j|$.
      - >-
        With $r$ the residual that leaves column $j$ out, $w_j$ pays
        $(\|x_j\|^2 + \lambda_2) w_j^2 - 2 w_j x_j^\top r + \lambda_1 |w_j|$.
      - >-
        The threshold is the lasso's, $\lambda_1/2$. Only the divisor of the update changes.
    examples: |
      x = np.array([-5.0, -5.0, 5.0, 5.0])  # squared length 100
      X = np.column_stack([x, x])

      w, b = elastic_net_fit(X, x + 3, 20.0, 20.0)  # the two copies share the weight equally
      assert np.allclose(w, [9 / 22, 9 / 22], atol=1e-4) and np.isclose(b, 3.0, atol=1e-4)
