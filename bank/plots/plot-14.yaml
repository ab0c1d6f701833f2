id: plot-14
kind: plot
title: Two weights that cancel
topic: ridge
level: 3
statement: |
  The plot shows the four weights of a ridge regression as its penalty $\lambda$ grows. The
  features are standardized. Two of them are strongly correlated, and the others are
  uncorrelated with everything.
inputs:
  order: [0, 2, 1, 3]
  side: 1
  big: 3.8
  rho: 0.98
draw:
  order: pick([0, 1, 2, 3], 4)
  side: pick([1, -1])
  big: pick([3.6, 3.8])
  rho: pick([0.97, 0.98])
let:
  pair: sorted(order[:2])
plot: solution.plot(order, side, big, rho)
parts:
  - id: pair
    kind: conditional
    prompt: Which two features are strongly correlated?
    hints:
      - Which weights react to a penalty that is far too small to move the others?
    options:
      - text: P and Q.
        when: pair == [0, 1]
        why: >-
          Two nearly equal features get large weights of opposite signs, which even a small
          penalty pulls together.
        mistake: pair-misread
        title: The correlated pair is misread
      - text: P and R.
        when: pair == [0, 2]
        why: >-
          Two nearly equal features get large weights of opposite signs, which even a small
          penalty pulls together.
        mistake: pair-misread
        title: The correlated pair is misread
      - text: P and S.
        when: pair == [0, 3]
        why: >-
          Two nearly equal features get large weights of opposite signs, which even a small
          penalty pulls together.
        mistake: pair-misread
        title: The correlated pair is misread
      - text: Q and R.
        when: pair == [1, 2]
        why: >-
          Two nearly equal features get large weights of opposite signs, which even a small
          penalty pulls together.
        mistake: pair-misread
        title: The correlated pair is misread
      - text: Q and S.
        when: pair == [1, 3]
        why: >-
          Two nearly equal features get large weights of opposite signs, which even a small
          penalty pulls together.
        mistake: pair-misread
        title: The correlated pair is misread
      - text: R and S.
        when: pair == [2, 3]
        why: >-
          Two nearly equal features get large weights of opposite signs, which even a small
          penalty pulls together.
        mistake: pair-misread
        title: The correlated pair is misread
  - id: sign
    kind: conditional
    prompt: One weight changes its sign along the path. What does that tell you?
    hints:
      - >-
        The data fix the sum of the two weights well. How well do they fix the difference?
    options:
      - text: The data barely separate the two effects, so its first sign is not reliable.
        when: 'True'
        why: >-
          The difference of the two weights has a high variance, and ridge removes it first.
      - text: The solver has failed, since ridge moves every weight straight toward zero.
        why: >-
          Ridge shrinks the length of the whole vector. With correlated features, one weight
          can grow or change sign.
        mistake: every-weight-shrinks
        title: Every weight is taken to shrink
      - text: >-
          The feature is useless at that penalty, and ridge has selected it out for good.
        why: The weight only passes through zero, and does not stay there.
        mistake: crossing-as-selection
        title: A crossing is taken for selection
solution: |
  Features << 'PQRS'[pair[0]] >> and << 'PQRS'[pair[1]] >> are nearly the same column. Least
  squares gives them large weights that almost cancel, which is the usual sign of
  multicollinearity. A small penalty removes that difference, and the two then share their joint
  effect.
