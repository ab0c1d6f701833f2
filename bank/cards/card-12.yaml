id: card-12
kind: card
title: Leave-one-out without refitting
topic: cross-validation
level: 3
order: 12
tags: [fill-in-the-missing-row, use-the-trace]
statement: |
  Least squares or ridge is fitted to $n$ rows, with the features and the penalty held fixed. The
  loss is the sum of squared errors. The fitted values are $Sy$, where the matrix $S$ does not
  depend on the targets.

  Fix one row. Call its target $t$, its fitted value $f$, and its leverage, which is its diagonal
  entry of $S$, $s < 1$. Let $g$ be the prediction for this row from the fit to all the **other**
  rows.
symbols:
  t: real
  f: real
  s: probability
  z: real
  r: vector n
  h: positive vector n
  n: integer
  RSS: positive
  df: positive
parts:
  - id: nudge
    kind: expression
    prompt: >-
      Change this row's target from $t$ to a number $z$, and refit on all $n$ rows. Write the row's
      new fitted value.
    quantity: new fitted value; new fit; f_new; f'; f(z); f_z; y_hat
    key: f + s (z - t)
    use: [f, s, z, t]
    hints:
      - A fitted value is a weighted sum of the targets. Only one of its terms has changed.
    explanation: The row's own target has weight $s$, so the fitted value moves by $s(z - t)$.
    mistakes:
      - id: old-target-kept
        answer: f + s z
        advice: The new target replaces the old one, whose contribution must come out.
      - id: wrong-direction
        answer: f + s (t - z)
        advice: Raising a target raises its fitted value.
      - id: followed-in-full
        answer: f + z - t
        advice: The fit follows a target only in part, since the other rows hold it back.
  - id: fill
    kind: choice
    prompt: >-
      For which $z$ does the refit on all $n$ rows always equal the fit that leaves this row out?
    hints:
      - >-
        The objective is the other rows' objective plus one square. When does that square not move
        the minimum?
    options:
      - text: The held-out prediction $g$.
        right: true
        why: >-
          The held-out fit minimizes the rest of the objective, and makes this row's square zero.
          Nothing can do better.
      - text: The held-out residual $t - g$.
        mistake: fill-with-residual
        why: That is a miss, and not a prediction. As a target it would pull the fit toward itself.
      - text: The original fitted value $f$.
        mistake: fill-with-fitted-value
        why: >-
          That value was influenced by the row's own target, so some of the influence would remain.
      - text: The midpoint of $f$ and $g$.
        mistake: fill-with-midpoint
        why: >-
          The value $f$ was influenced by the row's own target, so half of that influence would
          remain.
  - id: held-out
    kind: expression
    prompt: Use the last two steps to write the held-out prediction in terms of $f$, $s$ and $t$.
    quantity: g; held-out prediction
    key: (f - s t)/(1 - s)
    use: [f, s, t]
    hints:
      - With the right target filled in, the row's new fitted value is $g$ itself.
      - You have one linear equation with $g$ on both sides.
    explanation: >-
      Solving $g = f + s(g - t)$ gives $g = (f - st)/(1 - s)$. So the held-out residual is
      $t - g = (t - f)/(1 - s)$.
    mistakes:
      - id: not-renormalized
        answer: f - s t
        advice: >-
          This is the fit with a target of zero. The unknown appears on both sides of the equation.
      - id: gave-residual
        answer: (t - f)/(1 - s)
        advice: This is the held-out residual. The question asks for the prediction.
      - id: inflated-prediction
        answer: f/(1 - s)
        advice: The row's own target must be taken out of the fitted value first.
  - id: score
    kind: expression
    prompt: >-
      Let $r_i$ be the ordinary residual of row $i$, and $h_i$ its leverage. Write the leave-one-out
      mean squared error, as a sum over $i$.
    quantity: leave-one-out error; LOO; CV; CV_n; CV score
    key: (sum_i (r_i/(1 - h_i))^2)/n
    use: [r, h, n]
    hints:
      - Subtract your formula for $g$ from the target, and put the result over one denominator.
    explanation: >-
      Each residual is inflated by $1/(1 - h_i)$ before it is squared. One fit gives all $n$
      held-out errors.
    mistakes:
      - id: unsquared-factor
        answer: (sum_i r_i^2/(1 - h_i))/n
        advice: The residuals are inflated before they are squared, so the inflation is squared too.
      - id: inverted-factor
        answer: (sum_i (r_i (1 - h_i))^2)/n
        advice: A row is harder to predict when it is left out, so its residual must grow.
      - id: sum-not-mean
        answer: sum_i (r_i/(1 - h_i))^2
        advice: This is the sum of the held-out squared errors, not their mean.
  - id: generalized
    kind: expression
    prompt: >-
      Generalized cross-validation replaces every leverage by the average leverage. Write it in
      terms of $\text{RSS} = \sum_i r_i^2$ and $\text{df} = \operatorname{tr}(S)$.
    quantity: GCV; GCV score
    key: (RSS/n)/(1 - df/n)^2 if df < n
    use: [RSS, df, n]
    hints:
      - The leverages are the diagonal of $S$. What is their average?
    explanation: >-
      The average leverage is $\text{df}/n$, so the training mean squared error is divided by
      $(1 - \text{df}/n)^2$.
    mistakes:
      - id: unsquared-factor
        answer: RSS/(n - df)
        advice: This estimates the noise variance. In a held-out error the inflation is squared.
      - id: sum-not-mean
        answer: RSS/(1 - df/n)^2
        advice: The score is a mean over the rows.
      - id: total-leverage
        answer: (RSS/n)/(1 - df)^2
        advice: The trace is the total of the leverages, not their average.
  - id: neighbours
    kind: choice
    prompt: >-
      Nearest-neighbour regression with $k \ge 2$ is also linear in the targets, and each row is one
      of its own neighbours. If there are no ties, what does the leave-one-out shortcut return for
      it?
    hints:
      - Put $s = 1/k$ into your formula for $g$. Which rows does the result average?
    options:
      - text: The leave-one-out error with $k - 1$ neighbours.
        right: true
        why: >-
          The formula drops the row and averages its other neighbours. A real refit would bring in
          one more.
      - text: The leave-one-out error with $k$ neighbours.
        mistake: any-linear-smoother
        why: >-
          Being linear is not enough. The proof needs a fit that is unchanged when a row is filled
          in with its held-out prediction.
      - text: The leave-one-out error with $k + 1$ neighbours.
        mistake: extra-neighbour
        why: >-
          The formula sees only the rows that have weight in the full fit, so it cannot reach any
          further.
      - text: The ordinary training error with $k$ neighbours.
        mistake: no-leverage
        why: Each row has weight $1/k$ in its own prediction, so the residuals are inflated.
chain:
  start: t - (f - s t)/(1 - s)
  goal: (t - f)/(1 - s)
  where:
    g: (f - s t)/(1 - s)
solution: |
  Give the row its own held-out prediction as a target. The held-out fit then has no error on it, so
  it is also the full fit to the altered data. By linearity $g = f + s(g - t)$, which rearranges to
  $t - g = (t - f)/(1 - s)$. So

  $$\text{LOOCV} = \frac{1}{n}\sum_i \left(\frac{r_i}{1 - h_i}\right)^2.$$

  With the average leverage in every row, this becomes
  $\text{GCV} = (\text{RSS}/n)/(1 - \text{df}/n)^2$.

  The catch: it is exact for least squares and ridge with fixed features and a fixed penalty. It
  fails for nearest neighbours, and for ridge when the features are rescaled inside each fold.
