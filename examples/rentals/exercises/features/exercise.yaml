id: features
kind: exercise
title: Features and a fit
topic: rentals
order: 8
parts:
  - id: code
    kind: code
    points: 4
    functions: [one_hot, weekly_wave, fit_line]
    prompt: |
      Write three functions.

      - `one_hot(codes, k)` returns a SciPy sparse matrix of `k` columns. Row $i$ has a 1 in column
        `codes[i]`.
      - `weekly_wave(rides)` returns the complex number $\sum_t r_t e^{-2 \pi i t / 7}$, with $t$
        counted from 0.
      - `fit_line(X, y)` returns a fitted scikit-learn `LinearRegression`.
    hints:
      - '`scipy.sparse.csr_array((values, (rows, columns)), shape)` needs no dense matrix.'
    examples: |
      assert one_hot(np.array([1, 0]), 3).shape == (2, 3)
      assert np.isclose(weekly_wave(np.ones(7)), 0)
