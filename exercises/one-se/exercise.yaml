id: one-se
kind: exercise
title: The one-standard-error rule
topic: cross-validation
level: 2
order: 4
statement: |
  A cross-validation curve is noisy, and usually flat near its minimum. The one-standard-error rule
  treats as tied all the penalties whose mean error is at most one standard error above the lowest
  mean. Among those it takes the simplest model: the one with the largest penalty.

  The standard error is that of the best penalty: the standard deviation of its $K$ fold errors,
  with `ddof=1`, divided by $\sqrt{K}$.
parts:
  - id: code
    kind: code
    points: 5
    functions: [one_se_rule]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `one_se_rule(lams, errors)`, which returns the pair `(lam_min, lam_1se)`: the penalty
      with the lowest mean error, and the rule's choice.

      - `lams` has shape `(m,)` and holds distinct penalties, in any order.
      - `errors` has shape `(m, K)`. Row `i` holds the errors of `lams[i]` on `K >= 2` folds of
        equal size.
      - The lowest mean is unique, but the curve may have several dips.
      - Either array may hold integers. Do not change them.
    hints:
      - >-
        Average along each row, and find the best one. Only that row's spread matters.
      - >-
        The limit is the best mean plus its standard error. A mean exactly at the limit is still
        within it.
      - >-
        Mask the penalties whose means are within the limit, and take the largest. Position in the
        array tells you nothing.
    examples: |
      lams = np.array([0.1, 1.0, 10.0, 100.0])
      errors = np.array([[0.60, 0.70], [0.40, 0.60], [0.57, 0.59], [0.60, 0.64]])

      # The best mean is 0.50, with a standard error of 0.10.
      assert np.allclose(one_se_rule(lams, errors), (1.0, 10.0))
