id: question-33
kind: question
title: What importance weights cost
topic: shift
level: 4
statement: >-
  Training rows are reweighted by $w(x) = p_{\text{test}}(x)/p_{\text{train}}(x)$ to correct a
  covariate shift.
inputs:
  share: 0.8
  target: 0.5
draw:
  share: pick([0.6, 0.75, 0.8, 0.9])
  target: pick([0.2, 0.3, 0.4, 0.5])
let:
  heavy: (1 - target) / (1 - share)
  light: target / share
  second: share * light**2 + (1 - share) * heavy**2
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      You plan to correct a covariate shift with importance weights. What do you check before you
      trust the result, and what can you do if a few weights are huge?
    hints:
      - >-
        Can a weight help in a region that has no training rows?
      - >-
        What do a few huge weights do to the noise in a weighted mean?
    model:
      answer: >-
        Overlap first: every kind of input met in deployment must occur in training. Then the
        effective sample size (ESS), to see how much data the weights leave me.
      why: >-
        Weights can amplify rows that exist, but cannot create missing ones. Where training data are
        thin the weights are large, so a few rows dominate the loss and the estimate becomes noisy.
        The ESS says how large an unweighted sample would give an equally steady mean.
      number: >-
        If a region holds 1% of the training rows and half of deployment, its rows get weight 50.
        The mean squared weight is then about $0.01 \times 2500 = 25$, so the ESS is about 4% of the
        sample.
      catch: >-
        The ESS is exact only for a mean of independent terms of equal variance with fixed weights,
        and is a rough guide for a fitted model. Clipping raises it at the price of bias. It also
        says nothing about regions with no rows.
    rubric:
      - Requires overlap, and says that no weights can make up for its absence.
      - Uses the ESS or the largest weights to judge the added variance.
      - >-
        Discusses clipping as a trade of bias for variance, or checks that $p(y \mid x)$ is
        unchanged.
  - id: weights
    kind: number
    prompt: >-
      Summer days are << 100 * share >>% of the training rows and << 100 * target >>% of deployment.
      The rest are winter days, and nothing changes within a season. The effective sample size (ESS)
      is $(\sum_i w_i)^2/\sum_i w_i^2$. Give the summer weight and the winter weight (as defined,
      not rescaled), then the ESS as a fraction of the number of rows.
    labels:
      - summer weight; w_summer; w_s
      - winter weight; w_winter; w_w
      - ESS; ESS fraction; ESS/n
    key: '[light, heavy, 1 / second]'
    hints:
      - Each weight is a season's share of deployment over its share of training.
      - Divide both sums in the ESS by the number of rows. The mean weight is 1.
    explanation: >-
      The weights are << target >>/<< share >> and << 1 - target >>/<< 1 - share >>. Over the
      training rows their mean is 1 and their mean square is << sig(second, 4) >>, whose reciprocal
      is the fraction.
    mistakes:
      - id: ratio-inverted
        answer: >-
          [1 / light, 1 / heavy, (share / light + (1 - share) / heavy)**2 / (share / light**2 + (1 -
          share) / heavy**2)]
        advice: A season that is scarce in training needs more weight, not less.
      - id: seasons-as-rows
        answer: '[light, heavy, (light + heavy)**2 / (light**2 + heavy**2) / 2]'
        advice: >-
          The sums run over rows, so each weight counts as often as its season occurs in training.
      - id: no-cost
        answer: '[light, heavy, 1]'
        advice: The weights average 1, but uneven weights still make a noisier mean.
  - id: rescale
    kind: choice
    prompt: >-
      You divide all the weights by their sum. Separately, you cap the largest weights, which raises
      the ESS. What does dividing do to the ESS, and what does capping do to the weighted error?
    hints:
      - Multiply every weight by $c$ in the formula.
    options:
      - text: Dividing leaves the ESS alone, and capping adds bias.
        right: true
        why: >-
          A common factor cancels. Capping evens out the weights, but they no longer reproduce the
          deployment mix.
      - text: Dividing raises the ESS, and capping adds bias.
        mistake: normalizing-raises-ess
        title: Normalizing raises ESS
        why: The ESS depends only on the ratios between weights, which division leaves alone.
      - text: Dividing leaves the ESS alone, and capping adds variance.
        mistake: clipping-adds-variance
        why: >-
          Capping steadies the estimate. Its price is that the capped rows stand for regions that
          are now under-represented.
      - text: Dividing raises the ESS, and capping adds variance.
        mistake: ess-as-total-weight
        title: ESS as total weight
        why: >-
          The ESS measures how even the weights are, and not their total. Evening them out steadies
          the estimate.
  - id: overlap
    kind: choice
    prompt: >-
      Now suppose that there are no winter rows at all in training. The summer rows all get the same
      weight, so the ESS equals the number of rows. What does the weighted error estimate, once the
      weights are scaled to average 1?
    hints:
      - Which rows contribute to the sum?
    options:
      - text: The error on summer days alone
        right: true
        why: >-
          A perfect ESS can coexist with no overlap. Winter error is unmeasured, and needs winter
          rows.
      - text: The error over the whole year
        mistake: ess-certifies-overlap
        title: ESS certifies overlap
        why: The ESS describes the rows that you have. It cannot see a region that has none.
      - text: An upper bound on the year's error
        mistake: missing-region-is-pessimistic
        why: Winter error could be anything, and extrapolation usually makes it larger.
follow_up:
  prompt: Would the same weights correct a label shift?
  answer: >-
    Not in general. Under label shift $p(x \mid y)$ stays fixed while $p(y)$ moves, which changes
    $p(y \mid x)$ too. The right weights are then ratios of class frequencies. Each kind of shift is
    defined by what stays fixed.
