id: power-law
kind: exercise
title: Fitting a power law to a learning curve
topic: learning-curves
level: 2
order: 1
statement: |
  Test error often falls with the number of training rows $n$ as

  $$a + b n^{-\alpha}.$$

  The floor $a$ is what no amount of data removes, and $\alpha$ says how fast the rest goes. Because
  of the floor, the curve is not a straight line on log axes. For a fixed $\alpha$, though, it is
  linear in $a$ and $b$.
parts:
  - id: code
    kind: code
    points: 5
    functions: [fit_power_law, rows_needed]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `fit_power_law(sizes, errors, alphas)`, which returns the triple `(a, b, alpha)` with
      the least sum of squared differences from `errors`.

      - `alpha` must be one of the positive candidates in the array `alphas`, which come in any
        order. `a` and `b` are unconstrained.
      - `sizes` and `errors` have the same length, at least 3. Any array may hold integers.

      Then write `rows_needed(a, b, alpha, target)`, which returns the $n$ at which the curve comes
      down to `target`, unrounded. Here `b > 0`. If the curve never gets there, return `np.inf`.

      Do not change the arguments.
    hints:
      - >-
        With $\alpha$ fixed, $n^{-\alpha}$ is an ordinary feature, and $a$ is the intercept.
      - >-
        Fit that line for each candidate, and keep the one with the least residual sum of squares.
        NumPy refuses negative integer powers of integers, so work in floats.
      - >-
        For the rows needed, subtract the floor from the target and solve for $n$. What if nothing
        is left after the subtraction?
    examples: |
      sizes = np.array([100, 400, 1600])
      errors = np.array([0.30, 0.20, 0.15])
      assert np.allclose(fit_power_law(sizes, errors, np.array([0.25, 0.5, 1.0])), (0.1, 2.0, 0.5))

      assert np.isclose(rows_needed(0.1, 2.0, 0.5, 0.11), 40000)
      assert rows_needed(0.1, 2.0, 0.5, 0.05) == np.inf
