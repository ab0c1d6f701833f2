id: plot-09
kind: plot
title: One standard error up
topic: cross-validation
level: 2
statement: |
  The plot shows the mean cross-validated error of a lasso at eight values of $\lambda$. The
  dashed line lies one standard error above the lowest mean.
inputs:
  best: 2
  within: 2
  lowest: 0.24
  step: 0.02
draw:
  best: pick([2, 3])
  within: pick([1, 2])
  lowest: pick([0.22, 0.23, 0.24, 0.25])
  step: pick([0.016, 0.018, 0.02])
let:
  errors: solution.errors(best, within, lowest, step)
  limit: lowest + step * (within + 0.9)
  near: '[p for p, e in zip(solution.PENALTIES, errors) if e <= limit]'
  least: solution.PENALTIES[errors.index(min(errors))]
require:
  - min(abs(e - limit) for e in errors) > 0.012
  - max(errors) < 0.395
plot: solution.plot(errors, limit)
parts:
  - id: lowest
    kind: number
    prompt: Which $\lambda$ has the lowest mean error?
    quantity: lambda; penalty; best lambda; lambda_min; alpha
    key: least
    exact: true
    hints:
      - Find the lowest point, and read down to the axis.
    explanation: That is the lowest point of the curve.
  - id: rule
    kind: number
    prompt: Which $\lambda$ does the one-standard-error rule choose?
    quantity: lambda; penalty; lambda_1se; alpha
    key: near[-1]
    exact: true
    hints:
      - The rule takes the simplest model whose mean error is under the dashed line.
    explanation: It is the largest penalty whose error is under the line.
    mistakes:
      - id: plain-minimum
        title: The plain minimum
        answer: least
        advice: The rule gives up a little error for a simpler model.
      - id: smaller-penalty-is-simpler
        title: A smaller penalty is taken as simpler
        answer: near[0]
        advice: A lasso gets simpler as its penalty grows.
      - id: above-the-line
        title: A point above the line
        answer: 2 * near[-1]
        advice: That error is more than one standard error above the lowest.
solution: |
  The values << near >> are all within one standard error of the best, so the folds cannot
  clearly tell them apart. The rule takes the simplest of them, $\lambda = << near[-1] >>$.
