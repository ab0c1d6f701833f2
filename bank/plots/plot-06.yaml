id: plot-06
kind: plot
title: How deep a tree?
topic: overfitting
level: 1
statement: |
  Decision trees of depths 1 to 9 were fitted to the same training rows.
inputs:
  best: 4
  lowest: 0.3
  slope: 0.12
  asked: 8
draw:
  best: pick([3, 4, 5, 6])
  lowest: pick([0.25, 0.3, 0.35, 0.4])
  slope: pick([0.1, 0.11, 0.12, 0.13])
  asked: pick([1, 8, 9, best - 2])
let:
  curves: solution.curves(best, lowest, slope)
  train: curves[0]
  valid: curves[1]
require:
  - max(valid) < 0.96
plot: solution.plot(train, valid)
parts:
  - id: depth
    kind: number
    prompt: Which depth would you choose?
    quantity: depth; best depth; max_depth; d
    unit: levels; deep
    key: valid.index(min(valid)) + 1
    exact: true
    hints:
      - Only one of the two curves estimates the error on new rows.
    explanation: The validation error is lowest there.
    mistakes:
      - id: lowest-training-error
        title: Chosen by training error
        answer: '9'
        advice: >-
          A deeper tree always fits its training rows better. That says nothing about new
          rows.
  - id: fit
    kind: conditional
    prompt: What is true of the tree of depth << asked >>?
    hints:
      - On which side of the best depth is it?
    options:
      - text: 'It underfits: the bias is too high.'
        when: asked <= best - 2
        why: A model underfits when both errors are high, and more flexibility lowers both.
        mistake: sides-swapped
        title: Underfitting and overfitting are swapped
      - text: 'It overfits: the variance is too high.'
        when: asked >= best + 2
        why: >-
          A model overfits when its training error is low, and less flexibility lowers the
          validation error.
        mistake: sides-swapped
        title: Underfitting and overfitting are swapped
      - text: It is about right.
        why: Another setting has a clearly lower validation error.
        mistake: far-from-the-best
        title: This setting is far from the best
solution: |
  The training error falls with every level. The validation error falls until depth << best >>,
  and then rises. On the left the tree is too simple for the signal. On the right it fits the
  noise.
