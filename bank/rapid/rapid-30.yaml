id: rapid-30
kind: rapid
title: The limit of averaging
topic: regularizers
level: 2
inputs:
  variance: 2
  rho: 0.3
draw:
  variance: pick([2, 4, 5, 8])
  rho: pick([0.2, 0.3, 0.4, 0.6])
parts:
  - id: value
    kind: number
    prompt: >-
      Each model's prediction has variance << variance >>, and any two have correlation << rho >>.
      What does the variance of their average tend to as models are added?
    quantity: variance of the average; limit; floor; rho sigma^2; rho v
    key: rho * variance
    hints:
      - Only the part that the models do not share averages away.
    explanation: >-
      The average of $B$ has variance $\rho v + (1 - \rho)v/B$, and only the first term remains.
    mistakes:
      - id: models-independent
        answer: 0
        advice: That needs uncorrelated models.
      - id: removed-part
        answer: (1 - rho) * variance
        advice: That is the part that averaging removes.
      - id: correlation-squared
        answer: rho**2 * variance
        advice: The covariance of two predictions is their correlation times the variance.
