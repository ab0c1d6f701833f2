id: fault-09
kind: fault
title: Who will cancel?
topic: shift
level: 1
statement: |
  On 1 March, the model must predict who cancels during March. Each row of `df` is one customer.
  `age` and `plan` were recorded on 28 February. `calls_feb` and `calls_mar` count the calls to
  support in each month. `left` marks those who cancelled in March.

  `score` should estimate the AUC of predictions that are made on 1 March. Imports are left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      y = df['left']
      columns = ['age', 'plan']
      columns += ['calls_feb', 'calls_mar']
      model = make_pipeline(
          StandardScaler(),
          LogisticRegression(),
      )
      folds = StratifiedKFold(5, shuffle=True)
      score = cross_val_score(
          model, df[columns], y, cv=folds, scoring='roc_auc'
      ).mean()
    blame: [3, 10]
    hints:
      - Imagine that it is 1 March, and you must fill in one row.
      - When does each column get its value?
    explanation: >-
      The calls in March are not known on 1 March. Many of them are the calls that customers
      make to cancel.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - replace:
          '3': |-
            columns += ['calls_feb']
        right: true
        why: Every remaining column is known when the prediction is made.
      - replace:
          '3': |-
            df['change'] = df['calls_mar'] - df['calls_feb']
            columns += ['change']
        mistake: derived-feature-is-safe
        title: A derived feature leaks too
        why: The difference needs the March count, so it is not known on 1 March either.
      - replace:
          '6': |-
            LogisticRegression(C=0.01),
        mistake: penalty-cures-a-leak
        title: A penalty does not cure a leak
        why: >-
          The weights shrink, but the model still ranks customers by a column from the future.
      - replace:
          '8': |-
            folds = KFold(10, shuffle=True)
        mistake: split-cures-a-feature
        title: No split cures a leaking feature
        why: The leak is inside each row, so it goes wherever the row goes.
      - mistake: missed-the-fault
        why: One column is filled in only after the prediction is due.
solution: |
  This is target leakage: a feature is a result of the outcome, not a sign that comes before it.
  No validation scheme detects it. For each column, check that it is known at prediction time,
  and be suspicious of one feature that does all the work.
