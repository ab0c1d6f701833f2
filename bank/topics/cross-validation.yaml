id: cross-validation
title: Cross-validation
order: 8
placement: [rapid-29, fault-06]
primer: |
  **K-fold cross-validation** divides the rows into $K$ folds, and predicts each fold with a model
  fitted to the others. The score is the mean loss over all the held-out predictions. Five or ten
  folds are usual; with very many rows, one holdout is enough.

  **The protocol.** Set a test set aside. Choose the settings by cross-validation on the rest, refit
  on all of that, and score the test set once. Every step that learns from data, such as scaling or
  feature selection, is refitted inside each fold.

  **Three things to know about the score.**

  - It is usually pessimistic, since each fit has only $n(K - 1)/K$ rows.
  - It is noisy. The usual standard error, the folds' standard deviation over $\sqrt{K}$, treats
    correlated folds as independent. Whether a larger $K$ adds variance depends on the learner's
    stability.
  - The best of many scores is optimistic, because it was selected partly for its luck.

  The **one-standard-error rule** takes the simplest setting whose score is within one standard
  error of the minimum. **Nested cross-validation** repeats the entire search inside each outer
  training set. It estimates the risk of the procedure at that smaller size, not that of the model
  you ship.

  **Leave-one-out from one fit.** For least squares or ridge, with fixed features, a fixed penalty
  and $\hat y = Sy$ (for least squares, $S$ is the hat matrix):

  $$\text{LOOCV} = \frac{1}{n}\sum_i \left(\frac{y_i - \hat y_i}{1 - S_{ii}}\right)^2$$

  Each **leverage** $S_{ii}$ must be below 1. The identity does not hold for every linear smoother:
  it fails for nearest neighbours. Generalized cross-validation uses the mean leverage for every
  row, which misleads when leverages are very unequal:

  $$\text{GCV} = \frac{\text{training MSE}}{(1 - \text{tr}(S)/n)^2}$$
