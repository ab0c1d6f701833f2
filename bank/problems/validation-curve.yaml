id: validation-curve
kind: problem
title: Reading a validation curve
topic: cross-validation
level: 1
order: 11
statement: |
  Ridge regression is fitted at six penalties. The table gives the mean squared error on the
  training rows and by cross-validation (CV), and the standard error (SE) of the CV score.

  | $\lambda$ | Training | CV | SE |
  |---|---|---|---|
  | << lams[0] >> | << train[0] >> | << cv[0] >> | << se[0] >> |
  | << lams[1] >> | << train[1] >> | << cv[1] >> | << se[1] >> |
  | << lams[2] >> | << train[2] >> | << cv[2] >> | << se[2] >> |
  | << lams[3] >> | << train[3] >> | << cv[3] >> | << se[3] >> |
  | << lams[4] >> | << train[4] >> | << cv[4] >> | << se[4] >> |
  | << lams[5] >> | << train[5] >> | << cv[5] >> | << se[5] >> |
inputs:
  lams: [1, 3, 10, 30, 100, 300]
  train: [8, 17, 29, 38, 52, 88]
  cv: [91, 53, 50, 54, 63, 94]
  se: [15, 7, 5, 6, 14, 16]
draw:
  lams: pick([[1, 3, 10, 30, 100, 300], [1, 4, 16, 64, 256, 1024], [2, 5, 20, 50, 200, 500]])
  cv: '[pick(range(85, 99))] + pick([[53, 50, 54, 63], [50, 53, 61, 72], [61, 52, 50, 54], [49, 51, 53, 64], [66, 54, 51, 55]]) + [pick(range(92, 99))]'
  train: '[pick(range(5, 11)), pick(range(14, 20)), pick(range(26, 32)), pick(range(35, 41)), pick(range(44, 49)), pick(range(84, 90))]'
  se: '[5 if c == min(cv) else 14 if c > 60 else 7 for c in cv]'
let:
  best: min(zip(cv, lams, se))
  tied: '[lam for lam, c in zip(lams, cv) if c <= best[0] + best[2]]'
parts:
  - id: minimum
    kind: number
    exact: true
    prompt: Which penalty has the lowest estimated error on new rows?
    quantity: lambda; lambda_min; penalty with the lowest CV error
    key: best[1]
    hints:
      - Only one of the two error columns was measured on rows that the fit had not seen.
    explanation: Cross-validation estimates the error on new rows, and training error does not.
    mistakes:
      - id: lowest-training-error
        answer: lams[0]
        advice: Training error always favours the smallest penalty.
      - id: smallest-gap
        answer: lams[5]
        advice: A small gap shows that little is overfitted. It does not make the error low.
  - id: simplest
    kind: number
    exact: true
    prompt: Which penalty does the one-standard-error rule choose?
    quantity: lambda; lambda_1SE; penalty
    key: max(tied)
    hints:
      - Add the best score's own standard error to it. Which penalties stay under that limit?
      - Of those, the rule takes the simplest model. Does that mean more penalty or less?
    explanation: >-
      The limit is the lowest CV score plus its standard error, and the largest penalty within it
      gives the simplest model.
    mistakes:
      - id: minimum-itself
        answer: best[1]
        advice: That has the lowest score. The rule accepts a slightly worse one for simplicity.
  - id: smallest
    kind: choice
    prompt: What is the main trouble at $\lambda = << lams[0] >>$?
    hints:
      - Look at the level of the training error, and at its distance from the CV error.
    options:
      - text: 'Overfitting: the fit follows noise in its training rows'
        right: true
        why: A low training error with a far higher held-out error is the mark of high variance.
      - text: 'Underfitting: the fit is too stiff to follow the signal'
        mistake: high-error-means-underfitting
        why: A stiff fit would do badly on its own training rows too.
      - text: 'Leakage: held-out rows have helped to train the fit'
        mistake: gap-means-leakage
        why: Leakage makes the held-out error too low, which narrows the gap.
      - text: 'Noise: no model could predict these targets any better'
        mistake: error-is-irreducible
        why: Other penalties in the table do far better on held-out rows.
  - id: largest
    kind: choice
    prompt: Starting from $\lambda = << lams[5] >>$, which change should lower the CV error most?
    hints:
      - Is the fit there any good even on the rows that it was trained on?
    options:
      - text: Lowering the penalty
        right: true
        why: Both errors are high and close together. That is underfitting, so loosen the fit.
      - text: Raising the penalty
        mistake: high-error-means-overfitting
        why: The training error is nearly as high as the CV error, so there is little overfitting.
      - text: Using more folds
        mistake: folds-improve-the-model
        why: Folds change how the error is measured, and hardly change the fit.
      - text: Dropping features
        mistake: simpler-is-always-safer
        why: The fit is already too stiff, and fewer features would add to its bias.
solution: |
  1. The lowest CV error is << best[0] >>, at $\lambda = << best[1] >>$.
  2. Its standard error is << best[2] >>, so the limit is << best[0] + best[2] >>. The penalties
     within it are << tied >>, and the rule takes the largest.
  3. At $\lambda = << lams[0] >>$ the errors are << train[0] >> and << cv[0] >>. A low training
     error with a wide gap is overfitting.
  4. At $\lambda = << lams[5] >>$ they are << train[5] >> and << cv[5] >>. Two high errors with a
     narrow gap are underfitting, which a smaller penalty relieves.
