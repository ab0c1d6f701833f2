id: fault-07
kind: fault
title: Tomorrow's sales
topic: shift
level: 2
statement: |
  `df` has one row for each day, in order, with the column `sales`. Each morning, before the
  shop opens, the model forecasts that day's sales.

  `score` should estimate the $R^2$ of those forecasts. Imports are left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      df['last_week'] = df['sales'].shift(7)
      df['trend'] = df['sales'].rolling(3).mean()
      df = df.dropna()
      X, y = df[['last_week', 'trend']], df['sales']
      cut = int(0.7 * len(df))
      model = Ridge(alpha=1.0)
      model.fit(X.iloc[:cut], y.iloc[:cut])
      score = model.score(X.iloc[cut:], y.iloc[cut:])
    blame: [2, 4]
    hints:
      - For each feature, ask when its value becomes known.
      - Which three days does the window of one row cover?
    explanation: >-
      A rolling window includes the current row, so `trend` contains the sales that are being
      forecast.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - replace:
          '2': |-
            df['trend'] = df['sales'].shift(1).rolling(3).mean()
        right: true
        why: The window now ends yesterday, which is all that is known in the morning.
      - replace:
          '2': |-
            df['trend'] = df['sales'].rolling(3, center=True).mean()
        mistake: centred-window
        title: A centred window sees the future
        why: A centred window holds today and tomorrow.
      - replace:
          '1': |-
            df['last_week'] = df['sales'].shift(8)
        mistake: lag-blamed
        title: A past value is safe
        why: The sales of seven days ago were already known. Another feature is not.
      - replace:
          '8': |-
            folds = TimeSeriesSplit(4)
            score = cross_val_score(model, X, y, cv=folds).mean()
        mistake: split-cures-a-feature
        title: No split cures a leaking feature
        why: The leak is inside each row, so it goes wherever the row goes.
      - mistake: missed-the-fault
        why: One of the features contains the target.
solution: |
  Splitting by time is not enough. Every feature must also be known at the moment of the
  forecast. In pandas, shift first and then roll.
