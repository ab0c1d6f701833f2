id: drill-20
kind: drill
title: Weights and effective sample size
topic: shift
level: 1
order: 20
statement: >-
  A training set has << summer >> summer days and << winter >> winter days. In deployment,
  << 100 * share >>% of the days will be in summer and the rest in winter. Nothing else differs
  between training and deployment.
inputs:
  summer: 24
  winter: 6
  share: 0.5
draw:
  summer: pick([15, 20, 30, 32, 40, 45, 60, 75, 80, 90])
  winter: pick([5, 8, 10, 20, 25, 40])
  share: pick([0.2, 0.25, 0.4, 0.5, 0.6])
let:
  n: summer + winter
  w: '[share * n / summer, (1 - share) * n / winter]'
  squares: summer * w[0]**2 + winter * w[1]**2
  ess: n**2 / squares
require:
  - n % 10 == 0
  - w[1] >= 1.5
parts:
  - id: weights
    kind: number
    prompt: >-
      Give the importance weight of a summer day, then that of a winter day. Scale them to average 1
      over the training rows.
    quantity: importance weight; w
    labels:
      - summer; s
      - winter; w_w
    key: w
    hints:
      - >-
        After weighting, each season should hold the share of the total weight that it will have in
        deployment.
      - Compare each season's share in deployment with its share in training.
    explanation: >-
      A weight is the deployment share divided by the training share. Such weights average 1
      automatically.
    mistakes:
      - id: inverted-ratio
        answer: '[1 / v for v in w]'
        advice: >-
          The ratios are upside down. The season that training has too little of must count for
          more.
      - id: inverse-frequency
        answer: '[n / summer, n / winter]'
        advice: These undo the training shares, but do not bring in the deployment shares.
      - id: sum-to-one
        answer: '[v / n for v in w]'
        advice: These sum to 1 over the rows. They should average 1.
  - id: ess
    kind: number
    prompt: >-
      What is the effective sample size? It is the number of equally weighted rows whose mean has
      the same variance as the weighted mean, if the rows are independent with equal variance.
    quantity: ESS; effective sample size
    unit: rows; days
    key: ess
    hints:
      - >-
        A weighted mean has variance $\sigma^2\sum_i w_i^2/(\sum_i w_i)^2$. Set that equal to
        $\sigma^2$ over the size that you want.
      - The sums run over all the rows, so count each weight as often as it occurs.
    explanation: The effective sample size is $(\sum_i w_i)^2/\sum_i w_i^2$.
    mistakes:
      - id: summed-weights
        answer: n
        advice: The weights do add up to the number of rows, but unequal weights waste some of them.
      - id: one-row-a-season
        answer: sum(w)**2 / sum(v**2 for v in w)
        advice: Each weight has been counted once. Count it once for every row that has it.
      - id: gave-fraction
        answer: ess / n
        advice: This is the effective size as a fraction of the rows. Give it in rows.
      - id: largest-weight
        answer: n / max(w)
        advice: >-
          That is how many rows you would keep by discarding some to match the shares. Weighting
          does better.
  - id: clipping
    kind: choice
    prompt: >-
      You cap the winter weight at a value halfway between the two weights, and divide by the new
      total weight. What happens?
    hints:
      - Which season has too much of the total weight now?
    options:
      - text: The effective size rises, and the mean is biased toward summer.
        right: true
        why: More even weights lower the variance, but winter no longer gets its deployment share.
      - text: The effective size rises, and the mean is still free of any bias.
        mistake: clipping-is-free
        why: >-
          Dividing by the total fixes the scale of the weights. It cannot restore the ratio between
          the seasons.
      - text: The effective size falls, and the mean is biased toward summer.
        mistake: less-weight-less-data
        why: The effective size depends on how even the weights are, not on their total.
      - text: The effective size falls, and the mean is still free of any bias.
        mistake: clipping-only-discards
        why: More even weights give a steadier mean, but no longer reproduce the deployment mix.
solution: |
  1. The training shares are $<< summer >>/<< n >>$ and $<< winter >>/<< n >>$. Dividing
     << share >> and << 1 - share >> by them gives the weights << [sig(v, 4) for v in w] >>.
  2. The weights sum to << n >> and their squares to << sig(squares, 5) >>, so the effective size
     is $<< n >>^2/<< sig(squares, 5) >> = << sig(ess, 4) >>$. That is << sig(100 * ess / n, 3) >>%
     of the rows.
  3. A cap buys some of that back, at the price of bias.

  The formula is exact for a mean of independent terms with equal variance and fixed weights. For a
  fitted model it is a rule of thumb.
