id: question-14
kind: question
title: Bias and variance of a line, by hand
topic: bias-variance
level: 2
statement: >-
  A line with an intercept is fitted by least squares at the fixed months $m = 1, 3, 5, 7, 9, 11$.
  The truth is $f(m) = \sin(2\pi m/12)$, which at those months is $0.5, 1, 0.5, -0.5, -1, -0.5$.
  Every target has independent zero-mean noise of variance $\sigma^2 = << noise >>$. You predict at
  $m = << month >>$.
inputs:
  month: 4
  noise: 0.09
draw:
  month: pick([3, 4, 5, 7, 8, 9])
  noise: pick([0.04, 0.09, 0.25])
let:
  truth: sin(2 * pi * month / 12)
  aim: -12 / 70 * (month - 6)
  leverage: 1 / 6 + (month - 6)**2 / 70
  bias2: (truth - aim)**2
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      Without simulating, how would you work out the expected squared error of this prediction?
      Which part would you attack first?
    hints:
      - >-
        Least squares is linear in the targets. What is the average of all the lines that you might
        fit?
      - >-
        Centre the months, so that the intercept and the slope are uncorrelated.
    model:
      answer: >-
        Add noise, squared bias and variance. For the bias, fit the line to the noise-free values.
        For the variance, use the formula for a least-squares prediction. Here squared bias is the
        larger of those two, so I would change the model.
      why: >-
        Least squares is linear in the targets, so the average fit is the fit to the average
        targets. With centred months, the intercept and slope are uncorrelated, so the variance is
        $\sigma^2(1/n + (m - \bar m)^2/S)$, where $S = \sum_i (m_i - \bar m)^2 = 70$.
      number: >-
        The average line has slope $-12/70$ and predicts << sig(aim, 3) >>. The expected error is
        << noise >> + << sig(bias2, 3) >> + << sig(noise * leverage, 3) >>, or about
        << sig(noise + bias2 + noise * leverage, 3) >>.
      catch: >-
        The split belongs to this input: at $m = 6$ the line has no bias at all. And the bias could
        be computed only because the truth was given.
    rubric:
      - Gets the mean prediction by fitting the noise-free values, and from it the squared bias.
      - >-
        Uses $\sigma^2(1/n + (m - \bar m)^2/S)$ for the variance, and adds $\sigma^2$ for the new
        target.
      - >-
        Concludes that bias outweighs variance, so a richer model helps more than extra rows or a
        penalty.
  - id: variance
    kind: number
    prompt: What is the variance of the line's prediction at $m = << month >>$?
    quantity: variance of the prediction
    key: noise * leverage
    hints:
      - >-
        Centre the months. The prediction is then the mean target plus the slope times the distance
        from the centre.
      - >-
        The mean has variance $\sigma^2/n$, and the slope $\sigma^2$ over the sum of squared centred
        months.
    explanation: >-
      The centred months have sum of squares 70, so the variance is
      $<< noise >>(1/6 + << (month - 6)**2 >>/70)$.
    mistakes:
      - id: new-noise-included
        answer: noise * (1 + leverage)
        advice: The new target's noise is a separate term, and no part of the prediction's variance.
      - id: slope-variance-dropped
        answer: noise / 6
        advice: That holds only at the mean month. Away from it, error in the slope counts too.
      - id: average-variance
        answer: noise * 2 / 6
        advice: That is the average over the training months, not the value at this one.
  - id: error
    kind: number
    prompt: What is the expected squared error on a new target at $m = << month >>$?
    quantity: new test error; bias^2 + variance + noise
    key: noise + bias2 + noise * leverage
    hints:
      - The average fitted line is the line fitted to the six true values.
      - >-
        Its slope is $\sum_i (m_i - 6) f(m_i)$ over the sum of squared centred months, and it passes
        through $(6, 0)$.
    explanation: >-
      The average line predicts << sig(aim, 4) >>, so squared bias is << sig(bias2, 4) >>. Add the
      variance, << sig(noise * leverage, 4) >>, and the noise, << noise >>.
    mistakes:
      - id: noise-omitted
        answer: bias2 + noise * leverage
        advice: That is the error against the true curve. A new target brings noise of its own.
      - id: bias-omitted
        answer: noise + noise * leverage
        advice: >-
          Least squares is unbiased only if the truth is in the family, and a sine wave is not a
          line.
      - id: bias-not-squared
        answer: noise + abs(truth - aim) + noise * leverage
        advice: The bias enters as a square, in the same units as the variances.
follow_up:
  prompt: What changes if you fit a cubic?
  answer: >-
    Bias nearly disappears and variance grows. At $m = 4$ with $\sigma^2 = 0.09$, squared bias drops
    from 0.274 to 0.001 and variance rises from 0.020 to 0.052, so the expected error falls from
    0.384 to 0.143.
