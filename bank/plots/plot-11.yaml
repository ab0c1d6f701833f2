id: plot-11
kind: plot
title: A peak in the middle
topic: double-descent
level: 3
statement: |
  A linear model with no intercept and no penalty was fitted to the same number of noisy rows,
  with more and more features. Where many weight vectors fit equally well, the one of smallest
  norm was used. The curves are averages over many samples.
inputs:
  n: 100
  spread: 1
  noise: 0.05
draw:
  n: pick([50, 100, 150])
  spread: pick([0, 1])
  noise: pick([0.02, 0.05, 0.08])
let:
  test: solution.risks(n, spread, noise)
  left: min(e for p, e in zip(solution.COUNTS, test) if p < n)
  right: min(e for p, e in zip(solution.COUNTS, test) if p > n)
plot: solution.plot(n, spread, noise)
parts:
  - id: rows
    kind: number
    prompt: How many training rows were there? The answer is one of the marked numbers.
    quantity: n; rows; training rows; training size
    unit: rows
    key: n
    exact: true
    hints:
      - What happens to the training error at the peak?
    explanation: >-
      The test error peaks where the model first fits every row, which is where features equal
      rows.
  - id: best
    kind: conditional
    prompt: Where is the test error lowest, in the range shown?
    hints:
      - Compare the lowest point on each side of the peak.
    options:
      - text: With fewer features than rows.
        when: left < right - 0.14
        why: >-
          This is so when the left side of the peak dips lower. It happens when the first
          few features carry the signal.
        mistake: first-descent-assumed
        title: The first descent is assumed to win
      - text: With more features than rows.
        when: right < left - 0.14
        why: >-
          This is so when the right side of the peak ends lower. It happens when the signal
          is spread over many features.
        mistake: second-descent-assumed
        title: The second descent is assumed to win
      - text: With as many features as rows.
        why: There the training error reaches zero, but the test error is at its worst.
        mistake: zero-training-error-is-best
        title: Zero training error is taken as best
solution: |
  The training error reaches zero at << n >> features, and the test error peaks there. The
  lowest test error is about << round(left, 1) >> on the left and << round(right, 1) >> on the
  right. A second descent does not always go lower than the first.
