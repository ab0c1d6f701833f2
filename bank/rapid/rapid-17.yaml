id: rapid-17
kind: rapid
title: Pay-off of a power law
topic: learning-curves
level: 2
inputs:
  power: 0.5
  times: 16
draw:
  power: pick([0.5, 0.25])
  times: pick([16, 81, 256])
parts:
  - id: value
    kind: number
    prompt: >-
      You plot the error above the floor against the number of rows, on log–log axes, and get a
      straight line with slope −<< power >>. What fraction of that error is left after the rows are
      multiplied by << times >>?
    quantity: fraction left; left; remaining; remains
    key: times**-power
    hints:
      - Raise the multiplier to the exponent.
    explanation: It is $<< times >>^{-<< power >>}$. The floor itself does not move.
    mistakes:
      - id: one-over-n-assumed
        answer: 1 / times
        advice: That assumes an exponent of 1.
      - id: fraction-removed
        answer: 1 - times**-power
        advice: That is the share that goes away.
