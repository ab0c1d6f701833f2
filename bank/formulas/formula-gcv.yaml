id: formula-gcv
kind: formula
title: The GCV score
topic: cross-validation
level: 2
symbols:
  M: positive
  k: positive
  n: integer
parts:
  - id: value
    kind: expression
    prompt: >-
      A linear smoother on $n$ rows has training MSE $M$, and its matrix has trace $k$. What is its
      generalized cross-validation score?
    quantity: GCV; GCV score
    key: M/(1 - k/n)^2 if k < n
    hints:
      - Start from the leave-one-out shortcut, and give every row the same leverage.
    explanation: >-
      The mean leverage is $k/n$. Using it for each row lets the correction come out of the sum.
    mistakes:
      - id: divisor-not-squared
        answer: M/(1 - k/n)
        advice: The correction applies to each residual, and the residuals are squared.
      - id: trace-not-averaged
        answer: M/(1 - k)^2
        advice: The trace is the total leverage, not the mean.
