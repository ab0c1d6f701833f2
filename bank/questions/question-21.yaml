id: question-21
kind: question
title: Choosing by the one-standard-error rule
topic: cross-validation
level: 2
statement: >-
  A ridge penalty $\lambda$ is chosen by $K$-fold cross-validation. A setting's standard error is
  the sample standard deviation of its $K$ fold errors over $\sqrt{K}$.
inputs:
  low: 0.53
  sd: 0.12
  reach: 1
draw:
  low: pick([0.31, 0.42, 0.53, 0.64])
  sd: pick([0.09, 0.12, 0.15])
  reach: pick([1, 2])
let:
  se: sd / 3
  curve: >-
    [low + 0.08, low + 0.01, low] + ([low + se - 0.01, low + se + 0.02] if reach == 1 else [low +
    0.01, low + se - 0.01]) + [low + sd - 0.01]
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      What is the one-standard-error rule, and why would you pick a setting that does not have the
      best cross-validation score? How far would you trust the rule?
    hints:
      - >-
        How sure are you that the lowest point of a noisy curve is the best one?
      - >-
        Among settings that are nearly tied, which would you rather have?
    model:
      answer: >-
        Find the lowest mean error, add its standard error, and take the simplest setting at or
        below that line. For ridge, simplest means the largest penalty.
      why: >-
        The curve is noisy and usually flat near its minimum, so which setting comes lowest is
        partly luck. Among settings that the data can barely tell apart, the more regularized one
        gives a steadier fit and is easier to defend.
      number: >-
        If the lowest mean is 0.50, and nine folds have standard deviation 0.09, the standard error
        is 0.03. The rule takes the largest penalty whose mean is at most 0.53.
      catch: >-
        It is a convention, not a test, and it can underfit. Fold errors are correlated, so the
        standard error is rough. It also needs an agreed order of simplicity, and the fold scores:
        means alone are not enough.
    rubric:
      - 'States the threshold: the minimum mean error plus the standard error at that minimum.'
      - Picks the simplest qualifying model, which for ridge is the largest penalty.
      - Justifies it by noise in the curve, and notes that it is a heuristic.
  - id: chosen
    kind: number
    prompt: >-
      For $\lambda = 0.01, 0.1, 1, 10, 100, 1000$, the mean errors over 9 folds are << curve >>. At
      the setting with the lowest mean, the fold errors have standard deviation << sd >>. Which
      $\lambda$ does the rule choose?
    quantity: lambda; lambda_1SE; penalty
    key: 10**reach
    exact: true
    hints:
      - Turn the standard deviation into a standard error, and add it to the lowest mean.
      - Of the settings under that line, which is the most constrained?
    explanation: >-
      The standard error is << sd >>/3 = << se >>, so the line is at << low + se >>. The largest
      penalty under it is << 10**reach >>.
    mistakes:
      - id: plain-minimum
        answer: 1
        advice: That is the lowest mean. The rule gives up a little score for a simpler model.
      - id: wrong-direction
        answer: 0.1
        advice: A smaller penalty makes a more flexible model, not a simpler one.
      - id: sd-for-se
        title: SD in place of SE
        answer: 1000
        advice: >-
          The margin is the standard error of the mean, which is narrower than the spread of the
          folds.
  - id: missing
    kind: choice
    prompt: >-
      In another search, the mean cross-validation errors are 0.61, 0.55, 0.53 and 0.58, for
      $\lambda = 0.01, 0.1, 1, 10$. What does the rule choose?
    hints:
      - List what the rule needs, and see what you have been told.
    options:
      - text: It is 1 or 10, depending on the spread across folds.
        right: true
        why: >-
          It is 10 if the standard error at the minimum is at least 0.05, and otherwise 1. The means
          do not say which.
      - text: It is 0.1 or 1, depending on the spread across folds.
        mistake: smaller-penalty-is-simpler
        why: >-
          The rule moves toward the simpler model, which for ridge is the one with the larger
          penalty.
      - text: It is 1, because that has the lowest mean error.
        mistake: plain-minimum
        why: That is the minimum rule. The two agree here only if the standard error is small.
      - text: It is 10, one grid step up from the minimum.
        mistake: one-step-up
        why: The margin is measured in error, not in steps along the grid.
      - text: It is 1, going by the spread of these four means.
        mistake: spread-across-settings
        why: >-
          The spread between settings is the shape of the curve. The rule needs the spread between
          folds at one setting.
follow_up:
  prompt: How would you apply it when tuning depth and learning rate together?
  answer: >-
    There is no single order of simplicity then, so fix one in advance, such as degrees of freedom,
    model size or prediction cost. Take the best setting by that measure among those under the line.
