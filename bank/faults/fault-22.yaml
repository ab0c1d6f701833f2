id: fault-22
kind: fault
title: Shop visits
topic: shift
level: 3
statement: |
  Each row of `df` is one visit to a shop's website, with `user`, `page` (one of 200), `seconds`
  and `bought`. A user makes several visits. Behaviour does not change over time, and `page` and
  `seconds` are known before any purchase.

  `score` should estimate the AUC on the visits of new users. Imports are left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      df['log_seconds'] = np.log1p(df['seconds'])
      X, y = df[['page', 'log_seconds']], df['bought']
      encode = make_column_transformer(
          (TargetEncoder(), ['page']),
          (StandardScaler(), ['log_seconds']),
      )
      model = make_pipeline(encode, LogisticRegression())
      splits = GroupKFold(3).split(X, y, df['user'])
      score = cross_val_score(
          model, X, y, cv=splits, scoring='roc_auc'
      ).mean()
    hints:
      - For each step, ask which rows it learns from.
      - When is the encoder fitted, and can one user be on both sides of a split?
    explanation: >-
      The encoder uses labels, but only those of each fold's training rows. Each user stays
      in one fold.
    mistakes:
      - id: pipeline-step-blamed
        title: A step inside the pipeline does not leak
        lines: [3, 4, 5]
        advice: A step in the pipeline is fitted again on the training rows of each fold.
      - id: fixed-transform-blamed
        title: A fixed transform cannot leak
        lines: [1]
        advice: The logarithm treats each value alone. It learns nothing from other rows.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - right: true
        why: All learned steps are inside the pipeline, and the held-out users are new.
      - replace:
          '8': |-
            splits = StratifiedKFold(3, shuffle=True).split(X, y)
        mistake: stratifying-for-grouping
        title: Stratifying is not grouping
        why: This would put visits of one user on both sides of a split.
      - replace:
          '2': |-
            df['page'] = df.groupby('page')['bought'].transform('mean')
            X, y = df[['page', 'log_seconds']], df['bought']
        mistake: encoded-before-the-folds
        title: Encoded before the folds
        why: 'This creates a leak: each held-out label enters its own feature.'
      - replace:
          '1': |-
            df['log_seconds'] = df['seconds']
        mistake: fixed-transform-blamed
        title: A fixed transform cannot leak
        why: The logarithm treats each value alone, so there is no need to remove it.
      - replace:
          '5': |-
            ('passthrough', ['log_seconds']),
        mistake: pipeline-step-blamed
        title: A step inside the pipeline does not leak
        why: >-
          The scaler is fitted on the training rows of each fold, so there is no need to remove
          it.
solution: |
  Target encoding is not a leak in itself. It leaks when it is fitted on rows that are later
  scored. Inside a pipeline, with folds that match the way the model will be used, it is safe.
