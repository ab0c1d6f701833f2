id: bias-variance
title: The bias–variance decomposition
order: 3
placement: [rapid-07, rapid-08]
primer: |
  Imagine collecting the training set again and again, and refitting each time. At one input, the
  prediction $\hat f$ is then a random quantity. Its **bias** is how far its average lies from the
  truth $f$, and its **variance** is how much it scatters about that average.

  A new target is $y = f + \varepsilon$, with noise of mean zero and variance $\sigma^2$ that is
  independent of the training set. Add and subtract $E\hat f$, square, and the cross terms average
  zero:

  $$E(y - \hat f)^2 = \sigma^2 + (f - E\hat f)^2 + \text{Var}(\hat f)$$

  Flexibility usually lowers the second term and raises the third. Nothing done with the same
  features lowers the first.

  **Computing the terms.** Many methods predict a weighted sum of the targets,
  $\hat f = \sum_i a_i y_i$, with weights that depend only on the inputs. The mean prediction is
  then the method applied to the noise-free values, and the variance is $\sigma^2\sum_i a_i^2$. Two
  cases come up often.

  A least-squares line, with $S = \sum_i (x_i - \bar x)^2$, has at $x$ the variance

  $$\sigma^2\left(\frac{1}{n} + \frac{(x - \bar x)^2}{S}\right)$$

  An average of $k$ nearest neighbours, whose true values have mean $m$, has expected error

  $$\sigma^2 + (f - m)^2 + \sigma^2/k$$

  **Keep in mind.**

  - The terms describe a method, not one fitted curve, and they vary with the input.
  - On real data the truth is unknown, so bias cannot be read off directly.
  - This form belongs to squared loss. Under 0-1 loss variance carries a sign: it helps wherever the
    usual prediction is the wrong class.
