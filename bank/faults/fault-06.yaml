id: fault-06
kind: fault
title: A pilot study
topic: cross-validation
level: 2
statement: |
  `X` and `y` hold 120 independent rows from a small study, in two classes of equal size.

  `score` should estimate the chosen model's accuracy on new rows. Imports are left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      X_tr, X_te, y_tr, y_te = train_test_split(
          X, y, train_size=40, stratify=y
      )
      grid = {'max_features': [1, 2], 'random_state': range(12)}
      tree = DecisionTreeClassifier()
      search = GridSearchCV(tree, grid, cv=2)
      search.fit(X_tr, y_tr)
      model = search.best_estimator_
      score = search.best_score_
    blame: [9, 4]
    hints:
      - Which rows produce `score`, and what else were they used for?
      - What do you expect of the highest of 24 noisy numbers?
    explanation: >-
      `best_score_` is the highest of 24 noisy scores. The same folds chose the winner and
      scored it.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - replace:
          '9': |-
            score = model.score(X_te, y_te)
        right: true
        why: >-
          The test rows had no part in the choice, so the winner's luck does not carry over
          to them.
      - replace:
          '6': |-
            search = GridSearchCV(tree, grid, cv=3)
        mistake: folds-cure-selection
        title: More folds do not cure selection
        why: >-
          The reported score is still the best of many on the folds that made the choice.
      - replace:
          '7': |-
            search.fit(X_te, y_te)
        mistake: tuned-on-the-test-set
        title: Tuned on the test set
        why: >-
          This moves the search to other rows, and then reports the best score on those rows.
      - replace:
          '9': |-
            score = model.score(X_tr, y_tr)
        mistake: training-score-reported
        title: A training score is reported
        why: The best model was refitted on exactly these rows.
      - mistake: missed-the-fault
        why: The highest of many noisy scores is too high on average.
solution: |
  Each cross-validated score is fair for its own setting. The maximum is not, since the winner
  is partly the luckiest. Searching over seeds, as here, finds nothing but luck. Score the
  winner on untouched rows, or use nested cross-validation.
