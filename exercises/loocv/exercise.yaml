id: loocv
kind: exercise
title: Leave-one-out error from a single fit
topic: cross-validation
level: 2
order: 2
statement: |
  Ridge regression minimizes $\|y - Xw - b\|^2 + \lambda \|w\|^2$, with the intercept $b$ not
  penalized. Its fitted values are linear in the targets: $\hat y = Sy$, where the smoother matrix
  $S$ depends only on $X$ and $\lambda$. The leverage $S_{ii}$ says how strongly row $i$ pulls its
  own fitted value.

  Leave-one-out cross-validation predicts each row from a fit to all the others. For ridge with
  fixed columns and a fixed $\lambda$, the leverages give those $n$ errors exactly, from one fit.
parts:
  - id: code
    kind: code
    points: 5
    functions: [leverages, loocv_mse]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `leverages(X, lam)`, which returns the diagonal of $S$, of shape `(n,)`. The intercept's
      share is included.

      Then write `loocv_mse(X, y, lam)`, which returns the mean squared leave-one-out error. Each
      left-out fit has the same `lam` and its own intercept.

      - `X` has shape `(n, p)` and `y` has shape `(n,)`. Either may hold integers.
      - With `lam > 0`, any `X` must work, even with `p > n`. `lam = 0` is used only where every
        left-out fit has full rank.
      - Do not standardize the columns, and do not change the arguments.
    hints:
      - >-
        A fitted value is the mean target plus a ridge fit on the centred columns. How much of
        $y_i$ does each of those two parts pass on to $\hat y_i$?
      - >-
        With centred $X_c$, $S$ is $X_c (X_c^\top X_c + \lambda I)^{-1} X_c^\top$ with $1/n$ added
        to every entry.
      - >-
        Leaving row $i$ out gives the same fit as replacing $y_i$ by its left-out prediction. So
        the ordinary residual is $1 - S_{ii}$ times the left-out one.
    examples: |
      X = np.array([[0.0], [1.0], [2.0]])
      y = np.array([0.0, 1.0, 0.0])

      assert np.allclose(leverages(X, 0.0), [5 / 6, 1 / 3, 5 / 6])
      assert np.allclose(leverages(X, 2.0), [7 / 12, 1 / 3, 7 / 12])
      assert np.isclose(loocv_mse(X, y, 0.0), 3.0)  # the left-out lines miss by 2, 1 and 2
