id: holdout-error
kind: exercise
title: Test error with its standard error
topic: risk
level: 1
order: 1
statement: |
  A test score is a mean of one squared error for each test row, so it has a standard error like any
  other mean: the standard deviation of the $n$ values, with `ddof=1`, divided by $\sqrt{n}$.

  Two models scored on the same rows tend to miss on the same rows. To compare them, subtract their
  squared errors row by row. The shared luck cancels, which two separate error bars cannot show.
parts:
  - id: code
    kind: code
    points: 5
    functions: [mse_with_se, paired_difference]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `mse_with_se(y, predictions)`, which returns the pair `(mse, se)`.

      Then write `paired_difference(y, first, second)`, which takes two models' predictions and
      returns the pair `(difference, se)`. The difference is the first model's MSE minus the
      second's.

      - Every argument has shape `(n,)`, with `n >= 2`, and may hold integers.
      - Do not change the arguments.
    hints:
      - >-
        Make the array of the values that are being averaged. Both results come from that one array.
      - >-
        For the first function the values are squared errors, not residuals. For the second they are
        differences of squared errors.
      - >-
        `values.std(ddof=1)` divides by $n - 1$. Without `ddof`, NumPy divides by $n$.
    examples: |
      y = np.array([0.0, 0.0])
      assert np.allclose(mse_with_se(y, np.array([1.0, 3.0])), (5.0, 4.0))

      # Each score is uncertain by 4 or more, but their difference only by 2.
      assert np.allclose(paired_difference(y, np.array([2.0, 4.0]), np.array([1.0, 3.0])), (5.0, 2.0))
