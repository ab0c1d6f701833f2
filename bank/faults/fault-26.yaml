id: fault-26
kind: fault
title: A sorted file
topic: libraries
level: 1
statement: |
  `df` holds 300 houses, drawn independently from one town. The file is sorted by `price`.

  `score` should estimate the mean absolute error on new houses from the same town. Imports are
  left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      X = df[['area', 'rooms']]
      y = df['price']
      model = make_pipeline(
          StandardScaler(),
          KNeighborsRegressor(10),
      )
      folds = KFold(3)
      predicted = cross_val_predict(model, X, y, cv=folds)
      score = mean_absolute_error(y, predicted)
    blame: [7, 8]
    hints:
      - Is each held-out fold like a random sample of new houses?
      - Which houses are in the first fold?
    explanation: >-
      `KFold` does not shuffle by default. Each fold is one price band, and the model never
      trains on that band.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - replace:
          '7': |-
            folds = KFold(3, shuffle=True)
        right: true
        why: Each fold is now a random sample of the town.
      - replace:
          '5': |-
            KNeighborsRegressor(3),
        mistake: model-change-cures-a-split
        title: Another model does not cure the split
        why: However many neighbours are used, none comes from the held-out price band.
      - replace:
          '8': |-
            predicted = cross_val_predict(model, X, y, cv=3)
        mistake: integer-cv-shuffles
        title: An integer `cv` does not shuffle
        why: For regression, `cv=3` means the same unshuffled `KFold(3)`.
      - replace:
          '4': |-
            MinMaxScaler(),
        mistake: scaler-blamed
        title: The scaler is not the cause
        why: >-
          Either scaler is fitted inside the folds. The folds themselves are the trouble.
      - mistake: missed-the-fault
        why: Each fold is a price band that the model has not seen.
solution: |
  Here the score is too pessimistic: the model is asked to predict prices that it has never
  seen. Shuffle independent rows. Split by time when the order is time, and by group when rows come
  in groups.
