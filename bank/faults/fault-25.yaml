id: fault-25
kind: fault
title: Alerts for rare failures
topic: shift
level: 2
statement: |
  Each row of `X` is one machine, drawn independently. `y` is 1 for the 5% that fail. The model
  will check every machine, and raise an alert when it predicts a failure.

  `score` should estimate the precision in use: the share of alerts that are real failures.
  Imports are left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      def balanced(X, y):
          failed, fine = np.flatnonzero(y), np.flatnonzero(y == 0)
          rows = np.append(failed, fine[: len(failed)])
          return X[rows], y[rows]

      X_tr, X_te, y_tr, y_te = train_test_split(X, y, stratify=y)
      X_tr, y_tr = balanced(X_tr, y_tr)
      X_te, y_te = balanced(X_te, y_te)
      model = LogisticRegression().fit(X_tr, y_tr)
      score = precision_score(y_te, model.predict(X_te))
    blame: [8, 10]
    hints:
      - Are the test rows like the machines that the model will meet?
      - How does the number of false alerts depend on the number of healthy machines?
    explanation: >-
      The test set is made half failures. In use there are 19 healthy machines for each failure,
      and so 19 times as many false alerts.
    mistakes:
      - id: training-balance-blamed
        title: Balancing the training set is allowed
        lines: [7]
        advice: >-
          You may train on any rows. The score is fair as long as the test rows are like real
          use.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - replace:
          '8': delete
        right: true
        why: The test set keeps all its rows, and so the real share of failures.
      - replace:
          '7': delete
        mistake: training-balance-blamed
        title: Balancing the training set is allowed
        why: >-
          This changes the model, but its precision is still measured where half of the machines
          fail.
      - replace:
          '6': |-
            X_tr, X_te, y_tr, y_te = train_test_split(X, y, test_size=0.5)
        mistake: larger-test-set-cures-balance
        title: A larger test set is still balanced
        why: The later line still throws away most of the healthy test machines.
      - replace:
          '9': |-
            model = LogisticRegression(C=0.1).fit(X_tr, y_tr)
        mistake: penalty-blamed
        title: The penalty is not the cause
        why: >-
          Any model's precision looks better when healthy machines are removed from the test.
      - mistake: missed-the-fault
        why: The test set has ten times the real share of failures.
solution: |
  Precision depends on the share of positives. Recall and AUC do not. You may resample the
  training set, but the test set must keep the class shares of real use.
