id: question-13
kind: question
title: Why the cross terms vanish
topic: bias-variance
level: 2
statement: >-
  At a fixed input, a new target is $y = f + \varepsilon$, where $f$ is a constant and $\varepsilon$
  has mean zero and variance $\sigma^2$. The prediction $\hat f$ depends on a random training set.
symbols:
  sigma: positive
  b: real
  v: positive
  c: real
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: Derive the bias–variance decomposition. Tell me exactly why each cross term disappears.
    hints:
      - >-
        Add and subtract the mean prediction $E\hat f$, so that the error is a sum of three pieces.
      - >-
        For each product of two pieces, ask which factor is constant, and which are independent.
    model:
      answer: >-
        Write $y - \hat f = \varepsilon + (f - E\hat f) + (E\hat f - \hat f)$, square, and take
        expectations. The three squares are noise, squared bias and variance, and the three products
        have mean zero.
      why: >-
        The two products with $\varepsilon$ vanish because the new noise has mean zero and is
        independent of the training set. The last product is a constant, the bias, times the
        deviation of $\hat f$ from its own mean, and that deviation averages zero.
      number: >-
        $E(y - \hat f)^2 = \sigma^2 + (f - E\hat f)^2 + \text{Var}(\hat f)$. With $\sigma = 0.3$, a
        bias of 0.2 and a standard deviation of 0.1, that is $0.09 + 0.04 + 0.01 = 0.14$.
      catch: >-
        On a training row the noise is not independent of the fit, so one cross term survives. It is
        what makes training error optimistic. The algebra also belongs to squared loss, and
        describes a method over many samples, not one fitted curve.
    rubric:
      - Adds and subtracts the mean prediction, and reaches the three terms.
      - Uses both zero mean and independence from the training set for the noise terms.
      - Says that the bias is a constant and that $\hat f - E\hat f$ has mean zero.
  - id: correlated
    kind: expression
    prompt: >-
      Suppose that the noise in the target is correlated with the prediction, with
      $\text{Cov}(\varepsilon, \hat f) = c$. The prediction has bias $b$ and variance $v$. What is
      $E(y - \hat f)^2$?
    quantity: error; E[(y - f_hat)^2]
    key: sigma^2 + b^2 + v - 2c
    hints:
      - The mean of a square is the square of the mean plus the variance.
      - Expand the variance of the difference $\varepsilon - \hat f$.
    explanation: >-
      The error has mean $-b$ and variance $\sigma^2 + v - 2c$. A fit that follows the target's own
      noise has $c > 0$, and so looks better than it is.
    mistakes:
      - id: covariance-ignored
        answer: sigma^2 + b^2 + v
        advice: That assumes noise which is uncorrelated with the prediction.
      - id: covariance-added
        answer: sigma^2 + b^2 + v + 2c
        advice: A prediction that moves with the noise gets closer to the target.
      - id: cross-term-not-doubled
        answer: sigma^2 + b^2 + v - c
        advice: Squaring a difference produces the product twice.
  - id: reason
    kind: choice
    prompt: Why does the product $(f - E\hat f)(E\hat f - \hat f)$ have expectation zero?
    hints:
      - Which of the two factors is random?
    options:
      - text: A constant multiplies a quantity whose mean is zero.
        right: true
        why: >-
          A constant comes out of the expectation. This step needs no assumption about the noise or
          the learner.
      - text: The first factor is zero, as the fit is right on average.
        mistake: needs-unbiased-fit
        why: The fit may be biased. If it could not be, there would be no bias term.
      - text: The noise is Gaussian, so its positive and negative values cancel.
        mistake: needs-gaussian-noise
        title: Needs Gaussian noise
        why: No shape of distribution is assumed, and the new noise is not in this product.
      - text: Least-squares residuals are orthogonal to the fitted values.
        mistake: needs-orthogonal-residuals
        why: >-
          That is a fact about one sample and one method. The decomposition holds for any learner.
follow_up:
  prompt: Can you measure the three terms on real data?
  answer: >-
    Only in part. Refitting on resamples gives a rough variance. Bias needs the true function, so it
    is confounded with noise unless you have repeated targets at the same input.
