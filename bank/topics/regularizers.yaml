id: regularizers
title: Early stopping, noise, dropout and averaging
order: 9
placement: [rapid-31, rapid-30]
primer: |
  A penalty is one way to stop a model from following noise. Several others turn out, for a linear
  model with squared loss, to do nearly the same thing.

  **Early stopping.** Run gradient descent on $\frac{1}{2}\|y - Xw\|^2$ from zero, with step $\eta$.
  After $t$ steps, a direction with singular value $d$ has reached this fraction of its
  least-squares coefficient:

  $$1 - (1 - \eta d^2)^t$$

  If $\eta d^2 \le 1$, it climbs steadily from 0 to 1, with the weak directions last. On those it
  matches ridge with $\lambda \approx 1/(\eta t)$, though no one penalty matches every direction. In
  practice, stop when validation loss has not improved for several checks, and restore the best
  weights.

  **Input noise.** Fresh zero-mean noise of variance $s^2$ on every entry of $X$ turns the residual
  sum of squares, in expectation, into

  $$\text{RSS} + ns^2\|w\|^2$$

  **Dropout.** Keep each input with probability $q$, and divide the kept ones by $q$. The mean
  prediction is unchanged, and the expected loss is

  $$\text{RSS} + \frac{1 - q}{q}\sum_j w_j^2 \sum_i x_{ij}^2$$

  Left on at prediction time, it makes a linear model's predictions random, but does not shrink
  them.

  **Averaging.** The mean of $B$ predictions, each of variance $v$ and with pairwise correlation
  $\rho$, has variance

  $$\rho v + (1 - \rho)v/B$$

  Bagging gets its $B$ models from bootstrap samples. What they share does not average away.

  **Augmentation** adds transformed copies of the rows, with the same labels. It cuts variance if
  the transformation really leaves the label alone, and adds bias if it does not.
