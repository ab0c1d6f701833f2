id: fault-05
kind: fault
title: Spam words
topic: cross-validation
level: 1
statement: |
  `counts` holds the counts of 1,000 words, from a fixed dictionary, in 200 independent emails.
  `y` marks the spam.

  `score` should estimate the accuracy on new emails. Imports are left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      X = np.log1p(counts)
      X = X / X.sum(axis=1, keepdims=True)
      model = make_pipeline(
          SelectKBest(f_classif, k=30),
          StandardScaler(),
          LogisticRegression(C=0.1),
      )
      folds = StratifiedKFold(5, shuffle=True)
      score = cross_val_score(model, X, y, cv=folds).mean()
    hints:
      - For each step, ask which rows it learns from.
      - Does the result for one email depend on any held-out email?
    explanation: >-
      Lines 1 and 2 use each email alone. Every step that learns from several rows is inside
      the pipeline.
    mistakes:
      - id: row-step-blamed
        title: A step on one row cannot leak
        lines: [1, 2]
        advice: This line treats each email alone. It learns nothing from other rows.
      - id: pipeline-step-blamed
        title: A step inside the pipeline does not leak
        lines: [4, 5]
        advice: A step in the pipeline is fitted again on the training rows of each fold.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - right: true
        why: >-
          Each fold fits the selector, the scaler and the model on its own training rows.
      - replace:
          '2': |-
            X = X / X.sum(axis=0, keepdims=True)
        mistake: row-step-blamed
        title: A step on one row cannot leak
        why: >-
          The old line used one email at a time. The new one mixes in the held-out emails.
      - replace:
          3-4: |-
            X = SelectKBest(f_classif, k=30).fit_transform(X, y)
            model = make_pipeline(
        mistake: selection-moved-outside
        title: Selection moved outside the folds
        why: 'This creates a leak: the held-out labels now help to choose the words.'
      - replace:
          '8': |-
            folds = KFold(5, shuffle=False)
        mistake: shuffling-blamed
        title: Shuffling independent rows is safe
        why: The emails are independent, so shuffling them does no harm.
      - replace:
          '5': |-
            MinMaxScaler(),
        mistake: pipeline-step-blamed
        title: A step inside the pipeline does not leak
        why: Either scaler is fitted on the training rows of each fold, so neither leaks.
solution: |
  A step before the split is safe when it treats each row alone, by a fixed rule. It leaks when
  it learns something from several rows, above all from their labels.
