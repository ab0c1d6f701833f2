id: concept-21
kind: concept
title: Three ways to shrink a weight
topic: lasso
level: 2
inputs:
  z: 4
  lam: 3
draw:
  z: pick([4, 5, 6])
  lam: pick([1, 2, 3])
parts:
  - id: three
    kind: number
    prompt: >-
      One feature has $x^\top x = 1$ and least-squares weight << z >>. With $\lambda = <<
      lam >>$, a penalty is added to the residual sum of squares. Give the weight under
      ridge ($\lambda w^2$), then under the lasso ($\lambda|w|$), then under best-subset
      selection ($\lambda$ if $w \ne 0$).
    quantity: weights; w
    labels:
      - ridge; L2
      - lasso; L1
      - best subset; subset; L0
    key: '[z / (1 + lam), z - lam / 2, z]'
    hints:
      - >-
        Up to a constant, the loss is $(w - << z >>)^2$. For best subset, compare the cost
        of keeping the feature with that of dropping it.
    explanation: >-
      Ridge divides, and the lasso subtracts. Best subset keeps the weight whole, since
      dropping it would cost << z**2 >>, which is more than << lam >>.
    mistakes:
      - id: threshold-not-halved
        answer: '[z / (1 + lam), z - lam, z]'
        advice: With no half in the loss, the lasso subtracts half of the penalty.
      - id: subset-shrinks
        answer: '[z / (1 + lam), z - lam / 2, z - lam / 2]'
        advice: >-
          Best subset charges the same for each non-zero value, so nothing is gained by
          shrinking.
