id: fault-20
kind: fault
title: Next year's rents
topic: libraries
level: 2
statement: |
  `X_old` and `y_old` hold last year's flats and their rents. `X_new` and `y_new` hold this
  year's, which are larger on average. In use, flats arrive one at a time, and pass through the
  scaler and the model that were fitted on last year's data.

  `score` should estimate the mean absolute error in use this year. Imports are left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      scaler = StandardScaler()
      Z_old = scaler.fit_transform(X_old)
      model = Ridge(alpha=1.0)
      model.fit(Z_old, y_old)
      Z_new = scaler.fit_transform(X_new)
      predicted = model.predict(Z_new)
      score = mean_absolute_error(y_new, predicted)
    blame: [5]
    hints:
      - Does one flat get the same scaled values here as it would in use?
      - Whose mean is subtracted from this year's flats?
    explanation: >-
      The scaler is fitted again on the new rows. The model then gets inputs on another scale
      than the one it learned.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - replace:
          '5': |-
            Z_new = scaler.transform(X_new)
        right: true
        why: >-
          The new rows are scaled with last year's mean and spread, as they will be in use.
      - replace:
          '5': |-
            Z_new = StandardScaler().fit(X_new).transform(X_new)
        mistake: own-scaler-for-test
        title: The test set gets its own scaler
        why: 'A second scaler does the same thing: it removes this year''s mean.'
      - replace:
          '2': |-
            Z_old = scaler.fit(np.vstack([X_old, X_new])).transform(X_old)
        mistake: scaler-on-all-rows
        title: The scaler is fitted on all rows
        why: >-
          This uses the new rows in training, and the later line still fits the scaler again.
      - replace:
          '3': |-
            model = Ridge(alpha=0.01)
        mistake: penalty-blamed
        title: The penalty is not the cause
        why: With any penalty, the new rows are still on the wrong scale.
      - mistake: missed-the-fault
        why: The test does not scale the rows as they will be scaled in use.
solution: |
  Refitting the scaler makes this year's flats look average, so their rents are predicted too
  low. Not every invalid evaluation flatters: this one makes the model look worse than it is.
  Call `fit` on training rows only, and `transform` everywhere else.
