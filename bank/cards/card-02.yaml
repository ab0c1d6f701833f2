id: card-02
kind: card
title: The bias-variance decomposition
topic: bias-variance
level: 1
order: 2
tags: [add-and-subtract, take-an-expectation]
statement: |
  At one fixed input, a new target is $y = f + \varepsilon$. The true value $f$ is a fixed number,
  and the noise has mean 0 and variance $\sigma^2$.

  A model's prediction $\hat f$ at that input is random, because its training set is. Over training
  sets, it has mean $m$ and variance $v$. Unless a step says otherwise, the new noise is independent
  of the training set.
symbols:
  f: real
  g: real
  m: real
  v: positive
  sigma: positive
  c: real
parts:
  - id: conditional
    kind: expression
    prompt: >-
      Hold the training set fixed, so that the prediction is a number $g$. Write $E[(y - g)^2]$,
      averaging over the new noise alone.
    quantity: conditional error; E[(y - g)^2]
    key: sigma^2 + (f - g)^2
    use: [f, g, sigma]
    hints:
      - Group the error as $\varepsilon + (f - g)$, and expand the square.
    explanation: >-
      The cross term is $2(f - g)E[\varepsilon] = 0$, which leaves $\sigma^2 + (f - g)^2$.
    mistakes:
      - id: forgot-noise
        answer: (f - g)^2
        advice: The noise has mean zero, but its square does not.
      - id: added-before-squaring
        answer: (sigma + f - g)^2
        advice: >-
          The noise is as likely to cancel the miss as to add to it. Take the mean of the cross
          term.
  - id: estimation
    kind: expression
    prompt: >-
      Now average over training sets. Write $E[(f - \hat f)^2]$, the error against the true value.
    quantity: estimation error; E[(f - f_hat)^2]; bias^2 + variance
    key: (f - m)^2 + v
    use: [f, m, v]
    hints:
      - >-
        Add and subtract the mean prediction: $f - \hat f = (f - m) + (m - \hat f)$.
      - The first bracket is a constant, and the second has mean zero.
    explanation: >-
      The cross term is $2(f - m)E[m - \hat f] = 0$. What remains is squared bias plus variance.
    mistakes:
      - id: forgot-variance
        answer: (f - m)^2
        advice: >-
          This is the error of the average prediction. A single fit also scatters around that
          average.
      - id: unsquared-bias
        answer: f - m + v
        advice: The bias enters squared, so that a miss in either direction costs something.
      - id: squared-variance
        answer: (f - m)^2 + v^2
        advice: The symbol $v$ is a variance, so it is already on the squared scale.
  - id: total
    kind: expression
    prompt: >-
      Write the expected squared error on the new target, $E[(y - \hat f)^2]$, averaging over both
      the noise and the training set.
    quantity: test error; E[(y - f_hat)^2]; bias^2 + variance + noise
    key: sigma^2 + (f - m)^2 + v
    use: [f, m, v, sigma]
    hints:
      - The first step holds for each training set. Average it with the help of the second.
    explanation: >-
      The error is noise plus squared bias plus variance. Only the last two depend on the model.
    mistakes:
      - id: forgot-noise
        answer: (f - m)^2 + v
        advice: This is the error against the true value. The new target is noisy too.
      - id: forgot-variance
        answer: sigma^2 + (f - m)^2
        advice: You get one training set, not the average of them all.
      - id: squared-variance
        answer: sigma^2 + (f - m)^2 + v^2
        advice: The symbol $v$ is a variance, so it is already on the squared scale.
  - id: leak
    kind: expression
    prompt: >-
      Drop the independence. Suppose that the target leaked into training, so that
      $\operatorname{Cov}(\varepsilon, \hat f) = c$. The means and variances are as before. Write
      $E[(y - \hat f)^2]$ now.
    quantity: test error; E[(y - f_hat)^2]
    key: sigma^2 + (f - m)^2 + v - 2 c
    use: [f, m, v, sigma, c]
    hints:
      - >-
        Square $\varepsilon + (f - m) - (\hat f - m)$. Which of the three cross terms used
        independence?
    explanation: >-
      One cross term survives, $-2E[\varepsilon(\hat f - m)] = -2c$. A prediction that follows the
      target's own noise looks better than it is.
    mistakes:
      - id: ignored-leak
        answer: sigma^2 + (f - m)^2 + v
        advice: One cross term vanished only because the noise and the prediction were uncorrelated.
      - id: wrong-direction
        answer: sigma^2 + (f - m)^2 + v + 2 c
        advice: A prediction that moves with the target's noise misses it by less, not more.
      - id: missing-two
        answer: sigma^2 + (f - m)^2 + v - c
        advice: A cross term appears twice when a square is expanded.
  - id: assumptions
    kind: choice
    prompt: >-
      Return to independent noise. After which change would the formula for the expected error on a
      new target no longer hold?
    hints:
      - Look back at what each cross term needed in order to vanish.
    options:
      - text: The loss becomes the absolute error.
        right: true
        why: >-
          The terms come from expanding a square. Under absolute or 0-1 loss there is no split of
          this form.
      - text: The noise becomes skewed, with the same mean and variance.
        mistake: needs-gaussian-noise
        title: Needs Gaussian noise
        why: Only the mean and the variance of the noise were used.
      - text: The model becomes a deep network.
        mistake: needs-linear-model
        why: The prediction was treated as any random number with a mean and a variance.
      - text: The parameters outnumber the rows.
        mistake: needs-few-parameters
        why: No parameters were counted. The identity holds for a model that interpolates, too.
solution: |
  Add and subtract, so that the error has three pieces:

  $$y - \hat f = \varepsilon + (f - m) + (m - \hat f).$$

  The middle piece is a constant and the other two have mean zero, so both cross terms that contain
  the middle piece vanish. The third cross term vanishes because the new noise is independent of the
  training set. So

  $$E[(y - \hat f)^2] = \sigma^2 + (f - m)^2 + v.$$

  The catch: on a training row, or after a leak, the third cross term is $-2c$. That is exactly the
  amount by which the measured error flatters the model.
