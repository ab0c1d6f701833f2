id: question-20
kind: question
title: A different list every time
topic: lasso
level: 2
statement: >-
  The lasso minimizes $\|y - Xw\|^2 + \lambda\|w\|_1$ on standardized features. It is refitted on
  many bootstrap samples of the rows.
inputs:
  first: 55
  second: 48
  both: 6
draw:
  first: pick([45, 50, 55, 60])
  second: pick([42, 44, 46, 48])
  both: pick([8, 10, 12, 14])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      Each time you resample the data, the lasso selects different features, yet its predictions
      hardly change. What is going on, and what do you report?
    hints:
      - >-
        How can different lists give the same predictions?
      - >-
        What does the L1 penalty charge for moving weight between two near-copies?
    model:
      answer: >-
        Correlated features are standing in for one another. The data determine their combined
        effect well and its division poorly. I would report how often each feature and each group is
        selected, not a single list.
      why: >-
        Moving weight between near-copies barely changes the fit, and it leaves the L1 penalty
        unchanged while the signs agree. With the objective nearly flat, noise decides which copy
        gets the weight. A squared penalty breaks the tie in favour of sharing.
      number: >-
        With two identical columns, the weights $(1, 0)$, $(0, 1)$ and $(0.5, 0.5)$ give the same
        predictions and the same L1 cost of 1. If noise picks one column, each is selected half the
        time and the pair every time.
      catch: >-
        A low frequency does not show that a feature is irrelevant, and a high one is neither a
        p-value nor evidence of cause. Elastic net steadies the list, but lets in more noise
        features.
    rubric:
      - Attributes the instability to correlated features that substitute for one another.
      - Explains that L1 is indifferent to how same-signed weight is divided, so noise decides.
      - Recommends selection frequencies, group-level reporting or elastic net.
  - id: indifferent
    kind: choice
    prompt: >-
      Five columns are exact copies of one another. Compare the weights $(1, 0, 0, 0, 0)$ with
      $(0.2, 0.2, 0.2, 0.2, 0.2)$, which predict the same. Which does each penalty prefer?
    hints:
      - Work out both penalties for both vectors.
    options:
      - text: L1 has no preference, and squared L2 prefers the five small weights.
        right: true
        why: Both cost 1 under L1. Under squared L2 they cost 1 and 0.2.
      - text: L1 prefers the one large weight, and squared L2 prefers the five small weights.
        mistake: lasso-prefers-one-weight
        why: L1 adds absolute values, and does not count non-zeros. Both vectors add up to 1.
      - text: L1 has no preference, and squared L2 has no preference either.
        mistake: equal-totals-always-tie
        why: Squaring charges one large weight more than several small ones with the same total.
      - text: L1 prefers the one large weight, and squared L2 has no preference.
        mistake: penalties-swapped
        why: >-
          The absolute values sum to 1 in both cases. It is the sum of squares that differs: 1
          against 0.2.
  - id: group
    kind: number
    prompt: >-
      Features A and B measure nearly the same thing. In 100 refits, A is selected << first >> times
      and B << second >> times, and << both >> refits select both. You want to report how stably the
      lasso finds the signal that they share. For how many of the 100 refits should you say that it
      does?
    quantity: number; union
    unit: refits; times; fits; runs
    key: first + second - both
    exact: true
    hints:
      - A refit that selects both appears in each feature's count.
    explanation: >-
      << first >> + << second >> − << both >>. Each feature alone looks like a coin flip, while the
      pair is selected most of the time. The group is the finding.
    mistakes:
      - id: overlap-counted-twice
        answer: first + second
        advice: The refits that chose both have been counted twice.
      - id: exactly-one
        answer: first + second - 2 * both
        advice: That leaves out the refits that chose both.
      - id: best-member-only
        answer: max(first, second)
        advice: The group is also present when only its other member is chosen.
follow_up:
  prompt: Does the lasso always keep just one feature from a correlated block?
  answer: >-
    No. Take five unit-length columns with correlation 0.8 and least-squares weights of 0.5 each. At
    $\lambda = 1$ the lasso keeps all five, at 0.381. It drops members when the data tilt the
    balance, not because it prefers to.
