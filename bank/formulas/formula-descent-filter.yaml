id: formula-descent-filter
kind: formula
title: What early stopping keeps
topic: regularizers
level: 2
symbols:
  eta: probability
  d: probability
  t: integer
parts:
  - id: value
    kind: expression
    prompt: >-
      Gradient descent on $\frac{1}{2}\|y - Xw\|^2$ starts at zero, with step size $\eta$. After
      exactly $t$ steps, what fraction of the least-squares coefficient has it reached along a
      direction with singular value $d$?
    quantity: fraction; filter; f_t; w_t/w_OLS
    key: 1 - (1 - eta d^2)^t
    hints:
      - The distance still to go shrinks by the same factor at each step.
    explanation: >-
      Each step multiplies the remaining distance by $1 - \eta d^2$, so strong directions are fitted
      first.
    mistakes:
      - id: fraction-remaining
        answer: (1 - eta d^2)^t
        advice: That is the share still to go.
      - id: unsquared-singular-value
        answer: 1 - (1 - eta d)^t
        advice: The curvature along a direction is an eigenvalue of $X^\top X$.
      - id: half-forgotten
        answer: 1 - (1 - 2 eta d^2)^t
        advice: The one half in the loss cancels the 2 from differentiating.
