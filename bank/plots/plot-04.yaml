id: plot-04
kind: plot
title: Curves without names
topic: learning-curves
level: 1
statement: |
  A colleague sends you this plot of a model's training and validation scores, with no names on
  the curves or on the vertical axis. The score is either an error or an accuracy.
inputs:
  floor: 0.2
  scale: 1000
  accuracy: 1
  first: '''P'''
draw:
  floor: pick([0.15, 0.2, 0.25])
  scale: pick([600, 1000, 1500])
  accuracy: pick([0, 1])
  first: pick(['P', 'Q'])
let:
  curves: solution.curves(floor, 0.27, scale)
  train: '[1 - e if accuracy else e for e in curves[0]]'
  valid: '[1 - e if accuracy else e for e in curves[1]]'
plot: solution.plot(train, valid, first)
parts:
  - id: training
    kind: conditional
    prompt: Which curve is the training score?
    hints:
      - With very few rows, a flexible model fits its training set almost perfectly.
    options:
      - text: Curve P.
        when: first == 'P'
        why: >-
          The training curve starts near a perfect score, which is an error of 0 or an accuracy
          of 1.
        mistake: curves-swapped
        title: The curves are swapped
      - text: Curve Q.
        when: first == 'Q'
        why: >-
          The training curve starts near a perfect score, which is an error of 0 or an accuracy
          of 1.
        mistake: curves-swapped
        title: The curves are swapped
  - id: reason
    kind: conditional
    prompt: The training score gets worse as rows are added. Why?
    hints:
      - Think of fitting a line to two points, and then to two hundred.
    options:
      - text: The model can no longer memorize the noise in every row.
        when: 'True'
        why: >-
          A small set can be fitted by chance. A larger one shows the model's real error.
      - text: The model overfits more and more.
        why: >-
          Overfitting would make the training score better and the gap wider. Here the gap
          narrows.
        mistake: rising-error-as-overfitting
        title: A worse training score is taken for overfitting
      - text: The added rows must be of lower quality.
        why: This shape appears even when all the rows come from the same source.
        mistake: rows-blamed
        title: The new rows are blamed
solution: |
  Curve << first >> starts near << accuracy >>, so it is the training << 'accuracy' if accuracy
  else 'error' >>. With more rows the training score gets worse, the validation score gets
  better, and the two approach each other. That is healthy.
