id: card-17
kind: card
title: Importance weights and effective sample size
topic: shift
level: 2
order: 17
tags: [multiply-and-divide, take-an-expectation]
statement: |
  The inputs have one distribution in training and another in deployment. The distribution of the
  target given the input is the same in both.

  You give each of the $n$ training rows a weight that depends on its input, so that a weighted
  training loss stands in for the deployment loss. Find the weights, then find what they cost.
symbols:
  p: positive
  q: positive
  w: positive vector n
  n: integer
  sigma: positive
  c: positive
  a: probability
  b: probability
parts:
  - id: weight
    kind: expression
    prompt: >-
      At some input, the training density is $p > 0$ and the deployment density is $q$. Which weight
      there makes the training expectation of weight times loss equal the deployment expectation of
      the loss, for every loss?
    quantity: importance weight; w
    key: q/p
    use: [p, q]
    hints:
      - >-
        Write the deployment expectation as an integral. Multiply and divide by the training density
        inside it.
    explanation: >-
      Since $\int q\ell = \int p(q/p)\ell$, the weight is the density ratio $q/p$. Its training mean
      is 1.
    mistakes:
      - id: inverted-ratio
        answer: p/q
        advice: The ratio is upside down. Inputs that training has too few of must count for more.
      - id: inverse-frequency
        answer: 1/p
        advice: This undoes the training density, but does not bring in the deployment density.
      - id: gave-probability
        answer: q/(p + q)
        advice: >-
          This is the chance that a row came from deployment, in an even mixture. The weight is the
          odds.
  - id: variance
    kind: expression
    prompt: >-
      Treat the weights $w_i$ as fixed, and let the losses $\ell_i$ be independent, each with
      variance $\sigma^2$. Write the variance of the weighted mean, $\sum_i w_i\ell_i/\sum_i w_i$.
      Do not assume that the weights have any particular total.
    quantity: variance of the weighted mean
    key: sigma^2 (sum_i w_i^2)/(sum_i w_i)^2
    use: [sigma, w]
    hints:
      - >-
        Each loss is multiplied by its share of the total weight. What does a multiplier do to a
        variance?
    explanation: >-
      The variances add, each times its squared share, which gives
      $\sigma^2\sum_i w_i^2/(\sum_i w_i)^2$.
    mistakes:
      - id: ignored-weights
        answer: sigma^2/n
        advice: That holds for equal weights. Unequal ones let a few rows dominate.
      - id: unsquared-total
        answer: sigma^2 (sum_i w_i^2)/(sum_i w_i)
        advice: >-
          Doubling every weight leaves the mean unchanged, so it must leave the variance unchanged
          too.
      - id: assumed-mean-one
        answer: sigma^2 (sum_i w_i^2)/n^2
        advice: That is right only if the weights add up to the number of rows.
  - id: size
    kind: expression
    prompt: >-
      The *effective sample size*, ESS, is the number of equally weighted rows whose mean would have
      that same variance. Write it in terms of the $w_i$.
    quantity: ESS; effective sample size
    key: (sum_i w_i)^2/(sum_i w_i^2)
    use: [w]
    hints:
      - A plain mean of $m$ rows has variance $\sigma^2/m$. Solve for $m$.
    explanation: >-
      It is $(\sum_i w_i)^2/\sum_i w_i^2$: all $n$ rows when the weights are equal, and 1 when one
      row has all the weight.
    mistakes:
      - id: summed-weights
        answer: sum_i w_i
        advice: Rescaling the weights changes their total, but cannot add information.
      - id: inverted-ratio
        answer: (sum_i w_i^2)/(sum_i w_i)^2
        advice: The ratio is upside down. Equal weights should give the number of rows.
      - id: assumed-sum-one
        answer: 1/(sum_i w_i^2)
        advice: That is right only if the weights add up to 1.
  - id: spread
    kind: expression
    prompt: >-
      Let $c$ be the standard deviation of the $n$ weights, with divisor $n$, divided by their mean.
      Write $\text{ESS}/n$ in terms of $c$.
    quantity: ESS/n; fraction
    key: 1/(1 + c^2)
    use: [c]
    hints:
      - Divide above and below by $n^2$, to turn the sums into means.
      - A mean square is the squared mean plus the variance.
    explanation: The fraction is the squared mean over the mean square, which is $1/(1 + c^2)$.
    mistakes:
      - id: unsquared-spread
        answer: 1/(1 + c)
        advice: The mean square holds the variance, not the standard deviation.
      - id: small-spread-form
        answer: 1 - c^2
        advice: This is only an approximation for nearly equal weights. It can even go negative.
  - id: groups
    kind: expression
    prompt: >-
      There are two kinds of input. The first makes up exactly a share $a$ of the training rows, and
      a share $b$ of deployment. With the importance weights, write $\text{ESS}/n$.
    quantity: ESS/n; fraction
    key: 1/(b^2/a + (1 - b)^2/(1 - a))
    use: [a, b]
    hints:
      - Write the two weights, and check that their training mean is 1.
      - The mean square is taken over the training rows, so use the training shares.
    explanation: >-
      The weights $b/a$ and $(1 - b)/(1 - a)$ have mean square $b^2/a + (1 - b)^2/(1 - a)$. Going
      from 80% to 50% leaves 0.64 of the rows.
    mistakes:
      - id: gave-second-moment
        answer: b^2/a + (1 - b)^2/(1 - a)
        advice: >-
          This is the mean squared weight. An effective sample cannot be larger than the real one.
      - id: inverted-ratio
        answer: 1/(a^2/b + (1 - a)^2/(1 - b))
        advice: Training and deployment have changed places.
      - id: one-row-a-group
        answer: 1/((b/a)^2 + ((1 - b)/(1 - a))^2)
        advice: Each squared weight must count in proportion to the rows that have it.
  - id: overlap
    kind: choice
    prompt: >-
      A tenth of the deployment inputs fall in a region where the training density is zero. What can
      importance weights do about it?
    hints:
      - Which step divided by the training density?
    options:
      - text: Nothing, since no weight can bring in that region.
        right: true
        why: >-
          The identity needs training to cover deployment. You must collect rows there, or assume
          something about how the model extrapolates.
      - text: Nothing, since the weights there come out as zero.
        mistake: weight-ratio-inverted
        why: >-
          The training density is the divisor, so the ratio there is infinite, and no row ever
          carries it.
      - text: Correct it, since weights can be scaled to sum to 1.
        mistake: normalizing-restores-overlap
        why: That estimates the loss on the covered nine tenths only.
      - text: Correct it, since enough rows make the error vanish.
        mistake: data-restores-overlap
        why: However many rows you draw, none falls where the density is zero.
chain:
  start: b^2/a + (1 - b)^2/(1 - a)
  goal: 1 + (b - a)^2/(a (1 - a))
  quantity: n/ESS; E[w^2]
solution: |
  Multiplying and dividing by the training density gives
  $E_{\text{deploy}}[\ell] = E_{\text{train}}[w\ell]$, with $w = q/p$. This needs $p > 0$ wherever
  $q > 0$.

  The price is variance. A weighted mean of $n$ rows is as noisy as a plain mean of

  $$\text{ESS} = \frac{(\sum_i w_i)^2}{\sum_i w_i^2} = \frac{n}{1 + c^2}$$

  rows. For two groups, $c^2 = (b - a)^2/(a(1 - a))$, which is large when a group is rare in
  training and common in deployment.

  The catch: the formula is exact for fixed weights and independent losses of equal variance. For a
  fitted model it is a rule of thumb. Rescaling the weights leaves it unchanged, and clipping them
  raises it at the cost of bias.
