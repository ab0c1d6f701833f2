id: formula-lasso-cutoff
kind: formula
title: The penalty that empties the lasso
topic: lasso
level: 2
symbols:
  c: positive
parts:
  - id: value
    kind: expression
    prompt: >-
      The largest entry of $X^\top y$ in absolute value has size $c$. What is the smallest $\lambda$
      for which $w = 0$ minimizes $\|y - Xw\|^2 + \lambda\|w\|_1$?
    quantity: lambda; lambda_max; smallest penalty
    bound: lower
    key: 2c
    hints:
      - Compare the slope of the loss at zero with the slope of the penalty.
    explanation: >-
      The loss has gradient $-2X^\top y$ at zero, and the penalty can cancel up to $\lambda$ in each
      coordinate.
    mistakes:
      - id: factor-two-lost
        answer: c
        advice: That suits a squared loss with a factor of one half.
      - id: halved-for-doubled
        answer: c/2
        advice: >-
          It is the penalty that is halved when compared with a feature's product with the residual.
