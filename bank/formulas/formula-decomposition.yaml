id: formula-decomposition
kind: formula
title: The three parts of squared error
topic: bias-variance
level: 1
symbols:
  f: real
  m: real
  v: positive
  sigma: positive
parts:
  - id: value
    kind: expression
    prompt: >-
      At one input the truth is $f$, and a new target adds independent zero-mean noise of variance
      $\sigma^2$. Across training sets, the prediction has mean $m$ and variance $v$. What is the
      expected squared error?
    quantity: test error; E[(y - f_hat)^2]; bias^2 + variance + noise
    key: sigma^2 + (f - m)^2 + v
    hints:
      - Add and subtract the mean prediction. The cross terms vanish.
    explanation: The terms are noise, squared bias and variance.
    mistakes:
      - id: noise-omitted
        answer: (f - m)^2 + v
        advice: That is the error against the truth, not against a new target.
      - id: bias-not-squared
        answer: sigma^2 + (f - m) + v
        advice: The bias enters in squared units.
      - id: variance-squared
        answer: sigma^2 + (f - m)^2 + v^2
        advice: A variance is already in squared units.
