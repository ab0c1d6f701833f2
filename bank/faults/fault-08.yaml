id: fault-08
kind: fault
title: Postcodes
topic: cross-validation
level: 2
statement: |
  Each row of `df` is one customer, with `postcode`, `age` and `bought` (0 or 1). Most postcodes
  have only a few customers.

  `score` should estimate the AUC on new customers. Imports are left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      train, test = train_test_split(df, test_size=0.3)
      rates = df.groupby('postcode')['bought'].mean()
      overall = train['bought'].mean()

      def features(part):
          rate = part['postcode'].map(rates).fillna(overall)
          return np.column_stack([rate, part['age'] / 100])

      model = LogisticRegression().fit(features(train), train['bought'])
      chance = model.predict_proba(features(test))[:, 1]
      score = roc_auc_score(test['bought'], chance)
    blame: [2, 6]
    hints:
      - For each number that the features use, ask which rows it came from.
      - Take a test customer who is alone in a postcode. What is their `rate`?
    explanation: >-
      The rates are computed from all the rows, so each test customer's own label is inside
      their feature.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - replace:
          '2': |-
            rates = train.groupby('postcode')['bought'].mean()
        right: true
        why: >-
          No test label reaches a feature now. Out-of-fold rates for the training rows might
          give a better model, but the score is already fair.
      - replace:
          '2': |-
            rates = df.groupby('postcode')['bought'].mean()
            rates = 0.5 * rates + 0.5 * train['bought'].mean()
        mistake: smoothing-cures-a-leak
        title: Smoothing does not cure a leak
        why: The test label has less weight in the rate, but it is still there.
      - replace:
          '1': |-
            train, test = train_test_split(df, stratify=df['bought'])
        mistake: stratifying-cures-a-leak
        title: Stratifying does not cure a leak
        why: The rates still come from both sides of the split.
      - replace:
          '3': |-
            overall = train['bought'].median()
        mistake: fallback-blamed
        title: The fallback is not the cause
        why: This value comes from the training rows alone, so it was already safe.
      - mistake: missed-the-fault
        why: The labels of the test rows are used to build their own features.
solution: |
  Target encoding replaces a category by the mean label of its rows. In a small category, that
  mean is nearly the row's own label. Learn it from the training rows only. scikit-learn's
  `TargetEncoder`, inside a pipeline, does this for you.
