id: fault-01
kind: fault
title: A gene panel
topic: cross-validation
level: 1
statement: |
  `counts` holds 2,000 gene counts for each of 100 patients, and `y` says who has the disease.

  `score` should estimate the accuracy on new patients. Imports are left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      X = np.log1p(counts)
      selector = SelectKBest(f_classif, k=20)
      X = selector.fit_transform(X, y)
      model = make_pipeline(
          StandardScaler(),
          LogisticRegression(C=0.1),
      )
      folds = StratifiedKFold(5, shuffle=True)
      score = cross_val_score(model, X, y, cv=folds).mean()
    blame: [3, 2, 9]
    hints:
      - For each step, ask which rows it learns from.
      - Does any step read the labels of rows that are later held out?
    explanation: >-
      The genes are chosen with the labels of all patients, including those in the held-out
      folds.
    mistakes:
      - id: fixed-transform-blamed
        title: A fixed transform cannot leak
        lines: [1]
        advice: The logarithm treats each value alone. It learns nothing from other rows.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - replace:
          3-4: |-
            model = make_pipeline(
                selector,
        right: true
        why: >-
          Inside the pipeline, the genes are chosen again from the training rows of each fold.
      - replace:
          '8': |-
            folds = RepeatedStratifiedKFold(n_repeats=2)
        mistake: repeats-cure-a-leak
        title: Repeats do not cure a leak
        why: Every repeat uses the same genes, which were chosen with all the labels.
      - replace:
          '2': |-
            selector = SelectKBest(f_classif, k=10)
        mistake: fewer-features-cure-a-leak
        title: Fewer features do not cure a leak
        why: These ten genes are still the ones that best match the held-out labels.
      - replace:
          5-6: |-
            MinMaxScaler(),
            LogisticRegression(C=0.05),
        mistake: penalty-cures-a-leak
        title: A penalty does not cure a leak
        why: A stronger penalty limits the weights. It does not undo the choice of genes.
      - mistake: missed-the-fault
        why: The genes were chosen with the labels that are later used for scoring.
solution: |
  Among 2,000 genes, some match 100 labels by chance. They match the held-out labels too,
  because those labels helped to choose them. So even pure noise scores far above 50%. Feature
  selection is part of training, and belongs inside each fold.
