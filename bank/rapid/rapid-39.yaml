id: rapid-39
kind: rapid
title: Ridge from a least-squares solver
topic: from-scratch
level: 2
inputs:
  lam: 9
draw:
  lam: pick([4, 9, 16, 25])
parts:
  - id: value
    kind: number
    prompt: >-
      You append $cI$ to $X$ as extra rows, and zeros to $y$, then run plain least squares. For
      which $c > 0$ does that fit minimize $\|y - Xw\|^2 + << lam >>\|w\|^2$?
    quantity: c; sqrt(lambda)
    key: sqrt(lam)
    hints:
      - Write down the squared residual of one extra row.
    explanation: Each extra row adds $(0 - cw_j)^2$, so $c^2$ is the penalty's coefficient.
    mistakes:
      - id: root-forgotten
        answer: lam
        advice: The solver squares the extra rows' residuals.
