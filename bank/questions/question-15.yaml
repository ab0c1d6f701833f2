id: question-15
kind: question
title: Test error at old inputs and at new ones
topic: overfitting
level: 2
statement: >-
  A correctly specified linear model with $p$ features and no intercept is fitted by least squares
  to $n$ rows. The noise is independent, with mean zero and variance $\sigma^2$.
inputs:
  n: 30
  p: 10
  noise: 0.09
draw:
  n: pick([20, 40, 50, 60])
  p: pick([4, 5, 8, 12, 15])
  noise: pick([0.04, 0.25, 1, 4])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      The textbook says that least squares has expected test error $\sigma^2(1 + p/n)$. In my
      simulation it comes out higher. Who is wrong, why do we differ, and when would we agree?
    hints:
      - >-
        What exactly is drawn afresh in the textbook's test set, and what in yours?
      - >-
        In which directions is a fit to a finite sample least certain?
    model:
      answer: >-
        Probably neither. That formula keeps the training inputs and redraws only the noise. If your
        test rows have new inputs too, the expected error is larger.
      why: >-
        At the training inputs the prediction variances average exactly $\sigma^2 p/n$. But a finite
        sample spreads unevenly, and the fit is least certain in the directions that it happened to
        cover least. New inputs fall along those directions as often as along any other.
      number: >-
        For zero-mean Gaussian features the new-input error is $\sigma^2(1 + p/(n - p - 1))$. With
        $n = 100$ and $p = 80$, that is $5.21\sigma^2$ against $1.8\sigma^2$.
      catch: >-
        The same-input formula holds for any full-rank design. The other needs Gaussian features
        with mean zero, no intercept and $n > p + 1$. Both assume that the model is correct.
    rubric:
      - Distinguishes new noise at the same inputs from entirely new rows.
      - >-
        Explains the extra error by new inputs falling in poorly measured directions, or gives
        $\sigma^2(1 + p/(n - p - 1))$.
      - >-
        Says that the two agree for $n$ much larger than $p$ and part as $p$ nears $n$, or states
        the assumptions.
  - id: errors
    kind: number
    prompt: >-
      Take $n = << n >>$, $p = << p >>$ and $\sigma^2 = << noise >>$, with zero-mean Gaussian
      features. Give the expected training MSE, then the expected squared error on a new row with
      new inputs, noise included.
    quantity: error
    labels:
      - training; in-sample
      - new test
    key: '[noise * (1 - p / n), noise * (1 + p / (n - p - 1))]'
    hints:
      - The fitted values pick up the noise in $p$ of the $n$ dimensions, and the residuals lose it.
      - For standard Gaussian features, $E[(X^\top X)^{-1}] = I/(n - p - 1)$.
    explanation: >-
      The two are $\sigma^2(1 - p/n)$ and $\sigma^2(1 + p/(n - p - 1))$. New inputs cost more above
      the noise floor than training gains below it.
    mistakes:
      - id: test-at-the-floor
        answer: '[noise * (1 - p / n), noise]'
        advice: Even a correct model has estimated weights, and their error adds to the noise.
      - id: training-at-the-floor
        answer: '[noise, noise * (1 + p / (n - p - 1))]'
        advice: The fit follows part of its own noise, which lowers training error.
      - id: same-inputs-used
        answer: '[noise * (1 - p / n), noise * (1 + p / n)]'
        advice: The second number keeps the training inputs. Here the inputs are new as well.
  - id: limit
    kind: choice
    prompt: >-
      The features are zero-mean Gaussian. Hold $n$ fixed and raise $p$ to $n - 1$, with the model
      correct throughout. What happens to the expected test errors at the same inputs and at new
      ones?
    hints:
      - Leverages at the training inputs cannot exceed 1. Is there such a cap at a new input?
    options:
      - text: >-
          The same-input error stays below $2\sigma^2$, and the new-input error becomes infinite.
        right: true
        why: >-
          At worst the fit copies the old noise, which doubles the error at the same inputs. New
          inputs meet a nearly singular direction, where variance has no bound.
      - text: The same-input error becomes infinite, and so does the new-input error.
        mistake: both-explode
        why: >-
          At the training inputs, the average prediction variance is $\sigma^2 p/n$ however badly
          conditioned the design is.
      - text: The same-input error stays below $2\sigma^2$, and so does the new-input error.
        mistake: inputs-do-not-matter
        why: Huge weights cancel at the training inputs. They do not cancel at new ones.
      - text: >-
          The same-input error falls nearly to zero, and the new-input error stays below
          $2\sigma^2$.
        mistake: training-for-same-input
        why: >-
          It is training error that falls to zero. New targets have new noise, and new inputs meet
          huge weights.
follow_up:
  prompt: Which of the two does cross-validation estimate, and which does Mallows' $C_p$?
  answer: >-
    Cross-validation predicts rows whose inputs the fit has not seen, so it targets the new-input
    error. $C_p$ adds $2\hat\sigma^2 p/n$ to training error, so it targets the same-input error.
