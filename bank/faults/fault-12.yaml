id: fault-12
kind: fault
title: Choosing sensors
topic: cross-validation
level: 2
statement: |
  `X` holds the readings of 60 sensors for 240 independent machine parts, in random order. `y`
  marks the half that are faulty.

  `score` should estimate the final model's accuracy on new parts. Imports are left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      X_tr, X_val, X_te = X[:160], X[160:200], X[200:]
      y_tr, y_val, y_te = y[:160], y[160:200], y[200:]

      def accuracy(columns, X_new, y_new):
          model = GaussianNB().fit(X_tr[:, columns], y_tr)
          return model.score(X_new[:, columns], y_new)

      pairs = [[j, j + 1] for j in range(59)]
      best = max(pairs, key=lambda pair: accuracy(pair, X_te, y_te))
      score = accuracy(best, X_te, y_te)
    blame: [9, 10]
    hints:
      - Three sets are made. What is each one used for?
      - How many times is the test set consulted before the final score?
    explanation: The test set chooses the best of 59 pairs, and then scores its own choice.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - replace:
          '9': |-
            best = max(pairs, key=lambda p: accuracy(p, X_val, y_val))
        right: true
        why: The validation set makes the choice, and the test set is used once.
      - replace:
          9-10: |-
            best = max(pairs, key=lambda p: accuracy(p, X_val, y_val))
            score = accuracy(best, X_val, y_val)
        mistake: validation-score-reported
        title: The score that chose is reported
        why: The same rows still choose and score. Only their name has changed.
      - replace:
          '5': |-
            model = GaussianNB().fit(X[:200, columns], y[:200])
        mistake: more-training-cures-selection
        title: More training rows do not cure selection
        why: The test rows still pick the winner.
      - replace:
          '8': |-
            pairs = [[j, j + 1] for j in range(0, 59, 2)]
        mistake: smaller-search-is-free
        title: A smaller search is still a search
        why: >-
          The best of 30 is a little less lucky than the best of 59, but still far too high.
      - mistake: missed-the-fault
        why: The rows that chose the sensors also give the final score.
solution: |
  No model is fitted on the test rows, yet they are used for a decision, and a decision is a
  kind of fitting. The best of 59 scores on 40 rows is mostly luck. Choose on one set, and
  report on another.
