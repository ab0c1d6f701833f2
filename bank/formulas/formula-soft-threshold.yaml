id: formula-soft-threshold
kind: formula
title: Soft-thresholding
topic: lasso
level: 2
symbols:
  z: real
  lambda: positive
parts:
  - id: value
    kind: expression
    prompt: >-
      Which $w$ minimizes $(z - w)^2 + \lambda|w|$, for any real $z$? You may use `sign`, `abs` and
      `max`.
    quantity: w_hat; weight; minimizer
    key: sign(z) max(|z| - lambda/2, 0)
    hints:
      - Solve for positive $w$ and for negative $w$, then see when neither is consistent.
    explanation: >-
      The weight moves $\lambda/2$ toward zero, and stops if it gets there. This is the lasso for
      orthonormal columns.
    mistakes:
      - id: threshold-not-halved
        answer: sign(z) max(|z| - lambda, 0)
        advice: That suits a squared loss with a factor of one half.
      - id: sign-lost
        answer: max(|z| - lambda/2, 0)
        advice: A negative input should give a weight that is negative or zero.
      - id: crosses-zero
        answer: z - sign(z) lambda/2
        advice: A small input must stop at zero, and not cross it.
