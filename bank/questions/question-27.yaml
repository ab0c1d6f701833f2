id: question-27
kind: question
title: Build it in fifteen minutes
topic: from-scratch
level: 2
statement: >-
  You have NumPy and nothing else. Ridge minimizes $\|y - Xw - b\|^2 + \lambda\|w\|^2$, and the
  intercept $b$ is not penalized.
inputs:
  sizes: '[4, 3, 3]'
  errors: '[0.9, 0.2, 0.1]'
draw:
  sizes: pick([[4, 3, 3], [3, 3, 2], [3, 2, 2], [5, 4, 4]])
  errors: '[pick([0.8, 0.9, 1.2]), pick([0.2, 0.3, 0.5]), pick([0.1, 0.4])]'
symbols:
  d: positive
  lambda: positive
  z: real
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      You have fifteen minutes to code polynomial ridge regression, choose its settings by K-fold
      cross-validation, and measure its bias and variance on simulated data. Outline the functions
      you would write, and how you would check them.
    hints:
      - >-
        Give each function one job: features, a fit, the folds, the simulation.
      - >-
        Which settings of the penalty give a result that you can check against something simpler?
    model:
      answer: >-
        Four functions: one builds features, one fits ridge and returns a predictor, one runs the
        folds around any fit, and one refits on many simulated samples.
      why: >-
        The fit centres and scales with its own training rows, solves by SVD, and recovers the
        intercept from the means. The fold loop shuffles once, fits without each fold, and pools the
        held-out squared errors. The simulation stores one row of predictions for each sample: the
        column means against the truth give bias, and the column variances give variance.
      number: >-
        The core is `w = Vt.T @ (d / (d**2 + lam) * (U.T @ yc))`, with `yc` the centred targets. One
        SVD serves every penalty, so 10 folds and 30 penalties need 10 decompositions and not 300.
      catch: >-
        Raw powers are nearly collinear, so use an orthogonal basis. Check that $\lambda = 0$
        matches `lstsq`, that a huge $\lambda$ predicts the mean, and that noise, squared bias and
        variance add up to the simulated test error.
    rubric:
      - Solves ridge stably (SVD or a linear solve), and recovers the intercept, say by centring.
      - Shuffles the folds, and learns centring and scaling from the training folds only.
      - Gets bias and variance from repeated samples, and names at least one sanity check.
  - id: component
    kind: expression
    prompt: >-
      The centred design has SVD $UDV^\top$. For one direction, $d$ is the singular value and $z$ is
      the matching entry of $U^\top y$. What is the matching entry of $V^\top \hat w$, the ridge
      weight along that direction?
    quantity: ridge weight; w_hat; entry; component; V'w_hat; v'w_hat
    key: d z/(d^2 + lambda)
    hints:
      - Substitute the SVD into the normal equations, $(X^\top X + \lambda I)w = X^\top y$.
      - With $\lambda = 0$, your answer should reduce to least squares on a column of length $d$.
    explanation: >-
      The rotated equation is $(d^2 + \lambda)\theta = dz$. The fitted values carry one more factor
      of $d$, which is where $d^2/(d^2 + \lambda)$ comes from.
    mistakes:
      - id: fitted-value-filter
        answer: d^2 z/(d^2 + lambda)
        advice: That is the component of the fitted values. Weights are in other units.
      - id: singular-value-dropped
        answer: z/(d^2 + lambda)
        advice: The right-hand side, $X^\top y$, contains the singular value too.
      - id: unsquared-singular-value
        answer: z/(d + lambda)
        advice: The penalty is added to the eigenvalues of $X^\top X$.
  - id: pooled
    kind: number
    prompt: >-
      Three folds hold << sizes >> rows, and their held-out MSEs are << errors >>, in the same
      order. Your function should return the same score as if it had stored every row's held-out
      error. What should it return?
    quantity: pooled held-out error; weighted CV error; pooled; CV
    key: sum(s * e for s, e in zip(sizes, errors)) / sum(sizes)
    hints:
      - Turn each fold's mean back into a sum.
    explanation: >-
      The squared errors total << sum(s * e for s, e in zip(sizes, errors)) >> over << sum(sizes) >>
      rows. A plain mean of the fold scores agrees with this when the folds have equal size.
    mistakes:
      - id: folds-weighted-equally
        answer: mean(errors)
        advice: The folds differ in size, so this gives rows in small folds more weight.
      - id: divided-by-folds
        answer: sum(s * e for s, e in zip(sizes, errors)) / 3
        advice: The total is over rows, so divide by the number of rows.
  - id: axis
    kind: choice
    prompt: >-
      `P` has one row for each simulated training set and one column for each test input. `f` holds
      the true values at those inputs. Which expression estimates the variance term, averaged over
      the inputs?
    hints:
      - Variance is scatter between training sets at one input.
    options:
      - text: '`P.var(axis=0).mean()`'
        right: true
        why: >-
          This takes the scatter across training sets at each input, and then averages over the
          inputs.
      - text: '`P.var(axis=1).mean()`'
        mistake: variance-across-inputs
        why: >-
          This measures how much each curve moves with the input, which is large even for a perfect
          fit.
      - text: '`((P - f) ** 2).mean()`'
        mistake: error-as-variance
        why: Scatter about the truth is variance plus squared bias.
      - text: '`P.mean(axis=0).var()`'
        mistake: variance-of-mean-curve
        why: Averaging over training sets first removes the very scatter that you want.
follow_up:
  prompt: Your simulation shows a small squared bias for a model that should have none. Is it a bug?
  answer: >-
    Not necessarily. The mean of $R$ fits is itself noisy, which adds about variance$/R$ to the
    estimate of squared bias. It should shrink as you raise $R$.
