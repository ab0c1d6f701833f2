id: plot-13
kind: plot
title: Ridge or lasso?
topic: lasso
level: 1
statement: |
  Two models were fitted to the same four standardized features, over a range of the penalty
  $\lambda$. One is ridge, and the other is a lasso.
inputs:
  start:
    - 3.6
    - -2.8
    - 2
    - -1.2
  lasso: 2
draw:
  start: >-
    [size * sign for size, sign in zip(pick([1.4, 2.1, 2.9, 3.7], 4), pick([1, 1, -1, -1],
    4))]
  lasso: pick([1, 2])
plot: solution.plot(start, lasso)
parts:
  - id: which
    kind: conditional
    prompt: Which model is the lasso?
    hints:
      - Does any weight reach zero and stay there?
    options:
      - text: Model 1.
        when: lasso == 1
        why: >-
          Lasso weights move along straight pieces, and reach exactly zero one after another.
          Ridge weights curve toward zero without arriving.
        mistake: paths-swapped
        title: Ridge and lasso are swapped
      - text: Model 2.
        when: lasso == 2
        why: >-
          Lasso weights move along straight pieces, and reach exactly zero one after another.
          Ridge weights curve toward zero without arriving.
        mistake: paths-swapped
        title: Ridge and lasso are swapped
  - id: why
    kind: conditional
    prompt: What explains the difference between the two sets of paths near zero?
    hints:
      - Compare the slopes of $w^2$ and $|w|$ near zero.
    options:
      - text: The pull of a squared penalty fades as a weight gets small.
        when: 'True'
        why: The slope of $w^2$ vanishes at zero, while that of $|w|$ keeps its full size.
      - text: The ridge penalty is too small. A larger finite one would make them alike.
        why: >-
          Ridge divides by a factor that grows with the penalty. That never gives exactly
          zero.
        mistake: ridge-selects-eventually
        title: Ridge is taken to select in the end
      - text: A squared penalty is weaker than an absolute one at every weight.
        why: >-
          For weights above 1 the square is the larger. What matters is the slope near zero.
        mistake: size-for-slope
        title: The size is taken for the slope
solution: |
  Model << lasso >> is the lasso. These features are uncorrelated, so ridge divides every weight
  by the same factor, while the lasso subtracts the same amount from each and stops at zero.
