id: concept-12
kind: concept
title: Backtest overfitting
topic: shift
level: 3
inputs:
  rules: 50
  years: 4
draw:
  rules: pick([30, 50, 100])
  years: pick([4, 16, 25])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      A colleague tried hundreds of trading rules on ten years of prices. The best has an
      excellent Sharpe ratio. Why are you doubtful, and what would you ask for?
    hints:
      - What would the best of hundreds of worthless rules look like?
      - Which numbers, and which data, are missing from the report?
    model:
      answer: >-
        The best of many backtests is selected for luck. I would ask how many rules were
        tried, and for a result on data that played no part in the search.
      why: >-
        Returns are very noisy, and there is only one history. The bar must rise with the
        number of trials, as in the deflated Sharpe ratio. I would also check for look-ahead,
        for missing failed companies, and for trading costs.
      number: >-
        A worthless rule's annual Sharpe ratio over 9 years has a standard error of about
        $1/3$. The best of several hundred lies near three of those, at 1.
      catch: A holdout that has been used to revise the rule is no longer a holdout.
    rubric:
      - Says that choosing the best of many trials inflates the result.
      - Asks for the number of trials, or for a correction that uses it.
      - Asks for untouched data or live trading.
  - id: lucky
    kind: number
    prompt: >-
      You test << rules >> worthless rules. Over << years >> years, each one's annual Sharpe
      ratio is an independent Gaussian with mean 0 and variance $1/<< years >>$. What is
      the probability (from 0 to 1) that at least one is above << 2 / sqrt(years) >>? Use
      $P(Z > 2) = 0.0228$ for a standard Gaussian.
    quantity: probability; P
    sig: 2
    key: 1 - (1 - 0.0228)**rules
    hints:
      - >-
        How many standard deviations is the bar? Then find the chance that no rule clears
        it.
    explanation: >-
      The bar is two standard deviations, so the chance is $1 - 0.9772^{<< rules >>}$.
    mistakes:
      - id: selection-ignored
        answer: '0.0228'
        advice: That is the chance for one rule, named in advance.
      - id: chances-added
        answer: rules * 0.0228
        advice: That is the expected number of rules above the bar.
