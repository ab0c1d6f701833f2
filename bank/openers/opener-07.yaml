id: opener-07
kind: opener
title: Parameters and hyperparameters
topic: cross-validation
level: 1
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      What is a hyperparameter? How do you tune one, and how do you report the result?
    hints:
      - >-
        Which numbers does the fit find, and which must be fixed before it starts?
      - What would training error choose for a penalty?
    model:
      answer: >-
        Parameters, such as weights, are found by the fit. A hyperparameter, such as a penalty
        or a tree's depth, is fixed before the fit and controls how it learns.
      why: >-
        I try values by grid search or random search, and compare them on validation rows
        or by cross-validation. Training error cannot do this, since it prefers the most
        flexible setting.
      number: >-
        Five values for each of three hyperparameters make $5^3 = 125$ settings, or 625
        fits with five folds.
      catch: >-
        The winner's validation score is optimistic. Report a score from an untouched test
        set, or from nested cross-validation.
    rubric:
      - Says that a hyperparameter is set before the fit, and not learned by it.
      - >-
        Tunes it on validation rows or by cross-validation, and not on training error.
      - Reports a score from rows that the tuning did not use.
  - id: which
    kind: select
    prompt: Which of these are hyperparameters?
    hints:
      - Which of them does the fit itself compute?
    options:
      - text: The ridge penalty $\lambda$
        right: true
        why: It is fixed before the weights are found.
      - text: The number of neighbours $k$
        right: true
        why: It sets the flexibility of the method.
      - text: The intercept of a linear model
        mistake: unpenalized-means-fixed
        why: The fit computes the intercept, although it is not penalized.
      - text: The thresholds in a fitted tree
        mistake: structure-as-hyperparameter
        why: >-
          The fit chooses the thresholds. A limit on depth would be a hyperparameter.
