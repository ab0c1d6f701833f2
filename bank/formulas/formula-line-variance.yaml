id: formula-line-variance
kind: formula
title: Variance of a fitted line
topic: bias-variance
level: 2
symbols:
  sigma: positive
  n: integer
  x: real
  m: real
  S: positive
parts:
  - id: value
    kind: expression
    prompt: >-
      A line with an intercept is fitted by least squares at $n$ fixed inputs with mean $m$, whose
      squared deviations from $m$ sum to $S$. The noise variance is $\sigma^2$. What is the variance
      of the fitted value at $x$?
    quantity: variance of the fitted value
    key: sigma^2 (1/n + (x - m)^2/S)
    hints:
      - Combine the uncertainty in the line's height at the centre with that in its slope.
    explanation: >-
      The height at the centre has variance $\sigma^2/n$, the slope has $\sigma^2/S$, and the two
      are uncorrelated.
    mistakes:
      - id: new-noise-included
        answer: sigma^2 (1 + 1/n + (x - m)^2/S)
        advice: That includes the noise of a new target.
      - id: input-not-centred
        answer: sigma^2 (1/n + x^2/S)
        advice: The line is steadiest at the mean input, not at zero.
      - id: intercept-variance-dropped
        answer: sigma^2 (x - m)^2/S
        advice: The line's height is uncertain even at the centre.
