id: fold-mechanics
kind: problem
title: The mechanics of K-fold cross-validation
topic: cross-validation
level: 1
order: 10
statement: |
  A data set has $n = << n >>$ rows. You compare << m >> ridge penalties by << K >>-fold
  cross-validation, with folds of equal size, and then refit the winner once on all the rows.

  For the winner, the mean squared errors of the folds are << errors >>.
inputs:
  n: 200
  K: 5
  m: 7
  errors: [0.5, 0.62, 0.44, 0.58, 0.66]
draw:
  K: pick([4, 5])
  n: 20 * pick(range(3, 16))
  m: pick(range(6, 13))
  errors: '[e / 50 for e in pick(range(18, 40), K)]'
let:
  sd: sqrt(sum((e - mean(errors))**2 for e in errors) / (K - 1))
parts:
  - id: rows
    kind: number
    exact: true
    prompt: On how many rows is each of the cross-validation fits trained?
    quantity: training size; n_train; n (K - 1)/K
    unit: rows; rows per fit; rows each
    key: n - n // K
    hints:
      - Each fit leaves out one fold, and uses all the others.
    explanation: Each fit holds out $n/K$ rows, and trains on the other $n(K - 1)/K$.
    mistakes:
      - id: held-out-rows
        answer: n // K
        advice: That is the size of the fold that is held out. The fit uses the rest.
      - id: all-rows
        answer: n
        advice: Only the final refit sees every row.
      - id: leave-one-out
        answer: n - 1
        advice: That is leave-one-out, where every row is a fold of its own.
  - id: fits
    kind: number
    exact: true
    prompt: How many ridge fits are made in all?
    quantity: number of ridge fits
    unit: fits; models
    key: m * K + 1
    hints:
      - Count the fits for one penalty first. What happens after the winner is known?
    explanation: Every penalty is fitted once for each fold, and the winner once more.
    mistakes:
      - id: refit-forgotten
        answer: m * K
        advice: That covers the comparison. The model that you keep has still to be fitted.
      - id: one-fit-a-penalty
        answer: m + 1
        advice: Each penalty is fitted again for every fold that is held out.
      - id: every-penalty-refitted
        answer: m * K + m
        advice: Only the winner is refitted on all the rows.
  - id: se
    kind: number
    prompt: >-
      What is the usual standard error of the winner's cross-validation score? Use the sample
      standard deviation, whose variance divides by one fewer than the number of values.
    quantity: standard error; SE_CV; s/sqrt(K); sd/sqrt(K); SE
    key: sd / sqrt(K)
    hints:
      - The score is the mean of the folds' errors. How much steadier is a mean than one value?
    explanation: >-
      It is the folds' standard deviation over $\sqrt{K}$. The folds share training rows, so this is
      a rough guide, and often too small.
    mistakes:
      - id: spread-not-standard-error
        answer: sd
        advice: That is the spread of a single fold's error. The score is a mean of several.
      - id: population-spread
        answer: sd * sqrt(K - 1) / K
        advice: The variance is divided by the number of folds. Divide by one fewer.
      - id: divided-by-rows
        answer: sd / sqrt(n)
        advice: The spread is that of the folds' errors, so it is the folds that are counted.
  - id: scaler
    kind: choice
    prompt: >-
      The columns are standardized before ridge is fitted. While one fold is held out, from which
      rows should their means and scales be computed?
    hints:
      - The held-out fold stands for rows that arrive after the model is finished.
    options:
      - text: From the other folds, for use on every row
        right: true
        why: The scaler is part of the model, so it is learned from the training rows alone.
      - text: From all the rows, since no target is involved
        mistake: unsupervised-steps-cannot-leak
        why: The held-out inputs would still shape the fit. The leak is often small, but it is one.
      - text: From each fold separately, for its own rows
        mistake: own-statistics
        why: The held-out rows would then be in other units than those the weights were fitted in.
      - text: From the held-out fold, for every row
        mistake: fitted-to-the-held-out-fold
        why: The rows that score the model would then help to build it.
solution: |
  1. A fold has << n // K >> rows, so each fit trains on << n - n // K >>.
  2. The comparison takes $<< m >> \times << K >> = << m * K >>$ fits, and the refit makes
     << m * K + 1 >>.
  3. The folds' errors have mean << sig(mean(errors), 4) >> and standard deviation
     << sig(sd, 4) >>. Dividing by $\sqrt{<< K >>}$ gives << sig(sd / sqrt(K), 3) >>.
  4. Every step that learns from data, the scaler included, is fitted to the training folds and then
     applied unchanged to the held-out one.
