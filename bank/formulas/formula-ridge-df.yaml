id: formula-ridge-df
kind: formula
title: Degrees of freedom of ridge
topic: ridge
level: 2
symbols:
  d: positive vector p
  lambda: positive
parts:
  - id: value
    kind: expression
    prompt: >-
      Ridge minimizes $\|y - Xw\|^2 + \lambda\|w\|^2$, with no intercept. The singular values of $X$
      are $d_1, \ldots, d_p$. What are its effective degrees of freedom?
    quantity: df; degrees of freedom; tr(S); tr(H)
    key: sum_j d_j^2/(d_j^2 + lambda)
    hints:
      - Each direction counts for the fraction of it that is kept.
    explanation: >-
      These fractions are the eigenvalues of the smoother matrix, so their sum is its trace.
    mistakes:
      - id: unsquared-singular-value
        answer: sum_j d_j/(d_j + lambda)
        advice: The penalty competes with the eigenvalues of $X^\top X$.
      - id: intercept-counted
        answer: 1 + sum_j d_j^2/(d_j^2 + lambda)
        advice: This model has no intercept to count.
      - id: variance-trace
        answer: sum_j d_j^4/(d_j^2 + lambda)^2
        advice: Squared factors give the fit's variance, not its degrees of freedom.
