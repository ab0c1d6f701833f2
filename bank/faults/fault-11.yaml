id: fault-11
kind: fault
title: Power demand
topic: shift
level: 2
statement: |
  `df` has one row for each day, in order, with `date` and `demand`. Each morning the model
  forecasts that day's demand. Yesterday's demand is known by then.

  `score` should estimate the $R^2$ of those forecasts. Imports are left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      past = df['demand'].shift(1)
      df['recent'] = past.rolling(3).mean()
      df['usual'] = past.expanding().mean()
      df['weekend'] = df['date'].dt.dayofweek >= 5
      df = df.dropna()
      X, y = df[['recent', 'usual', 'weekend']], df['demand']
      model = make_pipeline(StandardScaler(), Ridge(alpha=10))
      folds = TimeSeriesSplit(4)
      score = cross_val_score(model, X, y, cv=folds).mean()
    hints:
      - For each feature, ask when its value becomes known.
      - >-
        Which days do the windows of one row cover, and which days does each fold train on?
    explanation: >-
      Both windows end yesterday, the calendar is known in advance, and each fold trains on
      earlier days only.
    mistakes:
      - id: past-window-blamed
        title: A window on the past is safe
        lines: [1, 2, 3]
        advice: The series is shifted first, so each row uses only days before its own.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - right: true
        why: >-
          Every feature is known on the morning of the forecast, and the folds respect time.
      - replace:
          '2': |-
            df['recent'] = df['demand'].rolling(3).mean()
        mistake: window-holds-today
        title: The window includes today
        why: 'This creates a leak: the window now holds the demand that is being forecast.'
      - replace:
          '3': |-
            df['usual'] = past.mean()
        mistake: expanding-mean-blamed
        title: An expanding mean uses only the past
        why: >-
          The old line used earlier days only. The mean of the whole column includes later
          days.
      - replace:
          '8': |-
            folds = KFold(4, shuffle=True)
        mistake: shuffle-time-series
        title: A time series is shuffled
        why: Shuffled folds would train on days that come after the test days.
      - replace:
          '7': |-
            model = Ridge(alpha=10)
        mistake: pipeline-step-blamed
        title: A step inside the pipeline does not leak
        why: >-
          The scaler is fitted on the earlier days of each fold, so there is no need to remove
          it.
solution: |
  Features may be built before the split if each row uses only its own past. A test row may use
  the demand of earlier test days, because that will be known in real use too.
