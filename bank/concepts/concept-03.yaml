id: concept-03
kind: concept
title: Concept drift
topic: shift
level: 2
inputs:
  noise: 1
  step: 0.1
  days: 9
draw:
  noise: pick([1, 2, 4])
  step: pick([0.1, 0.2])
  days: pick([5, 7, 9])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      Fraud patterns change, so the same kind of transaction that was safe last year is
      risky now. What is this called, how would you notice it, and what would you do?
    hints:
      - Has the mix of inputs changed, or the rule from inputs to target?
      - What do you need in order to see the rule?
    model:
      answer: >-
        This is concept drift: $p(y \mid x)$ has changed. I would notice it by tracking
        the error on fresh labels over time, and respond by retraining on recent rows.
      why: >-
        The inputs can look just as before, so a monitor of inputs may stay silent. Importance
        weights on old rows cannot help, since their labels follow the old rule.
      catch: >-
        A short window follows the drift but is noisy. Choose its length by validating forward
        in time.
    rubric:
      - >-
        Names concept drift, or says that the target's dependence on the inputs has changed.
      - Detects it with fresh labels, since the inputs may not show it.
      - Retrains on recent rows, or gives them more weight.
  - id: window
    kind: number
    prompt: >-
      A daily value is a level plus independent noise of variance << noise >>. The level
      rises by << step >> each day. You predict tomorrow's level by the mean of the last
      << days >> values, today's included. What is the expected squared error against that
      level?
    quantity: error; MSE; bias^2 + variance
    key: (step * (days + 1) / 2)**2 + noise / days
    hints:
      - >-
        The values are from 1 to << days >> days before tomorrow. How old are they on average?
    explanation: >-
      The mean lags by << (days + 1) / 2 >> days, which is bias. Its variance is << noise
      >>/<< days >>. A longer window trades one for the other.
    mistakes:
      - id: drift-ignored
        answer: noise / days
        advice: Old values come from a lower level, so the mean is biased.
      - id: variance-omitted
        answer: (step * (days + 1) / 2)**2
        advice: The mean of a few noisy values has variance too.
      - id: oldest-lag-used
        answer: (step * days)**2 + noise / days
        advice: Only the oldest value lags that far. Use the average lag.
