id: fault-04
kind: fault
title: Loan defaults
topic: risk
level: 1
statement: |
  Each row of `X` is one loan, drawn independently. `y` says which loans were not repaid.

  `score` should estimate the accuracy on new loans. Imports are left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      X_tr, X_te, y_tr, y_te = train_test_split(
          X, y, test_size=0.3, stratify=y
      )
      model = make_pipeline(
          SimpleImputer(strategy='median'),
          DecisionTreeClassifier(max_depth=12),
      )
      model.fit(X, y)
      predicted = model.predict(X_te)
      score = accuracy_score(y_te, predicted)
    blame: [8]
    hints:
      - List the rows that each call receives.
      - Has the model seen the rows that it is scored on?
    explanation: The model is fitted on all the rows, so the test rows are training rows.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - replace:
          '8': |-
            model.fit(X_tr, y_tr)
        right: true
        why: Now the test rows play no part in the fit.
      - replace:
          '2': |-
            X, y, test_size=0.5, stratify=y
        mistake: larger-test-set-cures-a-leak
        title: A larger test set does not cure a leak
        why: However many test rows there are, the model has been fitted on all of them.
      - replace:
          '5': |-
            SimpleImputer(strategy='mean'),
        mistake: imputer-blamed
        title: The imputer is not the cause
        why: >-
          The mean and the median are both reasonable. Neither changes which rows the tree
          sees.
      - replace:
          9-10: |-
            score = model.score(X_tr, y_tr)
        mistake: training-score-reported
        title: A training score is reported
        why: These rows were used in the fit too.
      - mistake: missed-the-fault
        why: The test rows were part of the fit.
solution: |
  A split protects nothing unless the fit respects it. This `score` is a training accuracy, and
  a deep tree can bring that near 100% on any labels. Refit on all the rows only after the score
  has been measured.
