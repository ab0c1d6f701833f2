id: rapid-42
kind: rapid
title: From lambda to Lasso's alpha
topic: libraries
level: 2
inputs:
  lam: 30
  n: 50
draw:
  lam: pick([10, 20, 30, 60])
  n: pick([25, 50, 100, 200])
parts:
  - id: value
    kind: number
    prompt: >-
      You want to minimize $\|y - Xw\|^2 + << lam >>\|w\|_1$ on << n >> rows. What `alpha` does
      scikit-learn's `Lasso` need?
    quantity: alpha; lambda/(2 n)
    key: lam / (2 * n)
    hints:
      - Its loss is half the mean squared error.
    explanation: Divide the whole objective by $2n = << 2 * n >>$.
    mistakes:
      - id: alpha-equals-lambda
        answer: lam
        advice: That is the rule for `Ridge`. `Lasso` scales its loss.
      - id: half-forgotten
        answer: lam / n
        advice: The library's loss also has a factor of one half.
