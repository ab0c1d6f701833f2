id: formula-ridge-bias
kind: formula
title: Bias of ridge
topic: ridge
level: 3
symbols:
  X: matrix n p
  beta: vector p
  lambda: positive
parts:
  - id: value
    kind: expression
    prompt: >-
      $X$ is fixed, and $y = X\beta + \varepsilon$ with zero-mean noise. Ridge minimizes
      $\|y - Xw\|^2 + \lambda\|w\|^2$. What is the bias vector $E\hat w - \beta$?
    quantity: ridge bias; bias vector; E[w_hat] - beta
    key: -lambda (X'X + lambda I)^-1 beta
    hints:
      - Put the mean of $y$ into the ridge solution, then add and subtract $\lambda I$.
    explanation: >-
      The mean is $(X^\top X + \lambda I)^{-1}X^\top X\beta$. Writing $X^\top X$ as
      $(X^\top X + \lambda I) - \lambda I$ splits off $\beta$.
    mistakes:
      - id: sign-flipped
        answer: lambda (X'X + lambda I)^-1 beta
        advice: Ridge pulls toward zero, so the bias opposes the true weights.
      - id: mean-for-bias
        answer: (X'X + lambda I)^-1 X'X beta
        advice: That is the mean of the estimate. Subtract the truth.
