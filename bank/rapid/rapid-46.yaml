id: rapid-46
kind: rapid
title: ElasticNet's two penalties
topic: libraries
level: 3
inputs:
  n: 50
  alpha: 0.2
  ratio: 0.25
draw:
  n: pick([20, 50, 100])
  alpha: pick([0.1, 0.2, 0.4])
  ratio: pick([0.25, 0.5, 0.75])
parts:
  - id: value
    kind: number
    prompt: >-
      scikit-learn's `ElasticNet` has `alpha` << alpha >> and `l1_ratio` << ratio >>, on << n >>
      rows. Written as $\|y - Xw\|^2 + \lambda_1\|w\|_1 + \lambda_2\|w\|^2$, what are $\lambda_1$
      and $\lambda_2$, in that order?
    quantity: penalty
    labels:
      - lambda_1; l1; lasso
      - lambda_2; l2; ridge
    key: '[2 * n * alpha * ratio, n * alpha * (1 - ratio)]'
    hints:
      - >-
        Its loss is half the mean squared error, and its squared penalty has a factor of one half
        too.
    explanation: >-
      Multiply its objective by $2n$. With $r$ for `l1_ratio`, that gives $\lambda_1 = 2n\alpha r$
      and $\lambda_2 = n\alpha(1 - r)$.
    mistakes:
      - id: l2-half-forgotten
        answer: '[2 * n * alpha * ratio, 2 * n * alpha * (1 - ratio)]'
        advice: The library halves its squared penalty, but not its absolute one.
      - id: loss-scale-ignored
        answer: '[alpha * ratio, alpha * (1 - ratio)]'
        advice: The library's loss is scaled by the number of rows, and this one is a plain sum.
