id: drill-15
kind: drill
title: How pessimistic is cross-validation?
topic: cross-validation
level: 2
order: 15
statement: |
  When a learner is trained on $m$ rows, its expected test error is $<< a >> + << b >>/m$. You have
  $n = << n >>$ independent rows, and you will ship the model trained on all of them.

  The *pessimism* of $K$-fold cross-validation is its expected score minus the expected test error
  of the shipped model.
inputs:
  a: 0.09
  b: 1.2
  n: 60
  folds: [2, 5, 10]
draw:
  a: pick([0.05, 0.1, 0.16, 0.25, 0.5])
  b: pick([0.6, 1.2, 1.8, 2.4, 3.6, 6, 9])
  n: pick([30, 40, 60, 80, 100, 120])
  folds: sorted(pick([k for k in [2, 3, 4, 5, 10, 20] if n % k == 0], 3))
let:
  sizes: '[n - n / k for k in folds]'
  gaps: '[b / m - b / n for m in sizes]'
parts:
  - id: sizes
    kind: number
    prompt: How many rows does each fit train on, for $K = << folds >>$? List them in that order.
    quantity: training size; m; n (K - 1)/K
    unit: rows; rows per fold
    labels: K = << folds >>
    key: sizes
    exact: true
    hints:
      - One fold is held out, and all the others are used for training.
    explanation: Each fit trains on $n(K - 1)/K$ rows.
    mistakes:
      - id: trained-on-one-fold
        answer: '[n / k for k in folds]'
        advice: These are the sizes of the held-out folds.
      - id: trained-on-everything
        answer: '[n for k in folds]'
        advice: Every row is used by some fit, but no single fit sees the rows it is scored on.
  - id: pessimism
    kind: number
    prompt: What is the pessimism for each of those values of $K$, in the same order?
    quantity: pessimism; gap; pessimism by fold
    labels: K = << folds >>
    key: gaps
    hints:
      - Cross-validation gives an unbiased score to the learner at the size that it was trained on.
      - Read the learning curve at that size and at $n$. The constant term cancels.
    explanation: For a curve $a + b/m$, the pessimism is $b/(n(K - 1))$.
    mistakes:
      - id: gave-score
        answer: '[a + b / m for m in sizes]'
        advice: These are the expected scores themselves. Subtract the error of the shipped model.
      - id: measured-from-floor
        answer: '[b / m for m in sizes]'
        advice: This compares with unlimited data. The shipped model has only $n$ rows.
      - id: trained-on-one-fold
        answer: '[b * k / n - b / n for k in folds]'
        advice: Each fit trains on all the folds but one, not on a single fold.
      - id: wrong-direction
        answer: '[-g for g in gaps]'
        advice: With fewer rows the error is higher, so the pessimism is positive.
  - id: loo
    kind: number
    prompt: What is the pessimism of leave-one-out cross-validation?
    quantity: leave-one-out pessimism; gap; LOO
    key: b / (n - 1) - b / n
    hints:
      - This is the case $K = n$.
    explanation: >-
      Each fit lacks one row, which costs $b/(n(n - 1))$: tiny, but not zero.
    mistakes:
      - id: exactly-unbiased
        answer: 0
        advice: Leave-one-out is nearly unbiased, but each fit still lacks a row.
      - id: measured-from-floor
        answer: b / (n - 1)
        advice: This compares with unlimited data. The shipped model has only $n$ rows.
solution: |
  The shipped model has expected error $<< a >> + << b >>/<< n >> = << sig(a + b / n, 5) >>$.

  1. The fits train on << sizes >> rows.
  2. Their expected errors are << [sig(a + b / m, 5) for m in sizes] >>, so the pessimism is
     << [sig(g, 4) for g in gaps] >>.
  3. Leave-one-out trains on << n - 1 >> rows, and $<< b >>/<< n - 1 >> - << b >>/<< n >> =
     << sig(b / (n - 1) - b / n, 4) >>$.

  The steeper the learning curve, the larger the pessimism. So cross-validation with few folds is
  hardest on flexible models, and can rank them below simpler ones that they would beat.
