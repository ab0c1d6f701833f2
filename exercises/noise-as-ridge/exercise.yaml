id: noise-as-ridge
kind: exercise
title: Input noise and dropout as ridge penalties
topic: regularizers
level: 3
order: 2
statement: |
  Corrupt the inputs of a linear model at random, in a way that leaves each entry's mean unchanged.
  The expected sum of squares is then the clean one plus the variance of the predictions, and that
  variance is a penalty on the weights. There is no intercept here, and nothing is centred. The
  corruption is independent from entry to entry, and is of two kinds.

  - **Input noise** adds noise of mean 0 and standard deviation $s$ to each entry of $X$.
  - **Dropout** keeps each entry with probability $q$ and divides it by $q$. Otherwise the entry
    becomes zero.
parts:
  - id: code
    kind: code
    points: 5
    functions: [noisy_input_fit, dropout_rss, dropout_fit]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write three functions. All are exact, so draw no random numbers.

      - `noisy_input_fit(X, y, s)` returns the `w` that minimizes the expected sum of squares under
        input noise.
      - `dropout_rss(X, y, w, keep)` returns the expected sum of squares of the weights `w` under
        dropout with $q$ = `keep`.
      - `dropout_fit(X, y, keep)` returns the `w` that minimizes that expectation.

      `X` has shape `(n, p)` and no column of zeros, `y` has shape `(n,)`, and `w` has shape `(p,)`.
      Any may hold integers. `s >= 0` and `0 < keep <= 1`. With `s = 0` or `keep = 1`, `X` has full
      column rank; otherwise `p > n` is allowed. Do not change the arguments.
    hints:
      - >-
        For one row, the expected squared error is the squared error of the mean prediction plus the
        prediction's variance. Independent entries' variances add.
      - >-
        A noisy entry has variance $s^2$. A dropped-out entry $x$ has variance $x^2 (1 - q)/q$.
        Multiply by $w_j^2$, and sum over all the rows.
      - >-
        Both penalties have the form $\sum_j \lambda_j w_j^2$, so add the $\lambda_j$ to the
        diagonal of $X^\top X$ and solve. Under dropout, each column has its own.
    examples: |
      X, y = np.array([[1.0], [1.0], [1.0], [1.0]]), np.array([2.0, 2.0, 2.0, 2.0])

      assert np.allclose(noisy_input_fit(X, y, 0.5), [1.6])
      assert np.isclose(dropout_rss(X, y, np.array([2.0]), 0.8), 4.0)  # though the clean fit is perfect
      assert np.allclose(dropout_fit(X, y, 0.8), [1.6])
