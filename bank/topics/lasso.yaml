id: lasso
title: Lasso and elastic net
order: 7
placement: [rapid-24, plot-12]
primer: |
  The lasso charges for absolute weights:

  $$\|y - Xw\|^2 + \lambda\|w\|_1$$

  This penalty keeps its full slope right down to zero, so a feature that helps too little gets a
  weight of exactly zero. In a picture, the L1 ball has corners on the axes, and the contours of the
  loss often touch it there.

  **When is a weight zero?** With residual $r = y - Xw$ and columns $x_j$, the optimality (KKT)
  conditions are

  $$x_j^\top r = (\lambda/2)\,\text{sign}(w_j) \text{ if } w_j \ne 0, \qquad |x_j^\top r| \le \lambda/2 \text{ if } w_j = 0$$

  All the weights are zero once $\lambda \ge 2\max_j |x_j^\top y|$. If the loss is written with a
  factor of one half, each $\lambda/2$ becomes $\lambda$.

  **Soft-thresholding.** For orthonormal columns, with least-squares weights $z_j$,

  $$w_j = \text{sign}(z_j)\max(|z_j| - \lambda/2, 0)$$

  Ridge would give $z_j/(1 + \lambda)$, which is smaller but not zero. Other designs have no closed
  form; coordinate descent repeats this step for one weight at a time.

  **The Bayesian view.** The lasso is the posterior mode under a Laplace prior of scale $b$, with
  $\lambda = 2\sigma^2/b$. Only the mode is sparse, not the posterior mean.

  **Correlated features.** L1 does not care how same-signed weight is divided among near-copies, so
  noise decides and the selected list is unstable. The **elastic net** uses
  $\lambda_1\|w\|_1 + \lambda_2\|w\|^2$, whose squared term makes the solution unique and favours
  sharing.

  Prefer ridge for many small effects, the lasso for a few large ones, and elastic net for
  correlated groups. Ordinary p-values for the selected features are invalid on the rows that
  selected them.
