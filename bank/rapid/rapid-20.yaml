id: rapid-20
kind: rapid
title: Where ridge's freedom starts
topic: ridge
level: 2
inputs:
  n: 20
  p: 50
  rank: 15
draw:
  n: pick([10, 20, 30])
  p: pick([40, 50, 100])
  rank: pick([6, 8, 9])
parts:
  - id: value
    kind: number
    prompt: >-
      $X$ has << n >> rows, << p >> columns and rank << rank >>. With no intercept, what do ridge's
      degrees of freedom tend to as $\lambda$ falls to 0?
    quantity: df; degrees of freedom; rank; rank of X; r; limit
    key: rank
    exact: true
    hints:
      - What does a zero singular value contribute to the sum, for any positive penalty?
    explanation: >-
      Each non-zero singular value contributes 1 in the limit, and each zero one contributes
      nothing.
    mistakes:
      - id: df-starts-at-p
        title: df starts at p
        answer: p
        advice: That needs full column rank.
      - id: df-starts-at-n
        title: df starts at n
        answer: n
        advice: That needs full row rank.
