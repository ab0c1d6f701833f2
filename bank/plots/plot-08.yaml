id: plot-08
kind: plot
title: Is the grid wide enough?
topic: libraries
level: 2
statement: |
  A grid search tried five values of `C` in scikit-learn's `LogisticRegression`.
inputs:
  best: 5
  lowest: 0.15
  slope: 0.07
draw:
  best: pick([-1, 2, 5])
  lowest: pick([0.14, 0.16, 0.18, 0.2])
  slope: pick([0.065, 0.07, 0.075])
let:
  curves: solution.curves(best, lowest, slope)
  train: curves[0]
  valid: curves[1]
  top: valid.index(max(valid))
require:
  - min(valid) > 0.52
plot: solution.plot(train, valid)
parts:
  - id: grid
    kind: conditional
    prompt: What should you do next?
    hints:
      - Has the validation accuracy turned around inside the grid?
    options:
      - text: Also try values of `C` above 100.
        when: top == 4
        why: That is needed when the validation accuracy is still rising at the right edge.
        mistake: grid-misread
        title: The edge of the grid is misread
      - text: Also try values of `C` below 0.01.
        when: top == 0
        why: >-
          That is needed when the validation accuracy is highest at the left edge, and still
          rising toward it.
        mistake: grid-misread
        title: The edge of the grid is misread
      - text: 'Stay inside this range: it holds the peak.'
        when: 0 < top < 4
        why: >-
          That is right when the validation accuracy falls on both sides of its best value.
        mistake: best-on-the-edge
        title: The best value is on the edge
  - id: meaning
    kind: conditional
    prompt: What does a larger `C` do?
    hints:
      - Look at the training accuracy.
    options:
      - text: It weakens the penalty, so the model is more flexible.
        when: 'True'
        why: >-
          `C` is the inverse of the penalty's strength, which is why the training accuracy
          rises with it.
      - text: It strengthens the penalty, so the model is less flexible.
        why: A stronger penalty would make the training fit worse. Here it gets better.
        mistake: c-as-strength
        title: C is taken for the penalty's strength
      - text: It raises the learning rate, so the solver goes further.
        why: '`C` changes the objective, and not the solver''s steps.'
        mistake: c-as-learning-rate
        title: C is taken for a learning rate
solution: |
  The best validation accuracy is at `C` = << solution.VALUES[top] >>. If the best value lies on
  the edge of a grid, a better one may lie outside, so widen the grid on that side. If it lies
  inside, you can refine around it.
