id: formula-effective-size
kind: formula
title: Effective sample size
topic: shift
level: 2
symbols:
  w: positive vector n
parts:
  - id: value
    kind: expression
    prompt: >-
      Rows have positive weights $w_1, \ldots, w_n$, which need not sum to 1. What is their
      effective sample size?
    quantity: ESS; effective sample size
    key: (sum_i w_i)^2/(sum_i w_i^2)
    hints:
      - Equal weights should give the number of rows, whatever their scale.
    explanation: >-
      A weighted mean of independent terms of equal variance is as steady as a plain mean of this
      many.
    mistakes:
      - id: normalized-assumed
        answer: 1/(sum_i w_i^2)
        advice: That needs weights that sum to 1.
      - id: total-not-squared
        answer: (sum_i w_i)/(sum_i w_i^2)
        advice: Doubling all the weights should change nothing.
