id: rapid-05
kind: rapid
title: Fitting every point
topic: overfitting
level: 1
inputs:
  n: 6
draw:
  n: pick([5, 8, 10, 12, 20])
parts:
  - id: value
    kind: number
    prompt: >-
      What is the lowest degree of polynomial that can pass through any << n >> points with distinct
      inputs?
    quantity: lowest degree; deg; d; n - 1
    bound: lower
    key: n - 1
    exact: true
    hints:
      - Count the coefficients, including the constant.
    explanation: Degree << n - 1 >> has << n >> coefficients, one for each point.
    mistakes:
      - id: constant-forgotten
        answer: n
        advice: The constant term is a coefficient too.
