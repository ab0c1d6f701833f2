id: fault-03
kind: fault
title: Chest scans
topic: shift
level: 1
statement: |
  Each row of `df` describes one scan. There are 100 patients, and each has about six scans. The
  columns are `patient`, `site`, `ill` and the image measurements named in `features`.

  `score` should estimate the accuracy on new patients at the same sites. Imports are left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      X = df[features].to_numpy()
      y = df['ill'].to_numpy()
      model = make_pipeline(
          StandardScaler(),
          KNeighborsClassifier(3),
      )
      folds = KFold(5, shuffle=True)
      splits = folds.split(X, y)
      score = cross_val_score(model, X, y, cv=splits).mean()
    blame: [7, 8, 9]
    hints:
      - 'What is new at prediction time: a scan, or a person?'
      - For a held-out scan, which training rows are the nearest?
    explanation: >-
      The split is by scan, so most held-out scans have scans of the same patient in the training
      folds.
    mistakes:
      - id: pipeline-step-blamed
        title: A step inside the pipeline does not leak
        lines: [4]
        advice: The scaler is in the pipeline, so it is fitted on the training folds alone.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - replace:
          7-8: |-
            folds = GroupKFold(5)
            splits = folds.split(X, y, df['patient'])
        right: true
        why: All scans of a patient stay in one fold, so each held-out patient is new.
      - replace:
          7-8: |-
            folds = StratifiedKFold(5, shuffle=True)
            splits = folds.split(X, df['ill'])
        mistake: stratifying-for-grouping
        title: Stratifying is not grouping
        why: >-
          This keeps the share of ill scans equal in the folds. It still separates one patient's
          scans.
      - replace:
          '5': |-
            KNeighborsClassifier(7, weights='distance'),
        mistake: model-change-cures-a-leak
        title: Another model does not cure a leak
        why: The nearest rows are still the same patient's other scans.
      - replace:
          1-2: |-
            df = df.drop_duplicates(subset=features)
            X, y = df[features].to_numpy(), df['ill'].to_numpy()
        mistake: only-exact-copies-leak
        title: Near copies leak too
        why: Two scans of one patient are similar but not equal, so nothing is dropped.
      - mistake: missed-the-fault
        why: The model is scored on patients that it has already seen.
solution: |
  Scans of one patient look alike and usually share a label. The model can score well by
  recognizing the patient, which is useless for a new one. Split by the unit that will be new in
  use.
