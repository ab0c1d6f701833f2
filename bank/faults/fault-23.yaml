id: fault-23
kind: fault
title: Two models in a stack
topic: regularizers
level: 3
statement: |
  `X` and `y` hold 400 independent rows, in two classes of equal size. A tree's prediction is
  given to a second model as an extra feature.

  `score` should estimate the accuracy of the two models together on new rows. Imports are left
  out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      tree = DecisionTreeClassifier(min_samples_leaf=2)
      guess = tree.fit(X, y).predict_proba(X)[:, 1]
      stacked = np.column_stack([X, guess])
      top = make_pipeline(
          StandardScaler(),
          LogisticRegression(),
      )
      folds = StratifiedKFold(4, shuffle=True)
      score = cross_val_score(top, stacked, y, cv=folds).mean()
    blame: [2, 3, 9]
    hints:
      - Two models are trained. Which rows does each one see?
      - Is `guess` as good on a new row as it is on these rows?
    explanation: >-
      The tree predicts rows that it was fitted on, so `guess` is nearly a copy of the label,
      in the held-out folds too.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - replace:
          '9': |-
            both = StackingClassifier([('t', tree)], top, passthrough=True)
            score = cross_val_score(both, X, y, cv=folds).mean()
        right: true
        why: >-
          Both models are now fitted inside each fold, and the second learns from the tree's
          out-of-fold predictions.
      - replace:
          '2': |-
            tree.fit(X[:300], y[:300])
            guess = tree.predict_proba(X)[:, 1]
        mistake: partly-held-out
        title: Only some rows are held out
        why: Three quarters of the scored rows were still in the tree's training set.
      - replace:
          '3': |-
            stacked = np.column_stack([X, guess > 0.5])
        mistake: rounding-cures-a-leak
        title: Rounding does not cure a leak
        why: The rounded guess is still almost the label.
      - replace:
          8-9: |-
            folds = RepeatedStratifiedKFold(n_splits=4, n_repeats=2)
            score = cross_val_score(top, stacked, y, cv=folds).mean()
        mistake: repeats-cure-a-leak
        title: Repeats do not cure a leak
        why: Every repeat uses the same `guess`, from a tree that saw all the labels.
      - mistake: missed-the-fault
        why: The first model has seen the label of every held-out row.
solution: |
  A model's prediction is a learned feature, like any other. Cross-validating the second model
  alone leaves the first one outside the folds. Put the whole stack inside them.
