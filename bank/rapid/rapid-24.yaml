id: rapid-24
kind: rapid
title: How many survivors?
topic: lasso
level: 2
inputs:
  n: 40
  p: 500
draw:
  n: pick([25, 30, 60])
  p: pick([200, 500, 1000])
parts:
  - id: value
    kind: number
    prompt: >-
      A lasso with $\lambda > 0$ and no intercept has << n >> rows and << p >> features, and its
      solution is unique. At most how many weights can be non-zero?
    quantity: n; min(n, p); number; number of rows
    unit: non-zero weights; nonzero; non-zeros; features
    bound: upper
    key: n
    exact: true
    hints:
      - In a unique solution, the active columns are linearly independent.
    explanation: >-
      At most << n >> columns of that length can be independent. Without uniqueness, as with
      duplicated columns, more can be active.
    mistakes:
      - id: all-features
        answer: p
        advice: >-
          Ridge and elastic net can keep them all. The lasso cannot when features outnumber rows.
      - id: intercept-assumed
        answer: n - 1
        advice: That is the bound when an intercept uses up one dimension.
