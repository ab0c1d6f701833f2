id: fault-17
kind: fault
title: A trend rule
topic: shift
level: 2
statement: |
  `price` is a pandas Series of daily closing prices. The rule was fixed in advance: after each
  close, go long if the price is above its 10-day mean, and short if it is below. Ignore trading
  costs.

  `score` should estimate the rule's yearly Sharpe ratio in live trading. Imports are left out.
parts:
  - id: line
    kind: line
    prompt: Which line makes `score` misleading, if any?
    code: |
      returns = price.pct_change()
      average = price.rolling(10).mean()
      position = np.sign(price - average)
      profit = position * returns
      profit = profit.dropna()
      daily = profit.mean() / profit.std()
      score = daily * np.sqrt(252)
    blame: [4, 3, 1]
    hints:
      - For one day, write down when each quantity becomes known.
      - Which day's return can a position earn, if it is taken at today's close?
    explanation: >-
      Today's position uses today's close, and is credited with today's return, which has
      already happened.
  - id: repair
    kind: repair
    prompt: Which change is needed to make `score` a fair estimate, if any?
    options:
      - replace:
          '4': |-
            profit = position.shift(1) * returns
        right: true
        why: Yesterday's position earns today's return.
      - replace:
          '2': |-
            average = price.shift(1).rolling(10).mean()
        mistake: only-the-window-shifted
        title: Only the window is shifted
        why: >-
          The mean now ends yesterday, but the position still compares it with today's close.
      - replace:
          '4': |-
            profit = position * returns.shift(1)
        mistake: shifted-the-wrong-way
        title: Shifted the wrong way
        why: >-
          Today's position now earns yesterday's return, which is even further in the past.
      - replace:
          '1': |-
            returns = np.log(price).diff()
        mistake: log-returns-cure-a-leak
        title: Log returns do not cure a leak
        why: Daily log returns are almost the same numbers, on the same days.
      - mistake: missed-the-fault
        why: The rule earns a return that was over before it could trade.
solution: |
  This is look-ahead bias. A rise today both lifts the price above its mean and counts as
  profit, so the rule seems to work even on a random walk. A very high Sharpe ratio from a
  simple rule is a reason to check the timing first.
