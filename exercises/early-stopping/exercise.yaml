id: early-stopping
kind: exercise
title: Gradient descent, stopped early
topic: regularizers
level: 2
order: 1
statement: |
  Gradient descent on $\frac{1}{2}\|y - Xw\|^2$ starts at $w = 0$, and at each step subtracts $\eta$
  times the gradient. Note the half; there is no intercept and no penalty. It fits the strong
  directions of $X$ first and the weak, noisy ones last, so stopping early acts much like a ridge
  penalty.

  To decide when, watch the loss on validation rows. A step *improves* if its loss is strictly below
  every earlier one. Stop as soon as `patience` steps in a row have not improved, and go back to the
  best step.
parts:
  - id: code
    kind: code
    points: 5
    functions: [descent_path, patience_stop, early_stopped_fit]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `descent_path(X, y, eta, steps)`, which returns an array of shape `(steps + 1, p)`. Row
      `t` holds the weights after `t` steps, so row 0 is all zeros.

      Write `patience_stop(losses, patience)`, where `losses[t]` is the validation loss after `t`
      steps and `patience >= 1`. It returns the pair `(best, stop)`.

      - `stop` is the step at which the rule ends the run, or the last step if it never does.
      - `best` is the last step up to `stop` that improved. Step 0 counts as one.

      Write `early_stopped_fit(X, y, X_val, y_val, eta, patience, max_steps)`. It descends on `X`
      and `y` for at most `max_steps` steps, watches the mean squared error on the validation rows,
      and returns the pair `(w, best)`: the weights at the best step, and that step.

      Any array may hold integers, and `p > n` is allowed. Do not centre anything, and do not change
      the arguments.
    hints:
      - >-
        The gradient is $X^\top(Xw - y)$. If you update `w` in place, store copies of it.
      - >-
        Keep the best step so far. The number of steps without improvement is the current step minus
        that one.
      - >-
        The third function can be built from the other two: take the whole path, compute a
        validation loss for each row of it, and look up the best row.
    examples: |
      X, y = np.array([[1.0]]), np.array([8.0])
      assert np.allclose(descent_path(X, y, 0.5, 3), [[0.0], [4.0], [6.0], [7.0]])

      losses = np.array([5.0, 3.0, 4.0, 3.0, 1.0])
      assert tuple(patience_stop(losses, 2)) == (1, 3)  # it never sees the last loss
      assert tuple(patience_stop(losses, 3)) == (4, 4)

      w, best = early_stopped_fit(X, y, X, np.array([6.2]), 0.5, 2, 50)
      assert np.allclose(w, [6.0]) and best == 2
