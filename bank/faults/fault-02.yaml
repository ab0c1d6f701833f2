id: fault-02
kind: fault
title: Rare fraud
topic: cross-validation
level: 1
statement: |
  Each row of `X` is one payment, from a different customer. `y` is 1 for fraud, which is about
  10% of the rows.

  `score` should estimate the balanced accuracy on new payments. Imports are left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      def balance(X, y):
          extra = np.repeat(np.flatnonzero(y == 1), 8)
          return np.vstack([X, X[extra]]), np.append(y, y[extra])

      X, y = balance(X, y)
      X_tr, X_te, y_tr, y_te = train_test_split(X, y, stratify=y)
      model = DecisionTreeClassifier(min_samples_leaf=2)
      model.fit(X_tr, y_tr)
      predicted = model.predict(X_te)
      score = balanced_accuracy_score(y_te, predicted)
    blame: [5, 6, 1, 2, 3]
    hints:
      - Follow one fraud row through the code.
      - Can the same payment be in both the training set and the test set?
    explanation: >-
      The fraud rows are copied before the split, so the test set holds copies of training
      rows.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - replace:
          5-6: |-
            X_tr, X_te, y_tr, y_te = train_test_split(X, y, stratify=y)
            X_tr, y_tr = balance(X_tr, y_tr)
        right: true
        why: The split comes first, and only training rows are copied.
      - replace:
          '6': |-
            X_tr, X_te, y_tr, y_te = train_test_split(
                X, y, stratify=y, test_size=0.5, shuffle=True)
        mistake: larger-test-set-cures-a-leak
        title: A larger test set does not cure a leak
        why: Each fraud row has nine copies, so almost all still land on both sides.
      - replace:
          '7': |-
            model = DecisionTreeClassifier(class_weight='balanced')
        mistake: weights-cure-a-leak
        title: Class weights do not cure a leak
        why: Class weights could replace the copying. Here the copies are still made.
      - replace:
          '10': |-
            score = roc_auc_score(y_te, model.predict_proba(X_te)[:, 1])
        mistake: metric-cures-a-leak
        title: Another metric does not cure a leak
        why: Any metric looks good on rows that the model has memorized.
      - mistake: missed-the-fault
        why: The test set holds exact copies of training rows.
solution: |
  A tree memorizes each fraud row, and then meets its copies in the test set. Resample only the
  training rows, after the split or inside each fold. The same holds for SMOTE, whose new rows
  lie between real ones.
