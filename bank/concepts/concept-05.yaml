id: concept-05
kind: concept
title: What best_score_ means
topic: libraries
level: 2
parts:
  - id: meaning
    kind: choice
    prompt: >-
      After `GridSearchCV(model, grid, cv=5).fit(X, y)`, what is `best_score_`?
    hints:
      - It is computed before the final refit.
    options:
      - text: The winning setting's mean score over the five held-out folds
        right: true
        why: The same scores chose the winner, so it includes the winner's luck.
      - text: The winning setting's score on the best of the five folds
        mistake: best-fold-reported
        why: The folds are averaged for each setting, and the best mean wins.
      - text: The refitted model's score on the rows that it was fitted to
        mistake: refit-is-scored
        why: The refit comes afterwards, and is not scored.
      - text: The mean held-out score over all the settings in the grid
        mistake: grid-is-averaged
        why: It belongs to the winner alone.
  - id: report
    kind: choice
    prompt: >-
      Call that fitted object `search`. The grid had 800 settings, and there are 200 rows. Which
      number estimates how the
      tuned model will do on new rows, without the luck of the search?
    hints:
      - The whole search must run without the rows that score it.
    options:
      - text: '`cross_val_score(search, X, y).mean()`'
        right: true
        why: >-
          This is nested cross-validation: the search is repeated inside each outer training
          set.
      - text: '`cross_val_score(search.best_estimator_, X, y).mean()`'
        mistake: winner-rescored
        why: >-
          The setting was chosen on these same rows, so new folds keep most of its luck.
      - text: '`search.cv_results_["mean_test_score"].max()`'
        mistake: selection-is-free
        why: That is `best_score_` under another name.
      - text: '`search.best_estimator_.score(X, y)`'
        mistake: training-error-as-test
        why: That scores the model on its own training rows.
