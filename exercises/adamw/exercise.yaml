id: adamw
kind: exercise
title: One step of Adam with L2, and of AdamW
topic: big-picture
level: 3
order: 1
statement: |
  Given a gradient $g$, step number $t$ of Adam works entry by entry:

  - It updates two running averages: $m \to 0.9 m + 0.1 g$ and $v \to 0.999 v + 0.001 g^2$.
  - It corrects the new averages for starting at zero: $\hat m = m/(1 - 0.9^t)$ and
    $\hat v = v/(1 - 0.999^t)$.
  - It subtracts $\eta \hat m/(\sqrt{\hat v} + 10^{-8})$ from $w$.

  There are two ways to shrink the weights at a rate $\delta$. **L2** adds $\frac{\delta}{2}\|w\|^2$
  to the loss, so that its gradient passes through Adam. **AdamW** gives Adam the loss's gradient
  alone, and also subtracts $\eta \delta$ times the weights as they were before the step. Under
  plain gradient descent the two are the same; under Adam they are not.
parts:
  - id: code
    kind: code
    points: 5
    functions: [adam_l2_step, adamw_step]
    rules:
      forbid: [sklearn, torch]
    prompt: |
      Write `adam_l2_step(w, gradient, m, v, t, lr, decay)` and
      `adamw_step(w, gradient, m, v, t, lr, decay)`. Each returns the new triple `(w, m, v)`, with
      `m` and `v` uncorrected.

      - `w`, `gradient`, `m` and `v` have shape `(p,)`, and may hold integers. `gradient` is that of
        the loss without any penalty.
      - `t` is the number of this step, counting from 1. `lr` is $\eta$, and `decay` is
        $\delta \ge 0$.
      - Return new arrays, and do not change the arguments.
    hints:
      - >-
        Write plain Adam once, as a helper. The two functions differ only in what they do before and
        after it.
      - >-
        The gradient of $\frac{\delta}{2}\|w\|^2$ is $\delta w$. With L2 it is added to `gradient`
        before either average is updated.
      - >-
        With AdamW, `m` and `v` never see the decay. Keep the corrected averages in variables of
        their own, since the next step needs the uncorrected ones.
    examples: |
      w, zeros = np.array([1.0, 100.0]), np.zeros(2)

      # With no gradient from the loss, L2 moves both weights by the same amount...
      new_w, m, v = adam_l2_step(w, zeros, zeros, zeros, 1, 0.1, 0.5)
      assert np.allclose(new_w, [0.9, 99.9]) and np.allclose(m, [0.05, 5.0])

      # ...and AdamW by the same share.
      new_w, m, v = adamw_step(w, zeros, zeros, zeros, 1, 0.1, 0.5)
      assert np.allclose(new_w, [0.95, 95.0]) and np.allclose(m, 0) and np.allclose(v, 0)
