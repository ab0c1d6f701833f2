id: formula-neighbours
kind: formula
title: Error of nearest neighbours
topic: bias-variance
level: 2
symbols:
  f: real
  m: real
  k: integer
  sigma: positive
parts:
  - id: value
    kind: expression
    prompt: >-
      You average the targets of $k$ fixed neighbours, whose true values have mean $m$. The truth at
      the query is $f$. All targets have independent zero-mean noise of variance $\sigma^2$. What is
      the expected squared error on a new target at the query?
    quantity: new test error; bias^2 + variance + noise
    key: sigma^2 + (f - m)^2 + sigma^2/k
    hints:
      - The prediction is a mean of independent noisy values.
    explanation: More neighbours cut the variance $\sigma^2/k$, but usually move $m$ away from $f$.
    mistakes:
      - id: noise-omitted
        answer: (f - m)^2 + sigma^2/k
        advice: The new target's own noise is not averaged away.
      - id: k-squared
        title: k is squared
        answer: sigma^2 + (f - m)^2 + sigma^2/k^2
        advice: >-
          Each neighbour's variance is scaled by the squared weight, but there are several of them
          to add.
