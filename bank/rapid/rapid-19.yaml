id: rapid-19
kind: rapid
title: Ridge and conditioning
topic: ridge
level: 2
inputs:
  top: 100
  bottom: 0.5
  lam: 1
draw:
  top: pick([50, 100, 200])
  bottom: pick([0.01, 0.1, 0.5])
  lam: pick([1, 2, 5])
parts:
  - id: value
    kind: number
    prompt: >-
      The eigenvalues of $X^\top X$ run from << bottom >> to << top >>. What is the condition number
      of $X^\top X + \lambda I$ at $\lambda = << lam >>$?
    quantity: condition number; kappa; cond
    key: (top + lam) / (bottom + lam)
    hints:
      - Adding a multiple of the identity moves every eigenvalue by the same amount.
    explanation: It is << top + lam >>/<< bottom + lam >>, down from << top / bottom >>.
    mistakes:
      - id: penalty-ignored
        answer: top / bottom
        advice: That is the ratio before the penalty is added.
      - id: eigenvalues-squared
        answer: (top**2 + lam) / (bottom**2 + lam)
        advice: These are already eigenvalues of $X^\top X$, not singular values of $X$.
