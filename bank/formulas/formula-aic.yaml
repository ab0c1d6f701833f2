id: formula-aic
kind: formula
title: Akaike's criterion
topic: capacity
level: 2
symbols:
  R: positive
  n: integer
  k: integer
parts:
  - id: value
    kind: expression
    prompt: >-
      A regression with Gaussian noise of unknown variance has $k$ fitted parameters and residual
      sum of squares $R$ on $n$ rows. Write AIC on the scale of minus twice the log-likelihood, with
      the fit term in terms of $R/n$ and no added constant.
    quantity: AIC
    key: n log(R/n) + 2k
    hints:
      - The fit term is the number of rows times a logarithm.
    explanation: >-
      Maximizing over the noise variance leaves $n\ln(R/n)$, and each parameter is charged 2.
    mistakes:
      - id: bic-for-aic
        title: BIC in place of AIC
        answer: n log(R/n) + k log(n)
        advice: That is BIC. Akaike's charge does not grow with the rows.
      - id: factor-two-lost
        answer: n log(R/n) + k
        advice: On this scale the charge for each parameter is doubled too.
