id: question-11
kind: question
title: Early stopping
topic: regularizers
level: 1
statement: >-
  A model is trained by gradient descent, and its validation loss is checked after each epoch.
inputs:
  patience: 3
  dip: 5
draw:
  patience: pick([2, 3, 4])
  dip: pick([4, 5, 6])
let:
  losses: >-
    [round(0.4 + 0.1 * (dip - 2 - k), 2) for k in range(dip - 2)] + [0.53, 0.41, 0.44, 0.42, 0.45,
    0.47, 0.39, 0.5]
symbols:
  eta: probability
  d: probability
  t: integer
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: How does early stopping work in practice, and why does it count as regularization?
    hints:
      - >-
        What do you watch, when do you stop, and which weights do you keep?
      - >-
        Which patterns does gradient descent fit first, and which last?
    model:
      answer: >-
        Track loss on held-out rows, stop once it has not improved for a set number of checks (the
        patience), and restore the best checkpoint. It regularizes by limiting how far the weights
        move from their start.
      why: >-
        Gradient descent fits the strongly determined directions first and the weak, noisy ones
        last. Stopping leaves the weak ones near zero, much as ridge does. Patience keeps one noisy
        check from ending the run.
      number: >-
        For least squares started at zero, with step $\eta$ on half the residual sum of squares, $t$
        steps act roughly like ridge with $\lambda = 1/(\eta t)$. So 100 steps of 0.01 are like
        $\lambda = 1$.
      catch: >-
        The last weights are not the best ones, so keep a copy. The stopping time was tuned on the
        validation rows, so their score is optimistic. And the match with ridge is one of shape, not
        an identity.
    rubric:
      - Describes monitoring validation loss with a patience.
      - Restores the best checkpoint, not the last.
      - >-
        Explains that fewer steps limit effective capacity, with weak or noisy directions fitted
        last.
  - id: epochs
    kind: number
    prompt: >-
      The validation losses after epochs 1, 2, 3 and so on would be << losses >>. Training stops as
      soon as << patience >> epochs in a row have failed to beat the best loss so far. Give the last
      epoch that is run, then the epoch whose weights should be restored.
    quantity: epoch
    unit: epochs
    labels:
      - stop; last; run; end
      - best; restore; keep; weights
    key: '[dip + patience, dip]'
    exact: true
    hints:
      - Keep the best loss so far and a counter. The counter returns to zero only on a new best.
    explanation: >-
      Epoch << dip >> sets the best loss, 0.41, and the next << patience >> fail to beat it. The run
      never sees the later 0.39: patience is a bet, not a guarantee.
    mistakes:
      - id: last-weights-kept
        answer: '[dip + patience, dip + patience]'
        advice: By the time patience runs out, the weights are past their best.
      - id: future-minimum
        answer: '[dip + 6, dip + 5]'
        advice: The run cannot see losses that come after the rule has stopped it.
      - id: patience-off-by-one
        answer: '[dip + patience + 1, dip]'
        advice: The run ends on the epoch that completes the count, not on the one after.
  - id: fitted
    kind: expression
    prompt: >-
      Descent minimizes $\frac{1}{2}\|y - xw\|^2$ for a single feature with $x^\top x = d^2$. It
      starts at $w = 0$ and uses step size $\eta$, with $\eta d^2 < 1$. After $t$ steps, what
      fraction of the least-squares weight has it reached?
    quantity: fraction; filter; f_t; w_t/w_OLS
    key: 1 - (1 - eta d^2)^t
    hints:
      - Write the update for the distance that remains to the least-squares weight.
      - Each step multiplies that distance by the same number.
    explanation: >-
      The remaining distance is multiplied by $1 - \eta d^2$ at each step. For small $d$ the
      fraction reached is about $\eta t d^2$, which matches ridge's $d^2/\lambda$ when
      $\lambda = 1/(\eta t)$.
    mistakes:
      - id: fraction-remaining
        answer: (1 - eta d^2)^t
        advice: That is the share of the distance still to go. Try $t = 0$.
      - id: half-forgotten
        answer: 1 - (1 - 2 eta d^2)^t
        advice: The one half in the loss cancels the 2 from differentiating.
      - id: continuous-limit
        answer: 1 - exp(-eta d^2 t)
        advice: That is the limit of very small steps. Give the result for steps of finite size.
follow_up:
  prompt: Is there an exact penalty that matches $t$ steps?
  answer: >-
    Not for all directions at once. Matching the weak ones gives $\lambda = 1/(\eta t)$. Matching
    the point where both methods keep one half gives $(1 - 2^{-1/t})/\eta$, which approaches
    $\ln 2/(\eta t)$ only for large $t$. If $\eta d^2 > 1$, descent overshoots, which ridge never
    does.
