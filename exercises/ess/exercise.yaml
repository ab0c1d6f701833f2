id: ess
kind: exercise
title: Effective sample size of weighted rows
topic: shift
level: 1
order: 1
statement: |
  Reweighting rows can correct a shifted sample, at a price: a few heavy rows do most of the work.
  Take a weighted mean $\sum_i w_i y_i / \sum_i w_i$ of independent values with equal variance, the
  weights being fixed. Its effective sample size (ESS) says how many rows a plain mean would need in
  order to be just as precise:

  $$\mathrm{ESS} = \frac{(\sum_i w_i)^2}{\sum_i w_i^2}.$$
parts:
  - id: code
    kind: code
    points: 5
    functions: [effective_sample_size]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `effective_sample_size(w)`, which returns the ESS as a number of rows, unrounded.

      - `w` has shape `(n,)` and may hold integers, up to 1000. No weight is negative, and not all
        are zero.
      - The weights need not sum to one, and may be as small as `1e-20` or as large as `1e20`.
      - Do not change the argument.
    hints:
      - Try your function on equal weights, and on weights that are all zero but one.
      - Multiplying every weight by the same number must change nothing, however small it is.
      - The numerator adds and then squares. The denominator squares and then adds.
    examples: |
      assert np.isclose(effective_sample_size(np.array([2, 2, 2, 2])), 4.0)

      w = np.array([0.625] * 24 + [2.5] * 6)  # 24 summer days and 6 winter days, rebalanced
      assert np.isclose(effective_sample_size(w), 19.2)
