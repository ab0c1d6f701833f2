id: polynomial-degree
title: From underfitting to overfitting
topic: overfitting
text: |
  A polynomial is fitted by least squares to noisy points of $\sin 2\pi x$. The noise has variance
  0.09, so no model can have an expected test error below that.

  Raise the degree. The training error can only fall. Where does the test error turn round? Then add
  points, and see how much less a high degree costs.
sliders:
  - {name: degree, label: Degree, low: 0, high: 15, start: 9}
  - {name: n, label: Training points, low: 20, high: 100, step: 5, start: 20}
