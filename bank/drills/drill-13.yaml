id: drill-13
kind: drill
title: What a Gaussian shift costs
topic: shift
level: 3
order: 13
statement: |
  A feature is distributed as $N(0, 1)$ in training, and as $N(\mu, 1)$ in deployment. You correct
  for this by giving each training row the importance weight $w(x)$ that makes weighted training
  averages unbiased for deployment, scaled to have mean 1 in training.

  The effective sample size of $n$ rows is $\text{ESS} = (\sum_i w_i)^2/\sum_i w_i^2$.
inputs:
  mus: [1, 2]
  x: 2
  wanted: 1000
draw:
  mus: '[pick([0.25, 0.5, 0.8, 1, 1.2]), pick([1.5, 1.8, 2, 2.5])]'
  x: pick([-2, -1, 1, 1.5, 2, 3])
  wanted: pick([100, 200, 500, 1000])
let:
  mu: mus[0]
  weight: exp(mu * x - mu**2 / 2)
  share: '[exp(-m**2) for m in mus]'
parts:
  - id: weight
    kind: number
    prompt: With $\mu = << mu >>$, what weight does a row at $x = << x >>$ get?
    quantity: importance weight; w; exp(mu x - mu^2/2)
    key: weight
    hints:
      - Rows that are more common in deployment than in training must count for more.
      - Divide one Gaussian density by the other. The terms in $x^2$ cancel.
    explanation: >-
      The ratio of the deployment density to the training density is $\exp(\mu x - \mu^2/2)$.
    mistakes:
      - id: inverted-ratio
        answer: 1 / weight
        advice: The ratio is upside down. This would push the sample further from deployment.
      - id: lost-constant
        answer: exp(mu * x)
        advice: >-
          Expanding $(x - \mu)^2$ also leaves a term without $x$, which keeps the mean weight at 1.
      - id: missing-half
        answer: weight**2
        advice: A Gaussian density has one half in its exponent.
  - id: share
    kind: number
    prompt: >-
      For large $n$, what fraction does $\text{ESS}/n$ approach? Give it for $\mu = << mus >>$, in
      that order.
    quantity: ESS/n; fraction; exp(-mu^2)
    labels: mu = << mus >>
    key: share
    hints:
      - >-
        Divide above and below by $n^2$. The fraction tends to $(E[w])^2/E[w^2]$, with both means
        taken in training.
      - For a standard Gaussian, $E[e^{ax}] = e^{a^2/2}$.
    explanation: >-
      The weights have mean 1 and mean square $e^{\mu^2}$, so the fraction is $e^{-\mu^2}$.
    mistakes:
      - id: extra-half
        answer: '[exp(-m**2 / 2) for m in mus]'
        advice: >-
          Squaring the weight doubles the coefficient of $x$, and that coefficient is squared again
          in the mean.
      - id: gave-second-moment
        answer: '[exp(m**2) for m in mus]'
        advice: >-
          These are the mean squared weights. An effective sample cannot be larger than the real
          one.
      - id: small-shift-form
        answer: '[1 / (1 + m**2) for m in mus]'
        advice: This holds only for small shifts. The variance of the weights grows exponentially.
  - id: rows
    kind: number
    prompt: >-
      With $\mu = << mus[1] >>$, how many training rows does that limit say you need for an ESS of
      << wanted >>? Work from the unrounded fraction.
    quantity: n; training rows
    unit: rows
    bound: lower
    key: wanted / share[1]
    hints:
      - Each real row is worth only the fraction that you just found.
    explanation: You need the target times $e^{\mu^2}$ rows.
    mistakes:
      - id: multiplied-by-share
        answer: wanted * share[1]
        advice: >-
          This is what that many real rows would be worth. You need more rows than the target, not
          fewer.
      - id: extra-half
        answer: wanted * exp(mus[1]**2 / 2)
        advice: Check the exponent of the mean squared weight.
solution: |
  1. The weight is $\exp(-(x - \mu)^2/2 + x^2/2) = \exp(\mu x - \mu^2/2)$. Here that is
     $e^{<< mu * x - mu**2 / 2 >>} = << sig(weight, 4) >>$.
  2. In training, $E[w^2] = e^{-\mu^2}E[e^{2\mu x}] = e^{\mu^2}$. So $\text{ESS}/n$ tends to
     $e^{-\mu^2}$, which gives << [sig(s, 4) for s in share] >>.
  3. You need $<< wanted >> \times e^{<< mus[1]**2 >>} \approx << round(wanted / share[1]) >>$
     rows.

  The two distributions overlap everywhere, yet the cost is exponential in the squared shift. A
  small sample usually misses the largest weights, so its own ESS looks better than this.
