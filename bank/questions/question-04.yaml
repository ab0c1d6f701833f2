id: question-04
kind: question
title: Why polynomials go wild at the edges
topic: overfitting
level: 1
statement: >-
  Fits are by least squares on fixed inputs. The noise is independent from row to row, with constant
  variance $\sigma^2$.
inputs:
  far: 5
draw:
  far: pick([3, 4, 6, 7, 8, 9, 10])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      A high-degree polynomial, fitted at evenly spaced inputs, looks sensible in the middle of the
      data and swings wildly near the ends. Why there? Is noise the only cause, and what would you
      do about it?
    hints:
      - >-
        How many points hold the curve in place at an end, and how many in the middle?
      - >-
        Would the swings all go away if the targets had no noise?
    model:
      answer: >-
        Near an end the curve is held from one side only, so it magnifies whatever it cannot fit
        smoothly. Magnified noise is variance. Magnified misfit of the true curve is bias, and it
        appears with no noise at all.
      why: >-
        A prediction is a weighted sum of the targets. Near an edge, a high-degree fit uses large
        weights of alternating sign. They amplify the noise, and they amplify any part of the truth
        that the polynomial cannot match. The second effect is Runge's phenomenon.
      number: >-
        The parabola through the targets at $x = -1, 0, 1$ predicts $y_{-1} - 3y_0 + 3y_1$ at $x =
        2$. That has variance $(1 + 9 + 9)\sigma^2 = 19\sigma^2$, against $\sigma^2$ at the centre.
      catch: >-
        To tell the two apart, simulate fresh noise at the same inputs: variance changes from fit to
        fit, and bias
        stays. A lower degree, a penalty, natural splines or more inputs near the ends calm both.
    rubric:
      - >-
        Explains that predictions near an edge rest on data from one side, or have high leverage.
      - >-
        Names both causes: amplified noise (variance), and swings that remain without noise (bias,
        or Runge's phenomenon).
      - >-
        Offers a remedy, such as a lower degree, a penalty, splines or more inputs near the ends.
  - id: ratio
    kind: number
    prompt: >-
      A straight line with an intercept is fitted at $x = -2, -1, 0, 1, 2$. The variance of its
      prediction at $x = << far >>$ is how many times the variance at $x = 0$?
    quantity: variance ratio
    unit: times
    key: 1 + 5 * far**2 / 10
    hints:
      - With centred inputs, the fitted intercept and slope are uncorrelated.
      - The intercept has variance $\sigma^2/n$, and the slope $\sigma^2/\sum_i x_i^2$.
    explanation: >-
      The variance at $x$ is $\sigma^2(1/5 + x^2/10)$, so the ratio is $1 + x^2/2$. Even a line is
      least certain far from the centre.
    mistakes:
      - id: intercept-variance-dropped
        answer: 5 * far**2 / 10
        advice: >-
          The uncertainty in the line's height is present at every $x$, on top of that in its slope.
      - id: new-noise-included
        answer: (1 + 1/5 + far**2 / 10) / (1 + 1/5)
        advice: >-
          That compares errors on a new target. The prediction's own variance leaves out the new
          noise.
      - id: distance-not-squared
        answer: 1 + 5 * far / 10
        advice: Multiplying the slope by $x$ multiplies its variance by $x^2$.
  - id: constant
    kind: choice
    prompt: >-
      Now fit degree 0, a constant, to $n$ evenly spaced inputs. How does the variance of the
      prediction depend on where you predict?
    hints:
      - Write down the prediction. Does $x$ appear in it?
    options:
      - text: It is $\sigma^2/n$, both at the centre and far from it.
        right: true
        why: >-
          The prediction is the mean of the targets at every $x$, so its variance cannot depend on
          $x$.
      - text: It is $\sigma^2/n$ at the centre, and larger at the edges.
        mistake: edges-for-every-degree
        why: The growth comes from uncertain slopes and curvatures. A constant has none.
      - text: It is zero at the centre and at the edges.
        mistake: stiff-means-no-variance
        why: The curve is flat in $x$, but its height still changes from sample to sample.
      - text: It is $\sigma^2$ at the centre and at the edges.
        mistake: noise-for-variance
        why: That is the variance of one target. The fit averages many of them.
follow_up:
  prompt: Would switching from raw powers to orthogonal polynomials calm the edges?
  answer: >-
    No. Both bases span the same curves, so unpenalized least squares returns the same fit. The
    orthogonal basis only avoids rounding trouble. A penalty, a lower degree or a spline that is
    linear beyond the data does change the fit.
