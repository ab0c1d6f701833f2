id: plot-01
kind: plot
title: What holds this model back?
topic: learning-curves
level: 1
statement: |
  A model was trained on more and more rows. You now have 6,400. The dashed line is the error
  that the product needs, and you know that it can be reached.
inputs:
  case: '''bias'''
  floor: 0.5
  scale: 150
  start: 0.5
  target: 0.25
draw:
  case: pick(['bias', 'variance', 'neither'])
  floor: pick([0.45, 0.5, 0.55, 0.6] if case == 'bias' else [0.12, 0.15, 0.18, 0.2])
  scale: pick([5000, 7000, 9000] if case == 'variance' else [100, 150, 200])
  start: pick([0.65, 0.7, 0.75] if case == 'variance' else [0.4, 0.5, 0.6])
  target: pick([0.25, 0.3] if case != 'neither' else [0.35, 0.4])
let:
  curves: solution.curves(floor, start, scale)
  train: curves[0]
  valid: curves[1]
  bias: train[-1] > target + 0.1 and valid[-1] - train[-1] < 0.06
  variance: train[-1] < target - 0.1 and valid[-1] > target + 0.1
  met: valid[-1] < target - 0.1
require:
  - valid[0] < 0.96
plot: solution.plot(train, valid, target)
parts:
  - id: diagnosis
    kind: conditional
    prompt: What is the main problem at 6,400 rows?
    hints:
      - >-
        At the right edge, compare the training error with the target, and then with the validation
        error.
    options:
      - text: High bias (underfitting).
        when: bias
        why: >-
          High bias shows as a training error that is itself above the target, with only a
          small gap.
        mistake: bias-misread
        title: High bias is misread
      - text: High variance (overfitting).
        when: variance
        why: >-
          High variance shows as a training error below the target, with a wide gap up to
          the validation error.
        mistake: variance-misread
        title: High variance is misread
      - text: 'Neither: the target is met.'
        when: met
        why: >-
          The target is met when the validation error is below the dashed line. The training
          error does not decide that.
        mistake: target-misread
        title: The target is misread
  - id: step
    kind: conditional
    prompt: Which next step does the plot support?
    hints:
      - More rows bring the two curves together. Where would they meet?
    options:
      - text: Use a more flexible model, or better features.
        when: bias
        why: >-
          Flexibility helps when the model cannot fit even its training rows well enough.
        mistake: flexibility-not-needed
        title: More flexibility is not the cure here
      - text: Collect more rows, or regularize more.
        when: variance
        why: >-
          More rows and more regularization narrow the gap, so they help only when a wide
          gap is the problem.
        mistake: data-not-needed
        title: More data is not the cure here
      - text: Keep the model, and confirm its error on a test set.
        when: met
        why: That is the right step once the validation error meets the target.
        mistake: stopped-too-soon
        title: Stopped too soon
solution: |
  At 6,400 rows the training error is about << round(train[-1], 2) >>, the validation error
  about << round(valid[-1], 2) >>, and the target << target >>.

  Ask two questions. Is the training error good enough? If not, the bias is high. Is the
  validation error close to it? If not, the variance is high.
