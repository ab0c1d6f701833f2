id: rapid-02
kind: rapid
title: A sharper test score
topic: risk
level: 1
inputs:
  n: 500
  cut: 3
draw:
  n: pick([200, 400, 800, 1000])
  cut: pick([2, 3, 4, 5])
parts:
  - id: value
    kind: number
    prompt: >-
      A test set has << n >> independent rows. How many rows in all would divide the standard error
      of its MSE by << cut >>?
    quantity: n; test size; n'
    unit: rows
    bound: lower
    key: n * cut**2
    exact: true
    hints:
      - A standard error falls like the square root of the number of rows.
    explanation: The rows must grow by the square of << cut >>.
    mistakes:
      - id: linear-rate
        answer: n * cut
        advice: That divides the variance by this factor. The standard error falls more slowly.
