id: plot-03
kind: plot
title: How far could more data go?
topic: learning-curves
level: 2
statement: |
  The same model was fitted by minimizing its training error on more and more independent rows.
  The curves are averages over many samples.
inputs:
  floor: 0.45
  start: 0.5
  scale: 3000
  n: 1600
draw:
  floor: pick([0.25, 0.3, 0.35, 0.4, 0.45, 0.5])
  start: pick([0.3, 0.4, 0.5])
  scale: pick([2000, 3000, 4000, 6000])
  n: pick([400, 800, 1600])
let:
  curves: solution.curves(floor, start, scale)
  train: curves[0]
  valid: curves[1]
  t: train[solution.SIZES.index(n)]
  v: valid[solution.SIZES.index(n)]
  low: round(train[-1], 2)
  high: round(valid[-1], 2)
require:
  - valid[0] < 0.96
  - t > 0.13
  - v - 2 * t > 0.15
  - high - low > 0.15
plot: solution.plot(train, valid)
parts:
  - id: gap
    kind: conditional
    prompt: About how large is the generalization gap at << n >> rows?
    hints:
      - The gap is a difference between two errors.
    options:
      - text: << round(v - t, 2) >>
        when: 'True'
        why: The gap is the validation error minus the training error.
      - text: << round(v, 2) >>
        why: That is the validation error itself.
        mistake: error-for-gap
        title: The error is taken for the gap
      - text: << round(t, 2) >>
        why: That is the training error itself.
        mistake: error-for-gap
        title: The error is taken for the gap
  - id: limit
    kind: conditional
    prompt: With unlimited rows, where will the validation error end?
    hints:
      - Which way does each curve move as rows are added, and can they cross?
    options:
      - text: Between << low >> and << high >>.
        when: 'True'
        why: >-
          The training error rises and the validation error falls, toward the same limit.
      - text: Above zero, but below << low >>.
        why: >-
          On average, the validation error stays above the training error, which is still
          rising.
        mistake: below-the-training-curve
        title: A limit below the training curve
      - text: At zero.
        why: More rows remove variance. They do not remove noise, or the model's bias.
        mistake: data-cures-everything
        title: Data does not cure everything
      - text: Above << high >>.
        why: The validation error is falling, and more rows will not turn it around.
        mistake: data-hurts
        title: More data is taken to hurt
solution: |
  At << n >> rows the errors are about << round(t, 2) >> and << round(v, 2) >>. The two curves
  close in on the error of the best model in the family. So the last training error, about <<
  low >>, is a lower bound on what more data can give. To go below it, change the model.
