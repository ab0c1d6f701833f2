id: fault-16
kind: fault
title: Tuning on few rows
topic: cross-validation
level: 3
statement: |
  `X` and `y` hold 120 independent rows, in two classes of equal size.

  `score` should estimate the accuracy on new rows of a model that is tuned in this way. Imports
  are left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      model = make_pipeline(SelectKBest(f_classif), GaussianNB())
      grid = {'selectkbest__k': [2, 10, 50]}
      inner = StratifiedKFold(3, shuffle=True)
      outer = StratifiedKFold(4, shuffle=True)
      search = GridSearchCV(model, grid, cv=inner)
      scores = cross_val_score(search, X, y, cv=outer)
      search.fit(X, y)
      final_model = search.best_estimator_
      score = scores.mean()
    hints:
      - Which rows produce `score`, and what else were they used for?
      - What does `cross_val_score` do with the search in each outer fold?
    explanation: >-
      This is nested cross-validation. Each outer fold repeats the whole search on its training
      rows. The fit on all rows comes afterwards, and does not affect `score`.
    mistakes:
      - id: final-refit-blamed
        title: The final refit is safe
        lines: [7, 8]
        advice: This fit comes after the scores are computed, and cannot change them.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - right: true
        why: >-
          No outer test row helps to choose the features or the setting that it is scored
          with.
      - replace:
          '9': |-
            score = search.best_score_
        mistake: best-score-reported
        title: The score that chose is reported
        why: >-
          This is the highest of the scores that made the choice, so it is too high on average.
      - replace:
          6-8: |-
            final_model = search.fit(X, y).best_estimator_
            scores = cross_val_score(final_model, X, y, cv=outer)
        mistake: tuned-before-the-folds
        title: Tuned before the folds
        why: The setting would be chosen with all the rows, including each outer test fold.
      - replace:
          7-8: delete
        mistake: final-refit-blamed
        title: The final refit is safe
        why: The scores were computed before this fit, so removing it changes nothing.
      - replace:
          '4': |-
            outer = RepeatedStratifiedKFold(n_splits=2, n_repeats=2)
        mistake: repeats-needed
        title: Repeats are not needed for a fair score
        why: Repeats can lower the noise of the estimate. They are not what makes it fair.
solution: |
  Nested cross-validation scores the whole procedure, tuning included. It is then right to run
  that procedure once on all the rows, and to ship the result. The estimate is a little
  cautious, since each outer fold trains on fewer rows.
