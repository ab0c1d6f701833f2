id: ridge
title: Ridge regression
order: 6
placement: [rapid-21, rapid-22]
primer: |
  Ridge regression adds a charge on the squared weights to the residual sum of squares:

  $$\|y - Xw\|^2 + \lambda\|w\|^2, \qquad \hat w = (X^\top X + \lambda I)^{-1}X^\top y$$

  The formula comes from setting the gradient to zero. Any $\lambda > 0$ lifts every eigenvalue of
  $X^\top X$ by $\lambda$, so the inverse exists even with more features than rows, and the
  condition number improves. Standardize the features, since the penalty depends on their units, and
  leave the intercept unpenalized.

  **One direction at a time.** With the SVD $X = UDV^\top$, the problem splits into one regression
  for each singular value $d_j$. Least squares has variance $\sigma^2/d_j^2$ there, and ridge
  multiplies its coefficient by

  $$\frac{d_j^2}{d_j^2 + \lambda}$$

  So the noisiest directions are shrunk most. The length of $\hat w$ falls as $\lambda$ rises,
  though a single weight can grow. The factors add up to the degrees of freedom, which fall from the
  rank of $X$ toward 0. An unpenalized intercept adds 1.

  **The trade.** If the true coefficient along a direction is $\theta$, the expected squared error
  there is squared bias plus variance:

  $$\frac{\lambda^2\theta^2 + \sigma^2 d^2}{(d^2 + \lambda)^2}$$

  It is least at $\lambda = \sigma^2/\theta^2$. With a full-rank design, some positive penalty
  always beats least squares, but which one depends on the unknown truth. A given penalty can lose.

  **The Bayesian view.** With Gaussian noise of variance $\sigma^2$, and independent zero-mean
  Gaussian priors of variance $\tau^2$ on the weights, the posterior mode and mean are both ridge
  with

  $$\lambda = \sigma^2/\tau^2$$
