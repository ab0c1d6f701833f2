id: question-01
kind: question
title: Why training error flatters
topic: risk
level: 1
statement: >-
  Risk is the expected loss on a fresh row. All rows are drawn independently from one distribution.
inputs:
  n: 5
  models: 20
draw:
  n: pick([4, 5, 6, 7])
  models: pick([10, 12, 20, 30, 40])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      My model has almost no error on its training data. Why won't you accept that as evidence that
      it predicts well?
    hints:
      - >-
        Which rows were used to choose the model, and which to score it?
      - >-
        Think of the training error as the best of many noisy scores.
    model:
      answer: >-
        Because the model was chosen for doing well on those very rows. Its training error is the
        best of many noisy scores, so on average it understates the risk.
      why: >-
        A model fixed in advance has a training error that is unbiased for its risk. Fitting breaks
        that: the search rewards whatever suits this sample's noise, and that noise does not recur.
        The more candidates it can try, the more luck it collects.
      number: >-
        A degree-5 polynomial passes through any six points with distinct inputs. Its training MSE
        is 0 even when the targets are pure noise, and then no model can predict new ones.
      catch: >-
        The statement is about averages. One sample can have a training error above the risk. Nor
        does zero training error prove a model bad. For a flexible model it says little, so score
        held-out rows.
    rubric:
      - Says that the fit was selected on the same rows that score it.
      - >-
        Explains the direction: the search exploits noise, so training error is too low on average,
        and more so for a richer family.
      - >-
        Proposes held-out rows, or notes that the claim holds in expectation and can fail in one
        sample.
  - id: lucky
    kind: number
    prompt: >-
      Labels are fair coin flips. You try << models >> classifiers on << n >> training rows. Each is
      right on each row with probability $1/2$, independently of the other rows and classifiers.
      What is the probability (from 0 to 1) that at least one has zero training error?
    quantity: probability; P
    key: 1 - (1 - 0.5**n)**models
    hints:
      - First find the chance that one classifier gets every row right.
      - '"At least one" is the complement of "none of them".'
    explanation: >-
      One classifier is perfect with probability $1/<< 2**n >>$, so at least one is with probability
      $1 - (<< 2**n - 1 >>/<< 2**n >>)^{<< models >>}$. The winner's error on new rows is still 50%.
    mistakes:
      - id: single-candidate
        answer: 0.5**n
        advice: That is the chance for one classifier named in advance. You get to pick among many.
      - id: chances-added
        answer: models * 0.5**n
        advice: Adding the chances counts twice the cases in which several are perfect.
      - id: none-perfect
        answer: (1 - 0.5**n)**models
        advice: That is the chance that no classifier is perfect.
  - id: guarantee
    kind: choice
    prompt: >-
      A learner returns the exact minimizer of training error over a fixed family. Which statement
      is guaranteed?
    hints:
      - Separate what holds in each sample from what holds on average over samples.
    options:
      - text: Averaged over samples, risk is no lower than training error.
        right: true
        why: >-
          On the training rows it does at least as well as the family's best member, and on new rows
          no better. That member's training error is unbiased for its risk.
      - text: Its training error is at most its risk in each sample.
        mistake: gap-in-every-sample
        why: >-
          A sample that happens to be very noisy can give a training error above the risk. Only the
          average is ordered.
      - text: Its expected training error is equal to its expected risk.
        mistake: training-error-unbiased
        why: That holds for a model fixed before the data are seen. This one was chosen on them.
      - text: Averaged over samples, its training error is at least the noise floor.
        mistake: noise-floor-binds-training
        why: >-
          The floor limits error on new rows. A fit can go below it on its own rows by following
          their noise.
follow_up:
  prompt: When is training error a fair estimate after all?
  answer: >-
    When the rows had almost no say in the model: it was fixed beforehand, or it has very few
    degrees of freedom for the number of rows. With 10 coefficients and a million rows, least
    squares understates its MSE by about 0.002% of the noise variance.
