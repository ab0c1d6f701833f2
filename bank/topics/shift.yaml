id: shift
title: Distribution shift and leakage
order: 11
placement: [rapid-38, rapid-36]
primer: |
  A test score predicts future error under three conditions: future rows resemble the test rows, the
  test rows are independent of the training rows, and the score guided no choice. They fail by
  **shift**, **leakage** and **reuse**.

  **Kinds of shift** are defined by what stays fixed:

  - **Covariate shift:** $p(x)$ moves, and $p(y \mid x)$ stays.
  - **Label shift:** $p(y)$ moves, and $p(x \mid y)$ stays. This moves $p(y \mid x)$ too.
  - **Concept drift:** the relation itself changes, and only fresh labels can reveal or repair it.

  To detect moved inputs, train a classifier to tell old rows from new. An AUC near 0.5 means that
  it found nothing.

  **Importance weights** correct a covariate shift, provided that training covers every input met in
  deployment:

  $$w(x) = \frac{p_{\text{test}}(x)}{p_{\text{train}}(x)}, \qquad E_{\text{test}}[\ell] = E_{\text{train}}[w\,\ell]$$

  They help most when the model is misspecified, and must choose where to be accurate. They cost
  variance, which the **effective sample size** summarizes:

  $$\text{ESS} = \frac{(\sum_i w_i)^2}{\sum_i w_i^2}$$

  It is exact for a mean of independent terms of equal variance with fixed weights, and otherwise a
  guide. Rescaling the weights leaves it unchanged. Clipping them raises it, but adds bias. If a
  Gaussian input's mean moves by $\mu$ standard deviations, the ESS is a fraction $e^{-\mu^2}$ of a
  large sample.

  **Leakage** is information that helps in testing and will be missing in use: duplicates across the
  split, shared patients or days, or features recorded after the event. Split by whatever will be
  new in deployment, and by time when you forecast.
