id: fault-13
kind: fault
title: Missing blood tests
topic: cross-validation
level: 2
statement: |
  Each row of `df` is one adult patient, with `age`, `glucose` and the label `ill`. About half
  of the glucose values are missing.

  `score` should estimate the accuracy on new patients. Imports are left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      df = df[df['age'] >= 18].copy()
      typical = df.groupby('ill')['glucose'].transform('mean')
      df['glucose'] = df['glucose'].fillna(typical)
      X, y = df[['age', 'glucose']], df['ill']
      model = make_pipeline(
          SimpleImputer(),
          DecisionTreeClassifier(max_depth=6),
      )
      folds = StratifiedKFold(5, shuffle=True)
      score = cross_val_score(model, X, y, cv=folds).mean()
    blame: [2, 3]
    hints:
      - Could you run every one of these steps for a new patient?
      - What decides the value that fills a gap?
    explanation: >-
      A gap is filled with the mean of the patient's own class, so the filled value reveals
      the label.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - replace:
          2-3: delete
        right: true
        why: The gaps are left for the imputer in the pipeline, which uses no labels.
      - replace:
          '2': |-
            typical = df.groupby('ill')['glucose'].transform('median')
        mistake: median-cures-a-leak
        title: The median leaks as the mean does
        why: Each class still gets its own special value.
      - replace:
          '6': |-
            SimpleImputer(strategy='median', add_indicator=True),
        mistake: imputer-blamed
        title: The imputer is not the cause
        why: The gaps are already filled when the data reaches this imputer.
      - replace:
          '9': |-
            folds = RepeatedStratifiedKFold(n_repeats=2)
        mistake: repeats-cure-a-leak
        title: Repeats do not cure a leak
        why: Every repeat sees the same filled values.
      - mistake: missed-the-fault
        why: The label is used to fill in a feature.
solution: |
  After line 3, each class has its own constant in half of its rows, and a tree finds both
  constants at once. A new patient has no label, so this step cannot even be run in use. That is
  a quick test for any preprocessing step.
