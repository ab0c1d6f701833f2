id: l1-diamond
title: The L1 diamond
topic: lasso
order: 2
text: |
  Each ellipse joins the weights that have the same squared error. A penalty acts as a limit on the
  size of $w$: a diamond for the lasso, and a disc for ridge. The solution is the point where an
  ellipse just touches that region.

  Raise $\lambda$ until the lasso's solution reaches a corner, where one weight is exactly zero. The
  disc has no corners. Then move the least-squares solution.
sliders:
  - {name: lam, label: Penalty $\lambda$, low: 0, high: 5, step: 0.1, start: 2}
  - {name: second, label: Least-squares $w_2$, low: -1.5, high: 1.5, step: 0.1, start: 0.6}
