id: ridge-and-lasso-paths
title: The ridge and lasso paths
topic: lasso
order: 1
text: |
  Six standardized features predict 40 targets. The true weights are 3, −2, 1.2, 0, 0 and 0, and the
  first two features are correlated. Ridge minimizes $\|y - Xw - b\|^2 + \lambda\|w\|_2^2$, and the
  lasso has $\lambda\|w\|_1$ as its penalty.

  Raise $\lambda$. Which weights does the lasso drop first? Does ridge ever drop one?
sliders:
  - {name: lam, label: Penalty $\lambda$, low: 0.1, high: 1000, step: 0.1, log: true, start: 20}
