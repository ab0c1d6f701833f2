id: legendre
kind: exercise
title: Legendre features and polynomial fits
topic: overfitting
level: 1
order: 1
statement: |
  On $[0, 1]$ the powers $x^8$ and $x^9$ look almost alike, so a fit on raw powers soon drowns in
  rounding error. Legendre polynomials span the same curves with columns that are nearly orthogonal.
  They are defined on $[-1, 1]$ by $P_0(t) = 1$, $P_1(t) = t$ and

  $$(k + 1) P_{k+1}(t) = (2k + 1) t P_k(t) - k P_{k-1}(t).$$

  For $x$ in $[0, 1]$, use $t = 2x - 1$.
parts:
  - id: code
    kind: code
    points: 5
    functions: [legendre_features, polynomial_predict]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `legendre_features(x, degree)`, which returns an array of shape `(n, degree + 1)`.
      Column `k` holds $P_k(2x - 1)$, so column 0 is all ones.

      Then write `polynomial_predict(x, y, degree, x_new)`, which fits a polynomial of that degree
      to `x` and `y` by least squares, and returns its values at `x_new`, of shape `(m,)`.

      - `x` and `y` have shape `(n,)`, and `x_new` has shape `(m,)`. Any of them may hold integers.
      - `degree >= 0`, and a fit always has more distinct values of `x` than its degree. It must
        stay accurate at degree 12.
      - A value outside $[0, 1]$ goes through the same formula. Do not change the arguments.
    hints:
      - >-
        Fill the columns from left to right. Each needs only the two before it, and degree 0 has no
        second column.
      - >-
        Least squares on the feature matrix gives one coefficient for each column. The column of
        ones is already the intercept.
      - >-
        `np.linalg.lstsq(A, y)[0]` gives the coefficients. Build the features of `x_new` with the
        same function, and multiply.
    examples: |
      x = np.array([0.0, 0.5, 1.0])
      assert np.allclose(legendre_features(x, 2), [[1, -1, 1], [1, 0, -0.5], [1, 1, 1]])

      y = np.array([0.0, 3.0, 0.0])
      assert np.allclose(polynomial_predict(x, y, 0, np.array([0.25])), [1.0])  # the mean
      assert np.allclose(polynomial_predict(x, y, 2, np.array([0.25])), [2.25])  # through all three
