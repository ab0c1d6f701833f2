id: question-05
kind: question
title: Underfitting or overfitting?
topic: overfitting
level: 1
statement: >-
  Errors are mean squared errors. Training and validation rows come from the same distribution, and
  the validation set is large.
inputs:
  n: 30
  p: 16
  train: 0.042
draw:
  n: pick([40, 50, 60, 100])
  p: pick([10, 15, 20, 25])
  train: pick([0.03, 0.06, 0.12, 0.15])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      I give you a model's training error and its validation error. How do you tell underfitting
      from overfitting, what do you try next in each case, and what could mislead you?
    hints:
      - >-
        Look at two things: the level of the training error, and the gap above it.
      - >-
        What would you compare the training error with, to call it high?
    model:
      answer: >-
        Training error well above what is achievable points to bias, or underfitting. Validation
        error well above training error points to variance, or overfitting.
      why: >-
        A model that cannot fit rows it has seen lacks the right shape, so add features or weaken
        the penalty. One that fits them but fails on new rows has followed noise, so add rows,
        strengthen the penalty or simplify.
      number: >-
        Suppose that the noise variance is 0.1. Errors of 0.50 in training and 0.52 in validation
        mean bias: 0.4 above the floor, with a gap of 0.02. Errors of 0.02 and 0.40 mean variance.
      catch: >-
        "High" needs a reference, such as the noise floor or a strong baseline. A model can have
        both faults at once. A failed optimizer can imitate bias, and a shifted validation set can
        imitate variance.
    rubric:
      - Links high training error to bias, and a wide gap to variance.
      - Gives a fitting remedy for each.
      - >-
        Judges the errors against a noise floor or baseline, or names another cause of the same
        symptoms.
  - id: next
    kind: choice
    prompt: >-
      The noise variance is known to be 0.10. A ridge model has training error 0.52 and validation
      error 0.54. Which step is most likely to bring a large gain?
    hints:
      - >-
        Compare the distance from the floor to the training error with the distance between the two
        errors.
    options:
      - text: Add nonlinear features, or weaken the penalty.
        right: true
        why: >-
          The model is 0.42 above the floor on rows it has seen, and the gap is only 0.02. Nearly
          all the loss is bias.
      - text: Collect ten times as many rows of the same kind.
        mistake: data-for-bias
        why: More rows close the gap, and there is almost no gap left to close.
      - text: Strengthen the penalty, or drop some features.
        mistake: penalty-for-bias
        why: That treats variance. It would make an already stiff model stiffer.
      - text: Average many fits made on bootstrap samples.
        mistake: averaging-for-bias
        why: Averaging removes scatter between fits. These fits all miss in the same way.
  - id: floor
    kind: number
    prompt: >-
      A correctly specified least-squares model has << p >> coefficients in all and is fitted to
      << n >> rows. Its training MSE (the residual sum of squares over $n$) is << train >>. What is
      the unbiased estimate of the noise variance?
    quantity: noise variance; sigma_hat^2; s^2; estimate; RSS/(n - p)
    key: train * n / (n - p)
    hints:
      - The fit absorbs part of the noise, so training error sits below the floor.
      - Each coefficient removes one of the $n$ dimensions in which the residual can vary.
    explanation: >-
      Expected training MSE is $\sigma^2(1 - p/n)$, so multiply by $<< n >>/<< n - p >>$. Training
      error below the floor is a sign of fitted noise.
    mistakes:
      - id: training-error-as-floor
        answer: train
        advice: The fit has already absorbed some of the noise, so this is too low.
      - id: correction-inverted
        answer: train * (n - p) / n
        advice: 'The correction goes the other way: training error understates the noise.'
      - id: test-error-for-floor
        answer: train * (n + p) / (n - p)
        advice: That estimates error on new targets, which is the floor plus the fit's variance.
follow_up:
  prompt: What if validation error is clearly below training error?
  answer: >-
    Check how the two were measured. Dropout or augmentation may be active in training only, the
    training figure may include the penalty, or the validation rows may be few, easier or leaked.
