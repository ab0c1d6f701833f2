id: opener-04
kind: opener
title: What is regularization?
topic: ridge
level: 1
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      What is regularization, and why does it help? Give examples, and say how you set its
      strength.
    hints:
      - What do you give up on the training rows, and what do you get for it?
      - Not every regularizer is a term in the loss.
    model:
      answer: >-
        Regularization is anything that restrains a fit, so that it follows the noise less.
        It accepts a little bias to remove more variance.
      why: >-
        An L2 penalty (ridge) or an L1 penalty (the lasso) charges for large weights. Early
        stopping, dropout and data augmentation restrain the fit in other ways. The strength
        is a hyperparameter, which I choose by validation.
      number: Halving an unbiased estimate divides its variance by 4.
      catch: >-
        Too much of it underfits. Penalties depend on the units of the features, so standardize
        first, and leave the intercept free.
    rubric:
      - Says that it restrains the fit, trading some bias for less variance.
      - Gives at least two examples, such as L1, L2, early stopping or dropout.
      - Chooses the strength on held-out rows.
  - id: train
    kind: choice
    prompt: >-
      You add a ridge penalty to least squares, and test error improves. What has happened
      to the mean squared error on the training rows?
    hints:
      - What did the fit minimize before the penalty was added?
    options:
      - text: It has gone up.
        right: true
        why: >-
          Least squares had the lowest possible training error, and the penalty moved the
          fit away from it.
      - text: It has gone down too.
        mistake: penalty-improves-fit
        why: Nothing in the family beats least squares on the training rows.
      - text: It has not changed.
        mistake: penalty-is-free
        why: The weights moved, so the fit to the training rows got worse.
follow_up:
  prompt: What is the Bayesian view?
  answer: >-
    A penalty is a prior on the weights. Ridge is the posterior mode under a Gaussian prior,
    and the lasso under a Laplace prior.
