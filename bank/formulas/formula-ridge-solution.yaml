id: formula-ridge-solution
kind: formula
title: The ridge solution
topic: ridge
level: 1
symbols:
  X: matrix n p
  y: vector n
  lambda: positive
parts:
  - id: value
    kind: expression
    prompt: Which $w$ minimizes $\|y - Xw\|^2 + \lambda\|w\|^2$, for $\lambda > 0$?
    quantity: w_hat; ridge weights; beta_hat
    key: (X'X + lambda I)^-1 X'y
    hints:
      - Set the gradient to zero, and collect the terms in $w$.
    explanation: >-
      The normal equations become $(X^\top X + \lambda I)w = X^\top y$, which has one solution for
      any $X$.
    mistakes:
      - id: penalty-subtracted
        answer: (X'X - lambda I)^-1 X'y
        advice: The penalty adds curvature, which lifts the eigenvalues.
      - id: penalty-doubled
        answer: (X'X + 2 lambda I)^-1 X'y
        advice: Both terms produce a 2 when differentiated, and it cancels.
      - id: mean-loss
        answer: (X'X + n lambda I)^-1 X'y
        advice: That suits a mean squared loss. This one is a sum.
