id: learning-curves
title: Learning curves
order: 5
placement: [rapid-15, plot-05]
primer: |
  A **learning curve** shows how both errors, training and validation, change as the training set
  grows. You can draw it from the data that you already have, by refitting on subsets.

  As rows are added, training error tends to rise, because less of the noise can be fitted, and
  validation error tends to fall. Both approach the same plateau: noise plus the family's
  approximation error.

  - **A wide gap that is still closing** means variance. More rows will help, and so may a penalty.
  - **Curves that have met** mean that this model cannot use more rows. If they meet above the noise
    floor, change the model or its features.

  Rows never cure approximation error. They do cure the bias from a fixed penalty on a summed loss,
  which the growing data come to outweigh.

  **How fast?** For least squares with $p$ coefficients, the variance of the fitted values, averaged
  over the training inputs, is

  $$\sigma^2 p/n$$

  So ten times the rows leave a tenth of it. For other models, a power law with a floor often fits:

  $$\text{error}(n) \approx a + b\,n^{-\alpha}$$

  Here $a$ is the plateau, and $\alpha$ is the rate. Differences between errors cancel $a$. With
  runs at $n$, $cn$ and $c^2 n$ rows, and successive drops $u$ and $v$,

  $$u/v = c^{\alpha}$$

  **Before you trust a forecast.** Three points fit three parameters exactly, so check on a fourth.
  The curve says nothing about rows from another distribution. And an unpenalized model can get
  worse as the number of rows nears its number of parameters.
