id: fault-21
kind: fault
title: Delivery times
topic: risk
level: 2
statement: |
  Each row of `X` is one delivery, drawn independently, and `y` is its time in minutes. A few
  deliveries are very late. Those times are real, and such delays will happen again.

  `score` should estimate the mean absolute error over all future deliveries. Imports are left
  out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      usual = y < np.quantile(y, 0.9)
      X, y = X[usual], y[usual]
      X_tr, X_te, y_tr, y_te = train_test_split(X, y)
      model = make_pipeline(
          StandardScaler(),
          Ridge(alpha=1.0),
      )
      model.fit(X_tr, y_tr)
      score = mean_absolute_error(y_te, model.predict(X_te))
    blame: [2, 1, 3]
    hints:
      - Are the test rows like the deliveries that will come?
      - Could you apply the same filter to a delivery that has not happened yet?
    explanation: >-
      The late deliveries are removed before the split, so the test set lacks the hardest
      cases.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - replace:
          1-3: |-
            X_tr, X_te, y_tr, y_te = train_test_split(X, y)
            usual = y_tr < np.quantile(y_tr, 0.9)
            X_tr, y_tr = X_tr[usual], y_tr[usual]
        right: true
        why: >-
          You may clean the training rows as you like. The test rows must stay as they come.
      - replace:
          1-3: |-
            X_tr, X_te, y_tr, y_te = train_test_split(X, y)
            usual = y_te < np.quantile(y_tr, 0.9)
            X_te, y_te = X_te[usual], y_te[usual]
        mistake: test-rows-filtered
        title: Test rows are filtered by their target
        why: >-
          The limit comes from the training rows, but the hard test rows are still removed.
      - replace:
          1-2: |-
            y = np.minimum(y, np.quantile(y, 0.9))
        mistake: test-targets-clipped
        title: Test targets are clipped
        why: The late rows stay, but their times are changed, so their large errors vanish.
      - replace:
          '6': |-
            HuberRegressor(),
        mistake: model-change-cures-a-filter
        title: Another model does not cure the filter
        why: A robust model is a good idea, but it is still scored on easy rows only.
      - mistake: missed-the-fault
        why: The hardest cases are missing from the test set.
solution: |
  A filter on the target cannot be applied in use, where the target is unknown. The score then
  describes an easier population than the real one.
