id: card-04
kind: card
title: Degrees of freedom and optimism
topic: capacity
level: 2
order: 4
tags: [add-and-subtract, take-an-expectation, use-the-trace]
statement: |
  The inputs are fixed, and the $n$ targets are $y_i = f_i + \varepsilon_i$. The noise terms are
  independent, with mean 0 and variance $\sigma^2$. Any method, linear or not, turns the targets
  into fitted values $\hat y_i$. Its degrees of freedom are defined as

  $$\text{df} = \frac{1}{\sigma^2}\sum_i \operatorname{Cov}(\hat y_i, y_i).$$

  A *fresh* target $y_i^*$ is a new draw at the same input, with independent noise.
symbols:
  S: matrix n n
  n: integer
  sigma: positive
  c: real
  df: positive
  RSS: positive
parts:
  - id: row
    kind: expression
    prompt: >-
      Take one row, and let $c = \operatorname{Cov}(\hat y_i, y_i)$. Write
      $E[(y_i^* - \hat y_i)^2] - E[(y_i - \hat y_i)^2]$.
    quantity: >-
      difference; gap; optimism; E[(y_i^* - y_hat_i)^2] - E[(y_i - y_hat_i)^2]; 2 Cov(y_hat_i, y_i)
    key: 2 c
    use: [c, sigma]
    hints:
      - Expand both squares. The two targets have the same mean and the same mean square.
      - Only the cross terms differ. Use $E[ab] = E[a]E[b] + \operatorname{Cov}(a, b)$.
    explanation: >-
      Everything cancels but the cross terms. The fresh target has no covariance with the fit, so
      the difference is $2c$, whatever the bias.
    mistakes:
      - id: missing-two
        answer: c
        advice: A cross term appears twice when a square is expanded.
      - id: wrong-direction
        answer: '-2 c'
        advice: A fit that follows its own target does better on it than on a fresh one.
      - id: extra-noise
        answer: sigma^2 + 2 c
        advice: Both targets carry the same amount of noise, so its variance cancels.
  - id: optimism
    kind: expression
    prompt: >-
      The *optimism* is the expected mean squared error on fresh targets, minus that on the training
      targets. Write it in terms of $\text{df}$.
    quantity: optimism; gap; op; omega
    key: 2 sigma^2 df/n
    use: [sigma, df, n]
    hints:
      - Average the first step over the rows, then use the definition of $\text{df}$.
    explanation: >-
      The covariances sum to $\sigma^2\,\text{df}$, so the optimism is $2\sigma^2\,\text{df}/n$.
    mistakes:
      - id: missing-two
        answer: sigma^2 df/n
        advice: >-
          Following the noise counts twice: it lowers the training error and raises the test error.
      - id: sum-not-mean
        answer: 2 sigma^2 df
        advice: This is the gap in the sum of squares. The errors here are means.
      - id: forgot-noise-scale
        answer: 2 df/n
        advice: Degrees of freedom have no units, but a squared error does.
  - id: estimate
    kind: expression
    prompt: >-
      You observe the training **sum** of squared errors, $\text{RSS}$, and you know $\sigma^2$ and
      $\text{df}$. Correct for optimism, to get an unbiased estimate of the **mean** squared error
      on fresh targets.
    quantity: new test error; in-sample error; estimate; Cp; C_p; training error + optimism
    key: RSS/n + 2 sigma^2 df/n
    use: [RSS, sigma, df, n]
    hints:
      - Turn the sum into a mean first. Which way must the correction go?
    explanation: >-
      This is Mallows' $C_p$, the training error plus the optimism. In practice $\sigma^2$ is
      estimated from a model with little bias.
    mistakes:
      - id: subtracted-optimism
        answer: RSS/n - 2 sigma^2 df/n
        advice: The training error is too low, so the correction must raise it.
      - id: mixed-scales
        answer: RSS + 2 sigma^2 df/n
        advice: One term is a sum over the rows, and the other is a mean.
      - id: missing-two
        answer: RSS/n + sigma^2 df/n
        advice: Only half of the optimism has been added.
  - id: smoother
    kind: expression
    prompt: >-
      A *linear smoother* has $\hat y = Sy$, where the $n$ by $n$ matrix $S$ does not depend on $y$
      and need not be symmetric. Write its $\text{df}$ in terms of $S$.
    quantity: df; degrees of freedom
    key: tr(S)
    use: [S]
    hints:
      - Write $\hat y_i = \sum_j S_{ij} y_j$. Which of those terms has any covariance with $y_i$?
    explanation: >-
      Each row has covariance $\sigma^2 S_{ii}$, so $\text{df} = \operatorname{tr}(S)$: the total
      weight that rows give to their own targets.
    mistakes:
      - id: squared-factors
        answer: tr(S S')
        advice: >-
          This adds up the variances of the fitted values, not their covariances with the targets.
      - id: all-entries
        answer: sum_i sum_j S_ij
        advice: >-
          Different targets are independent, so most of these entries contribute no covariance.
  - id: variance
    kind: expression
    prompt: For that smoother, write the variance of a fitted value, averaged over the $n$ rows.
    quantity: variance; Var(y_hat); 1/n sum_i Var(y_hat_i)
    key: sigma^2 tr(S S')/n
    use: [S, sigma, n]
    hints:
      - The variance of a weighted sum of independent terms involves the squares of the weights.
      - >-
        The fitted vector has covariance matrix $S \operatorname{Cov}(y) S^\top$. Average its
        diagonal.
    explanation: >-
      The average variance is $\sigma^2\operatorname{tr}(SS^\top)/n$. It equals
      $\sigma^2\,\text{df}/n$ for least squares, and is smaller than that for ridge.
    mistakes:
      - id: df-sets-variance
        title: df sets variance
        answer: sigma^2 tr(S)/n
        advice: >-
          That is right for an orthogonal projection, but not in general. A variance involves
          squared weights.
      - id: assumed-symmetry
        answer: sigma^2 tr(S S)/n
        advice: >-
          This agrees only when $S$ is symmetric. Check the rule for the covariance of a matrix
          times a vector.
      - id: sum-not-mean
        answer: sigma^2 tr(S S')
        advice: This is the total over the rows. The question asks for the average.
solution: |
  A fresh target and a training target differ in one respect only: the fit has seen the second. So
  their expected squared errors differ by $2\operatorname{Cov}(\hat y_i, y_i)$, and on average over
  the rows,

  $$\text{optimism} = \frac{2\sigma^2\,\text{df}}{n}.$$

  Adding that to $\text{RSS}/n$ gives $C_p$. For a linear smoother each covariance is
  $\sigma^2 S_{ii}$, so $\text{df} = \operatorname{tr}(S)$.

  The catch: df fixes the optimism and nothing else. The average variance is
  $\sigma^2\operatorname{tr}(SS^\top)/n$, and the bias depends on the truth. Two fits with equal df
  can have very different test errors.
