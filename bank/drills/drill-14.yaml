id: drill-14
kind: drill
title: The best of many equal models
topic: cross-validation
level: 2
order: 14
statement: |
  You compare << m >> models, all of which have a true error of exactly << error >>. Each one's
  validation score is that error plus independent Gaussian noise with mean 0 and standard deviation
  << sd >>. You keep the model with the lowest score.

  The expected maximum of $m$ independent standard Gaussians is:

  | $m$ | 2 | 5 | 10 | 20 | 50 | 100 |
  |---|---|---|---|---|---|---|
  | Expected maximum | 0.5642 | 1.1630 | 1.5388 | 1.8675 | 2.2491 | 2.5076 |
inputs:
  m: 10
  error: 0.2
  sd: 0.01
draw:
  m: pick([5, 10, 20, 50, 100])
  error: pick([0.12, 0.15, 0.2, 0.25, 0.3, 0.4])
  sd: pick([0.005, 0.01, 0.015, 0.02, 0.03])
let:
  counts: '[2, 5, 10, 20, 50, 100]'
  maxima: '[0.5642, 1.163, 1.5388, 1.8675, 2.2491, 2.5076]'
  top: sum(value for count, value in zip(counts, maxima) if count == m)
  reported: error - sd * top
parts:
  - id: reported
    kind: number
    prompt: What is the expected validation score of the model that you keep?
    quantity: validation score; validation error; smallest score; E[min]
    key: reported
    sig: 4
    hints:
      - The Gaussian is symmetric, so the expected minimum mirrors the expected maximum.
      - The table is in standard deviations. Convert it to the units of the score.
    explanation: >-
      The winner's score lies below the truth by the noise's standard deviation times the expected
      maximum.
    mistakes:
      - id: selection-is-free
        answer: error
        advice: Each score is unbiased on its own. The lowest of several is not.
      - id: took-maximum
        answer: error + sd * top
        advice: You keep the lowest error, so luck pulls the score down.
      - id: averaged-noise
        answer: error - sd * top / sqrt(m)
        advice: >-
          The scores are not averaged, so their noise does not shrink. You keep the luckiest one.
      - id: upper-bound
        answer: error - sd * sqrt(2 * log(m))
        advice: >-
          The square root of $2\ln m$ is only an upper bound on the expected maximum. Use the table.
  - id: fresh
    kind: number
    prompt: You then score the kept model on a fresh test set. What is its expected error there?
    quantity: new test error; true error; test
    key: error
    hints:
      - Did the choice change the model, or only which noise you looked at?
    explanation: >-
      The test noise played no part in the choice, so the test score is unbiased for the true error.
    mistakes:
      - id: luck-persists
        answer: reported
        advice: >-
          The winner was lucky on the validation set. That luck does not follow it to new data.
      - id: luck-reverses
        answer: error + sd * top
        advice: Good luck is not repaid with bad. The new noise is independent of the old.
  - id: correlated
    kind: choice
    prompt: >-
      Suppose the models were near-copies, so that their validation noise was strongly and
      positively correlated, with the same standard deviation. What would happen to the winner's
      optimism?
    hints:
      - Consider the extreme in which all the models get the very same noise.
    options:
      - text: It would shrink, since there are fewer separate chances to be lucky.
        right: true
        why: >-
          Shared noise moves all the scores together, and choosing cannot exploit it. With a common
          correlation $\rho$, the optimism is multiplied by $\sqrt{1 - \rho}$.
      - text: It would grow, since the errors all add up in one direction.
        mistake: correlation-compounds
        why: >-
          Shared noise has mean zero whichever model wins. Only the differences between scores are
          selected on.
      - text: It would stay the same, since as many models were tried.
        mistake: only-count-matters
        why: With identical noise, trying many models is the same as trying one.
      - text: It would turn into pessimism, since the scores overlap.
        mistake: correlation-reverses
        why: >-
          The lowest score is never above any single score, so its mean cannot be above the truth.
solution: |
  1. The lowest of << m >> scores lies << top >> standard deviations below the truth on average.
     So you expect to report $<< error >> - << top >> \times << sd >> = << reported >>$.
  2. The model has not improved, and a fresh test set gives << error >> on average.
  3. Correlation leaves less independent noise to select on, so the optimism shrinks.

  The apparent gain of << sig(sd * top, 3) >> is all luck. Data that chose a model cannot also give
  it an unbiased score.
