id: formula-ridge-covariance
kind: formula
title: Covariance of ridge
topic: ridge
level: 3
symbols:
  X: matrix n p
  sigma: positive
  lambda: positive
parts:
  - id: value
    kind: expression
    prompt: >-
      $X$ is fixed, and $y$ has covariance $\sigma^2 I$. Ridge minimizes
      $\|y - Xw\|^2 + \lambda\|w\|^2$. What is the covariance matrix of $\hat w$ over the noise?
    quantity: ridge covariance; variance; covariance matrix; Sigma
    key: sigma^2 (X'X + lambda I)^-1 X'X (X'X + lambda I)^-1
    hints:
      - If $\hat w = My$, its covariance is $M\,\text{Cov}(y)\,M^\top$.
    explanation: >-
      It is a sandwich, with eigenvalues $\sigma^2 d^2/(d^2 + \lambda)^2$. At full rank, each is
      below that of least squares.
    mistakes:
      - id: posterior-covariance
        answer: sigma^2 (X'X + lambda I)^-1
        advice: >-
          That is the Bayesian posterior covariance. The sampling covariance has the inverse on both
          sides.
      - id: middle-dropped
        answer: sigma^2 (X'X + lambda I)^-2
        advice: The noise reaches the weights through $X^\top$, which leaves a factor in the middle.
