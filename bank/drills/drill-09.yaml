id: drill-09
kind: drill
title: Leave-one-out for the mean
topic: cross-validation
level: 1
order: 9
statement: >-
  A model ignores its features and predicts the mean of its training targets. The $n = << len(y) >>$
  targets are << y >>.
inputs:
  y: [0.7, 0.8, 0.6, -0.3, -1.1, -0.7]
draw:
  y: pick(range(-4, 13), pick([3, 4, 5, 6]))
let:
  n: len(y)
  centre: round(mean(y), 9) + 0
  train: mean([(v - centre)**2 for v in y])
  factor: (n / (n - 1))**2
require:
  - 2 * centre == round(2 * centre)
parts:
  - id: train
    kind: number
    prompt: What is the mean squared error on the training rows?
    quantity: training error; train
    key: train
    hints:
      - Subtract the mean from each target, square, and average.
    explanation: The training error of the mean is the targets' variance with divisor $n$.
    mistakes:
      - id: sample-variance
        answer: train * n / (n - 1)
        advice: >-
          A mean squared error divides by the number of rows. Dividing by one fewer estimates a
          variance.
      - id: sum-not-mean
        answer: train * n
        advice: This is the sum of squares. The question asks for its mean.
      - id: took-root
        answer: sqrt(train)
        advice: This is the root mean squared error.
  - id: factor
    kind: number
    prompt: >-
      The leave-one-out mean squared error is the training error times a factor that depends only on
      $n$. What is that factor here?
    quantity: factor; (n/(n - 1))^2
    unit: times
    key: factor
    hints:
      - >-
        Leaving a row out moves the mean away from it. Write the mean of the others in terms of the
        full mean and that row.
      - >-
        Each row has leverage $1/n$, and its held-out residual is its ordinary residual divided by
        one minus its leverage.
    explanation: >-
      Every residual grows by $n/(n - 1)$, so every squared residual grows by $(n/(n - 1))^2$.
    mistakes:
      - id: unsquared-factor
        answer: n / (n - 1)
        advice: That is how much each residual grows. The errors are squared.
      - id: inverted-factor
        answer: 1 / factor
        advice: A row is harder to predict when it is left out, so the factor must exceed 1.
      - id: expected-optimism
        answer: (n + 1) / (n - 1)
        advice: >-
          That compares the expected test and training errors of a fit on all the rows. Each
          held-out fit has one row fewer.
  - id: loocv
    kind: number
    prompt: What is the leave-one-out mean squared error?
    quantity: leave-one-out error; LOO; CV
    key: factor * train
    hints:
      - No refitting is needed. Combine your first two answers.
    explanation: >-
      The shortcut is exact: it equals the result of refitting $n$ times.
    mistakes:
      - id: unsquared-factor
        answer: train * n / (n - 1)
        advice: The residuals are inflated before they are squared, so the inflation is squared too.
      - id: training-error
        answer: train
        advice: >-
          Here each row has helped to predict itself. It must be predicted from the others alone.
      - id: sum-not-mean
        answer: factor * train * n
        advice: This is the sum of the held-out squared errors, not their mean.
solution: |
  1. The mean is << centre >>. The squared residuals sum to << train * n >>, so the training
     error is $<< train * n >>/<< n >> = << sig(train, 5) >>$.
  2. Without row $i$ the mean is $(n\bar y - y_i)/(n - 1)$, and $y_i$ misses it by
     $(y_i - \bar y) n/(n - 1)$. The factor is $(<< n >>/<< n - 1 >>)^2 = << sig(factor, 5) >>$.
  3. So the leave-one-out error is $<< sig(factor, 5) >> \times << sig(train, 5) >> =
     << sig(factor * train, 4) >>$.

  As a check, the first target, << y[0] >>, misses the mean of the others by
  << sig(y[0] - mean(y[1:]), 4) >>. Its ordinary residual is << y[0] - centre >>.
