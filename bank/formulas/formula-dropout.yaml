id: formula-dropout
kind: formula
title: Dropout as ridge
topic: regularizers
level: 2
symbols:
  q: probability
  S: positive
parts:
  - id: value
    kind: expression
    prompt: >-
      Dropout keeps each input independently with probability $q$, and divides the kept ones by $q$.
      A feature's column has sum of squares $S$. In the expected residual sum of squares of a linear
      model, dropout adds $\lambda w^2$ for that feature's weight $w$. What is $\lambda$?
    quantity: lambda; penalty
    key: S (1 - q)/q
    hints:
      - Find the variance of a mask that is either $1/q$ or 0.
    explanation: >-
      The rescaled mask has mean 1 and variance $(1 - q)/q$, which multiplies each squared input.
    mistakes:
      - id: keep-and-drop-swapped
        answer: S q/(1 - q)
        advice: Keeping everything should give no penalty.
      - id: rescaling-forgotten
        answer: S q (1 - q)
        advice: The kept inputs are scaled up, and so is their variance.
