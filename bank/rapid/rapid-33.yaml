id: rapid-33
kind: rapid
title: Where the peak is
topic: double-descent
level: 2
inputs:
  n: 200
  p: 1000
draw:
  n: pick([50, 120, 300])
  p: pick([600, 1000, 2000])
parts:
  - id: value
    kind: number
    prompt: >-
      Minimum-norm least squares, with no intercept, is fitted to << n >> noisy rows using the first
      $p$ of << p >> independent Gaussian features. At what $p$ is the peak in test error centred?
    quantity: p; n; peak; interpolation threshold
    unit: features
    key: n
    exact: true
    hints:
      - When does an exact fit first become possible?
    explanation: >-
      At $p = n$ the design is square and nearly singular, and the one exact fit amplifies the
      noise.
    mistakes:
      - id: largest-is-worst
        answer: p
        advice: Past the point of exact fit, extra features calm the minimum-norm solution.
