id: double-descent
title: Double descent
topic: double-descent
text: |
  There are 20 training rows. The target is linear in 80 independent features, with equal weights
  whose squares sum to 1. The model uses only the first $p$ features, and takes the shortest
  least-squares solution. Each error is the median over 25 training sets.

  Move $p$ up to 20, where the model can only just fit every row, and then past it. What happens to
  the size of the weights? Then add noise: is the second descent still worth it?
sliders:
  - {name: p, label: Features $p$, low: 2, high: 80, step: 2, start: 12}
  - {name: noise, label: Noise $\sigma$, low: 0, high: 1, step: 0.1, start: 0.2}
