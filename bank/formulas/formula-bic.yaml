id: formula-bic
kind: formula
title: The Bayesian information criterion
topic: capacity
level: 2
symbols:
  L: positive
  n: integer
  k: integer
parts:
  - id: value
    kind: expression
    prompt: >-
      A model with $k$ fitted parameters reaches a maximum likelihood of $L$ (not its logarithm) on
      $n$ rows. Write BIC on the usual scale, where lower is better and the log-likelihood is
      doubled.
    quantity: BIC
    key: k log(n) - 2 log(L)
    hints:
      - The charge for each parameter grows slowly with the number of rows.
    explanation: Each parameter is charged $\ln n$, which exceeds AIC's 2 from 8 rows up.
    mistakes:
      - id: aic-for-bic
        title: AIC in place of BIC
        answer: 2k - 2 log(L)
        advice: That is AIC, whose charge ignores the number of rows.
      - id: sign-flipped
        answer: k log(n) + 2 log(L)
        advice: A higher likelihood should lower the criterion.
