id: opener-12
kind: opener
title: Bagging against boosting
topic: regularizers
level: 1
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      What is the difference between bagging and boosting? Which error does each one attack,
      and can adding more trees overfit?
    hints:
      - Are the trees fitted separately, or one after another?
      - Does each method start from deep trees or from shallow ones?
    model:
      answer: >-
        Bagging fits deep trees separately, on bootstrap samples, and averages them. That
        lowers variance. Boosting fits small trees one after another, each to the errors
        that are left. That mainly lowers bias.
      why: >-
        More bagged trees only make the average steadier, so they do not add overfitting.
        More boosting rounds keep fitting the residuals, which in the end are noise, so
        I stop by validation.
      number: >-
        Averaging 10 independent fits divides the variance by 10. If they have correlation
        0.5, no number of them takes it below half.
      catch: >-
        A bagged model can still overfit, through trees that are too deep for noisy labels.
    rubric:
      - Says that bagging averages separate fits, to lower variance.
      - >-
        Says that boosting fits the remaining errors in sequence, mainly to lower bias.
      - >-
        Says that more rounds of boosting can overfit, while more bagged trees do not add
        to it.
  - id: stumps
    kind: choice
    prompt: >-
      A tree with a single split underfits badly. Which change is likely to help most?
    hints:
      - Is the problem bias or variance?
    options:
      - text: Boosting 500 such trees
        right: true
        why: Each new tree corrects what the others miss, so the bias falls.
      - text: Bagging 500 such trees
        mistake: averaging-for-bias
        why: They all miss in much the same way, and their average does too.
      - text: Fitting it to ten times the rows
        mistake: data-for-bias
        why: One split stays one split on any amount of data.
