id: fault-14
kind: fault
title: Bird calls
topic: regularizers
level: 2
statement: |
  `X` holds the features of 200 recordings, each of a different bird. `y` gives the species, one
  of two. Noisy copies are added to make the model robust.

  `score` should estimate the accuracy on new recordings. Imports are left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      def augment(X, y):
          copies = np.tile(X, (4, 1))
          copies += np.random.normal(0, 0.1, copies.shape)
          return copies, np.tile(y, 4)

      X, y = augment(X, y)
      X_tr, X_te, y_tr, y_te = train_test_split(X, y)
      model = make_pipeline(StandardScaler(), SVC(C=10, gamma=0.3))
      model.fit(X_tr, y_tr)
      score = model.score(X_te, y_te)
    blame: [6, 7]
    hints:
      - Follow one recording through the code.
      - How different is a test row from its nearest training row?
    explanation: >-
      The copies are made before the split, so versions of one recording land on both sides.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - replace:
          6-7: |-
            X_tr, X_te, y_tr, y_te = train_test_split(X, y)
            X_tr, y_tr = augment(X_tr, y_tr)
        right: true
        why: The recordings are split first, and only the training ones are copied.
      - replace:
          '3': |-
            copies += np.random.normal(0, 0.2, copies.shape)
        mistake: noise-makes-new-rows
        title: A noisy copy is not a new row
        why: >-
          A copy with a little more noise is still much nearer to its original than to any
          other bird.
      - replace:
          '7': |-
            X, y = shuffle(X, y)
            X_tr, X_te, y_tr, y_te = train_test_split(X, y, stratify=y)
        mistake: stratifying-cures-a-leak
        title: Stratifying does not cure a leak
        why: Versions of one recording still land on both sides.
      - replace:
          '8': |-
            model = make_pipeline(StandardScaler(), SVC(C=1, gamma=0.3))
        mistake: penalty-cures-a-leak
        title: A penalty does not cure a leak
        why: The model is smoother, but it still meets near copies of its training rows.
      - mistake: missed-the-fault
        why: The test rows are near copies of training rows.
solution: |
  Augmentation is a good regularizer, but it adds no independent rows. Split the originals
  first, and augment the training side.
