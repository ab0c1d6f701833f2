id: drill-12
kind: drill
title: The optimism of nearest neighbours
topic: capacity
level: 1
order: 12
statement: >-
  Nearest-neighbour regression averages the targets of the $k = << k >>$ closest of $n = << n >>$
  training rows. The inputs are fixed and distinct, and at a training input the row itself is one of
  the neighbours. The noise is independent, with variance $\sigma^2 = << sigma2 >>$.
inputs:
  n: 30
  k: 5
  sigma2: 0.09
  train: 0.08
draw:
  n: pick([24, 40, 60, 90, 120, 200])
  k: pick([2, 3, 4, 5, 8, 10, 20])
  sigma2: pick([0.09, 0.25, 0.4, 1, 2, 4])
  train: round(sigma2 * pick([0.8, 0.9, 1.2, 1.5]), 6)
let:
  df: n / k
  optimism: 2 * sigma2 * df / n
require:
  - n % k == 0
  - n not in (k, k**2, 2 * k**2)
parts:
  - id: df
    kind: number
    prompt: How many effective degrees of freedom does the fit have?
    quantity: df; degrees of freedom; tr(S); n/k
    key: df
    hints:
      - >-
        Degrees of freedom add up, over the rows, how strongly each fitted value follows its own
        target.
      - If you raise one target by 1, how far does that row's fitted value move?
    explanation: >-
      Each row has weight $1/k$ in its own prediction, so the trace of the smoother is $n/k$.
    mistakes:
      - id: counted-neighbours
        answer: k
        advice: >-
          More neighbours make the fit stiffer, so the degrees of freedom should fall as $k$ grows.
      - id: no-parameters
        answer: 0
        advice: >-
          Nothing is stored as a coefficient, but each fitted value still follows its own target.
      - id: one-row-only
        answer: 1 / k
        advice: This is one row's share. Add up all the rows.
  - id: optimism
    kind: number
    prompt: >-
      On average, by how much does the mean squared error on fresh targets at the same inputs exceed
      the training error?
    quantity: optimism; gap; error increase; 2 sigma^2 df/n; 2 sigma^2/k
    key: optimism
    hints:
      - The gap is twice the average covariance between a fitted value and its own target.
    explanation: >-
      The optimism is $2\sigma^2\,\text{df}/n$, which here is $2\sigma^2/k$ whatever the number of
      rows.
    mistakes:
      - id: missing-two
        answer: optimism / 2
        advice: >-
          Following the noise counts twice: it lowers the training error and raises the test error.
      - id: sum-not-mean
        answer: optimism * n
        advice: This is the gap in the sum of squares. The errors here are means.
      - id: counted-neighbours
        answer: 2 * sigma2 * k / n
        advice: The number of neighbours is not the number of degrees of freedom.
  - id: estimate
    kind: number
    prompt: >-
      The training mean squared error is << train >>. Correct it for optimism, to estimate the error
      on fresh targets at the same inputs.
    quantity: new test error; in-sample error; estimate; corrected error; training error + optimism
    key: train + optimism
    hints:
      - The training error flatters the fit. Which way must the correction go?
    explanation: >-
      This is Mallows' $C_p$: the training error plus the optimism. It is unbiased even when the fit
      is biased.
    mistakes:
      - id: subtracted-optimism
        answer: train - optimism
        advice: The training error is too low, so the correction must raise it.
      - id: missing-two
        answer: train + optimism / 2
        advice: Only half of the optimism has been added.
      - id: started-from-noise
        answer: sigma2 + optimism
        advice: The optimism is measured from the training error, not from the noise level.
solution: |
  1. Every diagonal entry of the smoother is $1/<< k >>$, so
     $\text{df} = << n >>/<< k >> = << df >>$.
  2. The optimism is $2 \times << sigma2 >> \times << df >>/<< n >> = << sig(optimism, 4) >>$.
  3. The corrected error is
     $<< train >> + << sig(optimism, 4) >> = << sig(train + optimism, 4) >>$.

  A method with no fitted coefficients flatters itself exactly as much as least squares with
  << df >> of them.
