id: plot-05
kind: plot
title: Who gets the labelling budget?
topic: learning-curves
level: 2
statement: |
  Two teams each have a model and 6,400 labelled rows. You can pay for ten times as many rows
  for one team. A fall in error is worth the same to both.
inputs:
  hungry: 1
  stuck: 0.6
  floor: 0.15
  scale: 4000
draw:
  hungry: pick([1, 2])
  stuck: pick([0.3, 0.4, 0.5, 0.6, 0.65])
  floor: pick([0.1, 0.15, 0.2])
  scale: pick([3000, 4000, 6000])
let:
  flat: solution.curves(stuck, 0.4, 100)
  falling: solution.curves(floor, 0.7, scale)
require:
  - flat[1][-1] - flat[0][-1] < 0.04
  - falling[1][-1] - falling[0][-1] > 0.2
  - falling[1][-2] - falling[1][-1] > 0.08
plot: solution.plot([falling, flat] if hungry == 1 else [flat, falling])
parts:
  - id: team
    kind: conditional
    prompt: Which team should get the rows?
    hints:
      - A high error is not a reason. Look at the gap and the slope at the right edge.
    options:
      - text: Team 1.
        when: hungry == 1
        why: >-
          Rows help where the validation error is still falling, and a wide gap is left to
          close.
        mistake: level-not-slope
        title: The gap and the slope are overlooked
      - text: Team 2.
        when: hungry == 2
        why: >-
          Rows help where the validation error is still falling, and a wide gap is left to
          close.
        mistake: level-not-slope
        title: The gap and the slope are overlooked
  - id: other
    kind: conditional
    prompt: What should the other team try, to lower its validation error a lot?
    hints:
      - Is its training error much better than its validation error?
    options:
      - text: A more flexible model, or more informative features.
        when: 'True'
        why: >-
          Its curves have met, so what is left is bias or noise. Only a change of model or
          inputs can lower that.
      - text: Stronger regularization.
        why: Regularization trades bias for variance, and almost no variance is left.
        mistake: penalty-for-bias
        title: A penalty does not cure bias
      - text: Averaging many copies of the model, fitted on resampled rows.
        why: Bagging lowers variance, and almost no variance is left.
        mistake: averaging-for-bias
        title: Averaging does not cure bias
solution: |
  Team << hungry >> has a gap of about << round(falling[1][-1] - falling[0][-1], 1) >>, and its
  validation error is still falling. The curves of team << 3 - hungry >> have met, so more rows
  would change almost nothing.
