id: rapid-16
kind: rapid
title: Rows for a target variance
topic: learning-curves
level: 2
inputs:
  p: 8
  noise: 0.5
  target: 0.01
draw:
  p: pick([5, 6, 12, 20])
  noise: pick([0.25, 0.5, 2])
  target: pick([0.01, 0.05])
parts:
  - id: value
    kind: number
    prompt: >-
      Least squares has << p >> coefficients in all, and the noise variance is << noise >>. At how
      many rows does the variance of the fitted values, averaged over those rows, equal
      << target >>?
    quantity: n
    unit: rows
    key: round(noise * p / target)
    exact: true
    hints:
      - The total variance over the rows is one noise variance for each coefficient.
    explanation: The average variance is $\sigma^2 p/n$. Solve for $n$.
    mistakes:
      - id: optimism-for-variance
        answer: round(2 * noise * p / target)
        advice: The factor of 2 belongs to the gap between test and training error.
      - id: coefficients-ignored
        answer: round(noise / target)
        advice: That would do for a single mean. Each coefficient adds as much again.
