id: question-08
kind: question
title: Turning up the penalty
topic: ridge
level: 1
statement: >-
  Ridge minimizes $\|y - Xw\|^2 + \lambda\|w\|^2$, with no intercept. $X$ is fixed and has full
  column rank, and $y = X\beta + \varepsilon$ with independent zero-mean noise of variance
  $\sigma^2$.
inputs:
  theta: 3
  lam: 1
draw:
  theta: pick([3, 4, 5, 6])
  lam: pick([1, 2, 3, 4])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      Talk me through what happens to bias, variance, training error and test error as the ridge
      penalty goes from zero to very large. How would you set it?
    hints:
      - >-
        Describe the two ends first: $\lambda = 0$, and a huge $\lambda$.
      - >-
        Test error is noise plus two terms that move in opposite directions.
    model:
      answer: >-
        Bias and training error rise, and variance falls. Test error usually falls at first and then
        rises, ending at the error of predicting zero.
      why: >-
        The penalty pulls the fit toward zero, so it responds less to noise and less to signal. Near
        $\lambda = 0$, variance falls in proportion to $\lambda$ while squared bias grows only like
        $\lambda^2$. So a small enough penalty always lowers the expected squared error of the
        weights.
      number: >-
        Take one feature with $x^\top x = 1$, a true weight of 1 and $\sigma^2 = 1$. Least squares
        has error 1. At $\lambda = 1$ the weight is halved, so squared bias is $1/4$ and variance is
        $1/4$. The error has fallen to $1/2$.
      catch: >-
        How small is "small enough" depends on the unknown true weights, so any particular $\lambda$
        can lose to least squares. Choose it by validation, since training error always votes for
        zero.
    rubric:
      - Says that bias and training error rise while variance falls.
      - >-
        Describes test error as U-shaped, with overfitting at small penalties and underfitting at
        large ones.
      - >-
        Chooses the penalty on held-out data, or notes that a given penalty need not beat least
        squares.
  - id: mse
    kind: number
    prompt: >-
      There is one feature, with $x^\top x = 1$. The true weight is << theta >>, $\sigma^2 = 1$ and
      $\lambda = << lam >>$. What is the expected squared error of the ridge weight,
      $E(\hat w - \beta)^2$?
    quantity: ridge error; E[(w_hat - beta)^2]; bias^2 + variance
    key: (lam**2 * theta**2 + 1) / (1 + lam)**2
    hints:
      - The ridge weight is the least-squares weight times a constant below 1.
      - Find its mean and its variance, then add squared bias to variance.
    explanation: >-
      Ridge divides by << 1 + lam >>. Squared bias is << sig((lam * theta / (1 + lam))**2, 4) >> and
      variance is << sig(1 / (1 + lam)**2, 4) >>. Least squares has error 1, so this penalty is too
      strong for so large a weight.
    mistakes:
      - id: variance-only
        answer: 1 / (1 + lam)**2
        advice: Ridge is biased, and the squared bias counts too.
      - id: bias-only
        answer: (lam * theta / (1 + lam))**2
        advice: Shrinkage reduces the variance but does not remove it.
      - id: factor-not-squared
        answer: (lam * theta / (1 + lam))**2 + 1 / (1 + lam)
        advice: A variance scales with the square of a multiplier.
  - id: shrinks
    kind: choice
    prompt: >-
      The features are correlated. On one fixed data set you increase $\lambda$. Which quantity is
      certain not to increase?
    hints:
      - Think about what ridge does in the coordinates of the singular vectors.
    options:
      - text: The Euclidean length of the weight vector
        right: true
        why: >-
          Every component along a singular direction shrinks, so the length does. A single weight
          mixes those components and can grow.
      - text: The absolute value of each separate weight
        mistake: every-weight-shrinks
        why: >-
          Ridge shares weight among correlated features. With unit-length columns of correlation 0.8
          and $\lambda = 1$, least-squares weights (1, 0) become (0.405, 0.238).
      - text: The mean squared error on held-out rows
        mistake: penalty-always-helps
        why: Past the best penalty, added bias outweighs the variance saved.
      - text: The sum of squared residuals on the training rows
        mistake: penalty-improves-fit
        why: >-
          Least squares already minimizes that sum. A penalty moves the fit away from the minimum.
follow_up:
  prompt: Is there a shrinkage rule that beats least squares whatever the true weights are?
  answer: >-
    Yes. With Gaussian noise, an orthonormal design and at least three weights, the James–Stein
    estimator has lower total squared error for every $\beta$. It sets its shrinkage from the data,
    which ridge with a fixed penalty does not.
