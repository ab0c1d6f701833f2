id: concept-01
kind: concept
title: What a VC bound promises
topic: capacity
level: 2
inputs:
  gap: 0.1
  n: 1000
  times: 3
draw:
  gap: pick([0.1, 0.2])
  n: pick([500, 1000, 2000])
  times: pick([3, 5, 10])
parts:
  - id: rows
    kind: number
    prompt: >-
      A bound limits the generalization gap to $C\sqrt{d/n}$, where $d$ is the VC dimension
      and logarithms are ignored. It gives << 100 * gap >>% with << n >> rows. You move
      to a family with << times >> times the VC dimension, and want a bound of << 50 * gap
      >>%. How many rows do you need?
    quantity: n
    unit: rows
    exact: true
    key: n * times * 4
    hints:
      - Only the ratio $d/n$ matters. By what factor must it fall?
    explanation: >-
      The rows must grow << times >> times to keep $d/n$, and 4 times more to halve its
      root.
    mistakes:
      - id: root-ignored
        answer: n * times * 2
        advice: Halving a square root takes four times the rows.
      - id: capacity-ignored
        answer: n * 4
        advice: The larger family needs more rows as well.
  - id: vacuous
    kind: choice
    prompt: >-
      For a large network, the VC bound allows a gap of 30, although the error rate cannot
      exceed 1. What follows?
    hints:
      - Is it an upper bound or a prediction?
    options:
      - text: The bound is true, but says nothing here.
        right: true
        why: >-
          It covers the worst distribution and the worst member of the family, so it can
          be very loose.
      - text: The network is sure to overfit badly.
        mistake: bound-as-prediction
        why: An upper bound does not say that the gap is large.
      - text: The rows cannot have been i.i.d.
        mistake: vacuous-means-violated
        why: The bound holds. A number above 1 just excludes nothing.
