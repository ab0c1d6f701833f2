id: opener-06
kind: opener
title: What is cross-validation?
topic: cross-validation
level: 1
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      What is cross-validation, and what do you use it for? When would the ordinary kind
      mislead you?
    hints:
      - Describe one round, and then the rotation.
      - What does shuffling assume about the rows?
    model:
      answer: >-
        I split the rows into $K$ folds, fit on all but one, and score on that one. I repeat
        for each fold, and average the scores.
      why: >-
        It estimates how a method does on new rows while using every row for both jobs.
        I use it to compare models and to choose hyperparameters, and then refit the winner
        on all the rows.
      number: >-
        Five folds on 1,000 rows make five fits on 800 rows, each scored on the other 200.
      catch: >-
        Random folds assume i.i.d. rows. With groups or time order, split by group or by
        time. Fit all preprocessing inside each training fold.
    rubric:
      - Describes holding out each fold in turn, and averaging the scores.
      - >-
        Uses it to estimate error on new rows, or to choose models and hyperparameters.
      - >-
        Names a failure: groups, time order, or preprocessing fitted outside the folds.
  - id: steps
    kind: order
    prompt: Put the steps of a sound model search in order.
    hints:
      - Which rows must no decision ever see?
    steps:
      - Set the test rows aside.
      - Cross-validate each setting on the other rows.
      - Pick the setting with the best mean score.
      - Refit that setting on all the rows that are not test rows.
      - Score the refitted model on the test rows.
    mistakes:
      - id: split-too-late
        step: 2
        before: 1
        advice: The test rows would then have helped to choose the setting.
      - id: tested-before-choosing
        step: 5
        before: 3
        advice: A test score that is known before the choice can influence it.
follow_up:
  prompt: Which of the $K$ fitted models do you ship?
  answer: Usually none. Refit the chosen setting on all the rows.
