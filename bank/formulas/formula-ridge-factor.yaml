id: formula-ridge-factor
kind: formula
title: Ridge's shrinkage factor
topic: ridge
level: 1
symbols:
  d: positive
  lambda: positive
parts:
  - id: value
    kind: expression
    prompt: >-
      Ridge minimizes $\|y - Xw\|^2 + \lambda\|w\|^2$. By what factor does it multiply the
      least-squares coefficient along a direction of $X$ with singular value $d$?
    quantity: ridge shrinkage factor; shrinkage; filter; f
    key: d^2/(d^2 + lambda)
    hints:
      - The factor is 1 with no penalty, and small for a weak direction.
    explanation: Least squares divides by $d^2$, and ridge by $d^2 + \lambda$.
    mistakes:
      - id: unsquared-singular-value
        answer: d/(d + lambda)
        advice: The penalty competes with an eigenvalue of $X^\top X$.
      - id: fraction-removed
        answer: lambda/(d^2 + lambda)
        advice: That is the share that ridge removes.
      - id: weight-filter
        answer: d/(d^2 + lambda)
        advice: That multiplies the rotated target, not the least-squares coefficient.
