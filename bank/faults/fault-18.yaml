id: fault-18
kind: fault
title: Many trading rules
topic: cross-validation
level: 3
statement: |
  `profits` has one row for each of 1,000 days, in order, and one column for each of 300 trading
  rules. Each entry is a day's profit after costs, with no look-ahead. The best rule will be
  traded.

  `score` should estimate the chosen rule's yearly Sharpe ratio in the future. Imports are left
  out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      def sharpe(p):
          return np.sqrt(252) * p.mean(axis=0) / p.std(axis=0)

      early, late = profits[:500], profits[500:]
      ranking = sharpe(profits)
      best = np.argmax(ranking)
      live = late[:, best]
      score = sharpe(live)
    blame: [5, 6, 7]
    hints:
      - Which days choose the rule, and which days score it?
      - Do those two sets of days overlap?
    explanation: >-
      The rule is chosen on all the days, including the late ones on which it is then scored.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - replace:
          '5': |-
            ranking = sharpe(early)
        right: true
        why: The early days choose, and the late days, which had no say, give the score.
      - replace:
          '5': |-
            ranking = np.minimum(sharpe(early), sharpe(late))
        mistake: good-in-both-halves
        title: Good in both halves is still selection
        why: >-
          This looks robust, but the late days still help to choose. Among 300 rules, some
          are lucky twice.
      - replace:
          '7': |-
            live = profits[:, best]
        mistake: longer-backtest-cures-selection
        title: A longer backtest does not cure selection
        why: These are exactly the days on which the rule was chosen.
      - replace:
          '6': |-
            best = np.argsort(ranking)[-3]
        mistake: runner-up-is-unbiased
        title: A runner-up is lucky too
        why: The third best of 300 is nearly as lucky as the best.
      - mistake: missed-the-fault
        why: The late days helped to choose the rule that they score.
solution: |
  This is backtest overfitting. With 300 worthless rules and four years of data, the best has a
  Sharpe ratio near 1.4 by luck alone. A period is out of sample only if it played no part in
  any choice.
