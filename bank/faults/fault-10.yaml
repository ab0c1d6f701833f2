id: fault-10
kind: fault
title: A river's level
topic: shift
level: 1
statement: |
  `day` numbers 600 days in order, and `level` is a river's level on each. The model will be
  fitted once, and will then forecast the next 100 days.

  `score` should estimate the mean absolute error of those forecasts. Imports are left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      X = day.reshape(-1, 1)
      y = level
      model = DecisionTreeRegressor(min_samples_leaf=3)
      X_tr, X_te, y_tr, y_te = train_test_split(
          X, y, test_size=100
      )
      model.fit(X_tr, y_tr)
      errors = np.abs(model.predict(X_te) - y_te)
      score = errors.mean()
    blame: [4, 5]
    hints:
      - Compare the test days with the days that the model will really forecast.
      - What does `train_test_split` do to the order of the rows?
    explanation: >-
      `train_test_split` shuffles by default. Each test day then lies between training days,
      which is much easier than forecasting.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - replace:
          '5': |-
            X, y, test_size=100, shuffle=False
        right: true
        why: >-
          The model trains on the past and is scored on the last 100 days, as it will be in
          use.
      - replace:
          '5': |-
            X, y, test_size=100, random_state=0
        mistake: seed-cures-a-leak
        title: A fixed seed does not cure a leak
        why: The split can now be repeated, but it is still shuffled.
      - replace:
          '3': |-
            model = DecisionTreeRegressor(max_depth=6)
        mistake: model-change-cures-a-leak
        title: Another model does not cure a leak
        why: A smaller tree is still tested on filling gaps, and not on forecasting.
      - replace:
          '9': |-
            score = np.sqrt(np.mean(errors**2))
        mistake: metric-cures-a-leak
        title: Another metric does not cure a leak
        why: The errors themselves are too small, however they are averaged.
      - mistake: missed-the-fault
        why: The model is tested on days that lie between its training days.
solution: |
  The level changes slowly, so yesterday and tomorrow nearly give away today. A shuffled split
  measures interpolation. To measure forecasting, train on the past and test on what follows,
  best at several cut-off dates (walk-forward validation).
