id: fault-24
kind: fault
title: A hand-written loop
topic: from-scratch
level: 3
statement: |
  `X` holds 300 standardized features for 100 independent rows, and `y` has two classes of equal
  size. `partial_fit` makes one pass of gradient descent.

  `score` should estimate the accuracy on new rows. Imports are left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      model = SGDClassifier(learning_rate='constant', eta0=0.01)
      folds = StratifiedKFold(5, shuffle=True)
      scores = []
      for train, test in folds.split(X, y):
          learner = model
          for epoch in range(5):
              learner.partial_fit(X[train], y[train], classes=[0, 1])
          scores.append(learner.score(X[test], y[test]))
      score = np.mean(scores)
    blame: [5, 1, 7]
    hints:
      - What is carried from one fold to the next?
      - In the second fold, what are the weights before the first epoch?
    explanation: >-
      All the folds train the same object. From the second fold on, it has already been trained
      on the test rows.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - replace:
          '5': |-
            learner = clone(model)
        right: true
        why: Each fold starts from a new model that has seen nothing.
      - replace:
          '5': |-
            learner = model.set_params(warm_start=False)
        mistake: same-object-reused
        title: The same model is reused
        why: >-
          `set_params` returns the same object, and `partial_fit` always continues from its
          weights.
      - replace:
          '6': |-
            for epoch in range(2):
        mistake: fewer-epochs-cure-a-leak
        title: Fewer epochs do not cure a leak
        why: The weights still carry over from the earlier folds.
      - replace:
          '2': |-
            folds = StratifiedKFold(5, shuffle=False)
        mistake: shuffling-blamed
        title: Shuffling independent rows is safe
        why: With any folds, the test rows of one are training rows of the others.
      - mistake: missed-the-fault
        why: The model remembers the training rows of earlier folds.
solution: |
  The sign of this fault is a first fold that scores much worse than the rest. It is common with
  neural networks, when the network or its optimizer is built once, above the loop over folds.
