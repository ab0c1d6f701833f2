id: formula-smoother-df
kind: formula
title: Degrees of freedom of a linear smoother
topic: capacity
level: 1
symbols:
  S: matrix n n
parts:
  - id: value
    kind: expression
    prompt: >-
      The fitted values are $\hat y = Sy$, for a fixed square matrix $S$. What are the effective
      degrees of freedom, in the covariance sense?
    quantity: df; degrees of freedom
    key: tr(S)
    hints:
      - Add up how much each fitted value moves with its own target.
    explanation: >-
      $\text{Cov}(\hat y_i, y_i) = \sigma^2 S_{ii}$, so the count is the sum of the diagonal.
    mistakes:
      - id: variance-trace
        answer: tr(S S')
        advice: >-
          That sets the total variance of the fit. It agrees with the degrees of freedom for a
          projection.
      - id: residual-df
        answer: tr(I - S)
        advice: That is what is left for the residuals.
