id: formula-input-noise
kind: formula
title: Input noise as ridge
topic: regularizers
level: 2
symbols:
  n: integer
  s: positive
parts:
  - id: value
    kind: expression
    prompt: >-
      Each entry of an $n$-row design gets independent zero-mean noise with standard deviation $s$.
      The expected residual sum of squares is then $\|y - Xw\|^2 + \lambda\|w\|^2$, with $X$ the
      clean design. What is $\lambda$?
    quantity: lambda; ridge penalty
    key: n s^2
    hints:
      - Find the variance that the noise adds to one row's prediction.
    explanation: Each of the $n$ rows gains $s^2\|w\|^2$ in expected squared error.
    mistakes:
      - id: mean-loss
        answer: s^2
        advice: That suits a mean squared loss. This one is a sum.
      - id: sd-for-variance
        title: SD in place of variance
        answer: n s
        advice: A squared loss picks up the variance of the noise.
