id: plot-12
kind: plot
title: Following a lasso path
topic: lasso
level: 1
statement: |
  The plot shows the four weights of a lasso as its penalty $\lambda$ grows. The features are
  standardized.
inputs:
  start:
    - 1.7
    - -3.7
    - 2.7
    - -0.8
  rho: 0
  asked: 4
draw:
  start: >-
    [size * sign for size, sign in zip(pick([0.8, 1.7, 2.7, 3.7], 4), pick([1, 1, -1, -1],
    4))]
  rho: pick([-0.3, -0.2, 0, 0.2, 0.3])
  asked: pick([1, 2, 3, 4, 5, 6])
let:
  ends: solution.ends(start, rho)
  at: solution.weights(start, rho, asked)
  last: ends.index(max(ends))
  alive: sum(w != 0 for w in at)
require:
  - all(abs(w) > 0.55 or end < asked - 0.5 for w, end in zip(at, ends))
  - sorted(ends)[-1] - sorted(ends)[-2] > 1.2
  - max(ends) < 7.8
  - 0 < alive < 4
plot: solution.plot(start, rho, asked)
parts:
  - id: count
    kind: number
    prompt: >-
      How many weights are not zero at $\lambda = << asked >>$, where the vertical line is?
    quantity: non-zero weights; weights; features; count
    unit: weights; features; non-zero
    key: alive
    exact: true
    hints:
      - >-
        Count the lines that have not yet reached zero there. Negative weights count too.
    explanation: >-
      A weight that has reached the zero line is exactly zero, and its feature is out of the
      model.
    mistakes:
      - id: nothing-is-zero
        title: No weight is taken to be zero
        answer: '4'
        advice: Unlike ridge, the lasso sets weights exactly to zero.
  - id: last
    kind: conditional
    prompt: Which feature is the last to leave the model?
    hints:
      - Find the line that reaches zero furthest to the right.
    options:
      - text: Feature P.
        when: last == 0
        why: >-
          The last to leave is the one whose line reaches zero at the largest penalty, from
          above or from below.
        mistake: path-misread
        title: The path is misread
      - text: Feature Q.
        when: last == 1
        why: >-
          The last to leave is the one whose line reaches zero at the largest penalty, from
          above or from below.
        mistake: path-misread
        title: The path is misread
      - text: Feature R.
        when: last == 2
        why: >-
          The last to leave is the one whose line reaches zero at the largest penalty, from
          above or from below.
        mistake: path-misread
        title: The path is misread
      - text: Feature S.
        when: last == 3
        why: >-
          The last to leave is the one whose line reaches zero at the largest penalty, from
          above or from below.
        mistake: path-misread
        title: The path is misread
solution: |
  The weights of P, Q, R and S reach zero near $\lambda = << [round(end, 1) for end in ends]
  >>$. A lasso path is made of straight pieces, and each zero is exact. So choosing $\lambda$
  also chooses the features.
