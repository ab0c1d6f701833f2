id: overfitting
title: Underfitting and overfitting
order: 2
placement: [rapid-04, plot-06]
primer: |
  A model **underfits** when it is too stiff to follow the signal, and **overfits** when it is
  flexible enough to follow the noise. As flexibility grows, test error typically falls and then
  rises.

  Training error gives no sign of the turn. When each family contains the one before and the fit is
  exact, training error can only fall. Polynomials of rising degree are such a sequence.
  Nearest-neighbour fits are not, and their training error need not be monotone in $k$.

  **Diagnosis.** Make two comparisons:

  - Training error far above the noise floor suggests bias. Add features, or weaken the penalty.
  - Validation error far above training error suggests variance. Add rows, simplify, or
    **regularize**: add a penalty on the size of the weights, which accepts some bias to remove more
    variance.

  **Least squares, exactly.** Take a correct linear model with $p$ coefficients, $n$ rows and noise
  variance $\sigma^2$. The fit absorbs the noise in $p$ of the $n$ dimensions. That lowers the
  expected training MSE, and raises the expected MSE on new targets at the same inputs:

  $$\text{training: } \sigma^2(1 - p/n), \qquad \text{same inputs: } \sigma^2(1 + p/n)$$

  New inputs cost more, since they also fall in directions that the sample covered badly. For
  zero-mean Gaussian features, no intercept and $n > p + 1$:

  $$\text{new inputs: } \sigma^2\left(1 + \frac{p}{n - p - 1}\right)$$

  **Where it goes wrong first.** A flexible polynomial is least steady at the edges of the data,
  where it is held from one side only. An orthogonal basis, such as Legendre's, avoids rounding
  trouble but gives the same unpenalized curve.
