id: fault-15
kind: fault
title: A monthly return forecast
topic: shift
level: 3
statement: |
  `returns` is a pandas Series of daily returns. Row `t` of the array `X` holds slowly changing
  indicators, known at the close of day `t`. At that close, the model predicts the total return
  of the next 20 days.

  `score` should estimate how often the predicted sign will be right in live trading. Imports
  are left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      y = returns.rolling(20).sum().shift(-20).to_numpy()
      hits = []
      for t in range(250, len(y) - 20, 20):
          known = np.arange(t)
          model = KNeighborsRegressor(3)
          model.fit(X[known], y[known])
          predicted = model.predict(X[[t]])[0]
          hits.append(np.sign(predicted) == np.sign(y[t]))
      score = np.mean(hits)
    blame: [4, 6, 1]
    hints:
      - Stand at the close of day `t`. Which labels do you know?
      - Which days make up the label of row `t - 1`?
    explanation: >-
      The labels of the last 19 training rows reach past day `t`. They share most of their
      days with the label that is being predicted.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - replace:
          '4': |-
            known = np.arange(t - 20)
        right: true
        why: >-
          Every training label now ends before day `t`. Dropping the overlapping rows is called
          purging.
      - replace:
          '4': |-
            known = np.arange(t - 1)
        mistake: gap-too-short
        title: The gap is shorter than the label
        why: >-
          A label covers 20 days, so a gap of one day removes only one of the overlapping
          rows.
      - replace:
          '4': |-
            known = np.arange(t - 250, t)
        mistake: window-cures-overlap
        title: A sliding window does not purge
        why: This drops the oldest rows. The overlap is in the newest ones.
      - replace:
          '5': |-
            model = KNeighborsRegressor(5, weights='distance')
        mistake: model-change-cures-a-leak
        title: Another model does not cure a leak
        why: The nearest rows are still the last few days, whose labels are not known yet.
      - mistake: missed-the-fault
        why: Some training labels depend on days that have not happened yet.
solution: |
  The features of the training rows are all in the past, but their labels are not. Because the
  indicators change slowly, the nearest neighbours are the last few days, and their labels
  nearly equal the answer. Leave a gap as long as the label's horizon.
