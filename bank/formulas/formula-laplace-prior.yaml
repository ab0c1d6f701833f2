id: formula-laplace-prior
kind: formula
title: Lasso from a Laplace prior
topic: lasso
level: 3
symbols:
  sigma: positive
  b: positive
parts:
  - id: value
    kind: expression
    prompt: >-
      The noise is Gaussian with variance $\sigma^2$, and each weight has an independent prior
      density proportional to $e^{-|w_j|/b}$. For which $\lambda$ does minimizing
      $\|y - Xw\|^2 + \lambda\|w\|_1$ give the posterior mode?
    quantity: lambda; lasso penalty
    key: 2 sigma^2/b
    hints:
      - Write minus the log posterior, and scale it so that the squared loss has coefficient 1.
    explanation: Multiply $\|y - Xw\|^2/(2\sigma^2) + \|w\|_1/b$ by $2\sigma^2$.
    mistakes:
      - id: factor-two-lost
        answer: sigma^2/b
        advice: The Gaussian likelihood has a factor of one half that this prior lacks.
      - id: scale-squared
        answer: 2 sigma^2/b^2
        advice: The prior's scale enters its exponent to the first power.
