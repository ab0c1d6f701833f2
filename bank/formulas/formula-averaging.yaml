id: formula-averaging
kind: formula
title: Variance of an ensemble
topic: regularizers
level: 2
symbols:
  v: positive
  rho: probability
  B: integer
parts:
  - id: value
    kind: expression
    prompt: >-
      Each of $B$ predictions has variance $v$, and any two have correlation $\rho$. What is the
      variance of their average?
    quantity: variance of the average
    key: rho v + (1 - rho) v/B
    hints:
      - Count the variances and the covariances in the variance of the sum.
    explanation: >-
      There are $B$ variances and $B(B - 1)$ covariances, all over $B^2$. The shared part, $\rho v$,
      never averages away.
    mistakes:
      - id: models-independent
        answer: v/B
        advice: That ignores the covariances.
      - id: shared-part-counted-twice
        answer: rho v + v/B
        advice: With a single model, the result should be that model's variance.
