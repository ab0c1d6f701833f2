id: plot-07
kind: plot
title: How strong a penalty?
topic: ridge
level: 1
statement: |
  Ridge regression was fitted with seven values of the penalty $\lambda$.
inputs:
  best: 64
  lowest: 0.35
  slope: 0.12
  asked: 1
draw:
  best: pick([16, 64, 256])
  lowest: pick([0.25, 0.3, 0.35, 0.4, 0.45])
  slope: pick([0.1, 0.12, 0.14])
  asked: pick([1, 4096])
let:
  curves: solution.curves(best, lowest, slope)
  train: curves[0]
  valid: curves[1]
require:
  - max(valid) < 0.96
plot: solution.plot(train, valid)
parts:
  - id: penalty
    kind: number
    prompt: Which marked value of $\lambda$ would you choose?
    quantity: lambda; penalty; best lambda; alpha
    key: solution.PENALTIES[valid.index(min(valid))]
    exact: true
    hints:
      - Only one of the two curves estimates the error on new rows.
    explanation: The validation error is lowest there.
    mistakes:
      - id: lowest-training-error
        title: Chosen by training error
        answer: '1'
        advice: >-
          The weakest penalty always fits the training rows best. That says nothing about
          new rows.
  - id: fit
    kind: conditional
    prompt: What is true of the model with $\lambda = << asked >>$?
    hints:
      - A larger penalty gives a less flexible model.
    options:
      - text: 'It underfits: the bias is too high.'
        when: asked > best
        why: A model underfits when both errors are high, and more flexibility lowers both.
        mistake: sides-swapped
        title: Underfitting and overfitting are swapped
      - text: 'It overfits: the variance is too high.'
        when: asked < best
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
  The validation error is lowest at $\lambda = << best >>$. This plot is a mirror image of one
  over depth or degree: the flexible models are on the left. A small penalty leaves a wide gap,
  and a large one raises both errors.
