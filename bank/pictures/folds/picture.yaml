id: folds
title: What each fold holds out
topic: cross-validation
text: |
  Thirty rows are shuffled and cut into $K$ folds. Ridge is fitted $K$ times, each time without one
  fold, and predicts the rows that it did not see. Every row is held out exactly once.

  With few folds, each fit sees fewer rows, so the estimate tends to be too high. Change the shuffle
  to see how much of the estimate is luck. At $K = 30$, why does the shuffle no longer matter?
sliders:
  - {name: k, label: Folds $K$, low: 2, high: 30, start: 5}
  - {name: shuffle, label: Shuffle, low: 1, high: 20, start: 1}
