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
      A high-degree polynomial looks sensible in the middle of the data and swings wildly near the
      ends. Why there?
    model:
      answer: >-
        Its variance is far larger at the ends. In the middle, points on both sides hold the curve
        in place. At an end it is held from one side only, and beyond the end from neither.
      why: >-
        A prediction is a weighted sum of the noisy targets, so its variance is $\sigma^2$ times the
        sum of the squared weights. Near an edge a high-degree fit uses large weights of alternating
        sign. They cancel for a smooth signal but amplify noise.
      number: >-
        Fit degree 15 to 30 evenly spaced points in $[0, 1]$, at $x = (i - 1/2)/30$, with
        $\sigma^2 = 0.09$. The variance is 0.037 at $x = 0.25$ and 1.71 at $x = 0.99$, about 46
        times as much.
      catch: >-
        It is not true of every degree: a constant fit has the same variance everywhere. An average
        test error can hide the effect, so look at error against $x$.
    rubric:
      - Attributes the swings to variance (sensitivity to noise), not to bias.
      - Explains that edge predictions rest on data from one side, or have high leverage.
      - >-
        Offers a remedy (lower degree, a penalty, natural splines, more edge data) or a limit of the
        claim.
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
