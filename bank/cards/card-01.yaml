id: card-01
kind: card
title: Proving that training error flatters
topic: risk
level: 1
order: 1
tags: [take-an-expectation, add-and-subtract]
statement: |
  A model's *risk* $R$ is its expected squared error on a new row. Its *training error* $\hat R$ is
  its mean squared error on the $n$ training rows. All rows are independent draws from one
  distribution.

  Start with the simplest family, the constant predictions. The targets have mean $\mu$ and variance
  $\sigma^2$. The best constant is $\mu$, but the one that minimizes training error is the sample
  mean $\bar y$. Then carry the argument over to any family.
symbols:
  c: real
  mu: real
  sigma: positive
  n: integer
parts:
  - id: risk
    kind: expression
    prompt: Write the risk $R(c)$ of always predicting a fixed number $c$.
    quantity: risk; R(c); R; E[(y - c)^2]
    key: sigma^2 + (c - mu)^2
    use: [c, mu, sigma]
    hints:
      - Write a new row's error as $(y - \mu) + (\mu - c)$, and square it.
      - One of the three terms is a constant times something with mean zero.
    explanation: >-
      The cross term has mean zero, which leaves $\sigma^2 + (c - \mu)^2$. It is least at $c = \mu$.
    mistakes:
      - id: forgot-noise
        answer: (c - mu)^2
        advice: Even the best constant misses, because the targets vary around their mean.
      - id: forgot-offset
        answer: sigma^2
        advice: >-
          That is the risk of the best constant. Any other pays for its distance from the mean.
      - id: measured-from-zero
        answer: sigma^2 + c^2
        advice: The targets need not have mean zero.
  - id: train
    kind: expression
    prompt: Write the expected training error of the fitted constant, $E[\hat R(\bar y)]$.
    quantity: training error; train; R_hat; E[R_hat(y_bar)]
    key: sigma^2 (1 - 1/n)
    use: [sigma, n]
    hints:
      - >-
        On any sample, $\hat R(\mu) = \hat R(\bar y) + (\bar y - \mu)^2$. Take the expectation of
        each term.
      - The constant $\mu$ was not chosen on the sample, so its expected training error is its risk.
    explanation: >-
      The fit scores better than the truth by $(\bar y - \mu)^2$, which averages $\sigma^2/n$. That
      leaves $\sigma^2(1 - 1/n)$.
    mistakes:
      - id: selection-is-free
        answer: sigma^2
        advice: >-
          That is what the true mean scores. The sample mean was chosen to do better on these very
          rows.
      - id: wrong-direction
        answer: sigma^2 (1 + 1/n)
        advice: >-
          The fit minimizes the training error, so it cannot score worse there than the true mean
          does.
      - id: sum-not-mean
        answer: sigma^2 (n - 1)
        advice: This is the expected sum of squares. The training error is a mean.
  - id: gap
    kind: expression
    prompt: Write the expected gap, $E[R(\bar y) - \hat R(\bar y)]$.
    quantity: gap; optimism; difference; E[R(y_bar) - R_hat(y_bar)]; E[R - R_hat]; R - R_hat
    key: 2 sigma^2/n
    use: [sigma, n]
    hints:
      - Put $c = \bar y$ into your formula for the risk, and average over samples.
      - >-
        The sample mean's distance from $\mu$ appears in both the risk and the training error. Watch
        its signs.
    explanation: >-
      The risk averages $\sigma^2(1 + 1/n)$, so the gap is $2\sigma^2/n$. The noise that helps on
      the training rows hurts equally on new ones.
    mistakes:
      - id: missing-two
        answer: sigma^2/n
        advice: >-
          Following the noise counts twice: it lowers the training error, and it raises the risk.
      - id: gave-risk
        answer: sigma^2 (1 + 1/n)
        advice: This is the expected risk. Subtract the expected training error.
  - id: order
    kind: choice
    prompt: >-
      Now take any family. Let $f^*$ be its member of lowest risk, and $\hat f$ its member of lowest
      training error. Which ordering always holds, with expectations taken over training sets?
    hints:
      - >-
        Compare $\hat f$ with $f^*$ twice, once on the training rows and once on new ones. Each wins
        the contest that defines it.
    options:
      - text: $E[\hat R(\hat f)] \le R(f^*) \le E[R(\hat f)]$
        right: true
        why: >-
          On the training rows $\hat f$ is at least as good as $f^*$, whose training error averages
          to its risk. On new rows $f^*$ is at least as good as $\hat f$.
      - text: $E[\hat R(\hat f)] \le E[R(\hat f)] \le R(f^*)$
        mistake: fit-beats-best
        why: >-
          The fit belongs to the family, so its risk cannot be below that of the family's best
          member.
      - text: $R(f^*) \le E[\hat R(\hat f)] \le E[R(\hat f)]$
        mistake: best-is-a-floor
        why: The lowest risk is no floor for training error. A flexible fit can drive that to zero.
      - text: $R(f^*) \le E[\hat R(\hat f)] = E[R(\hat f)]$
        mistake: training-is-unbiased
        why: Training error is unbiased only for a model that was chosen without those rows.
  - id: sample
    kind: choice
    prompt: Which of these holds on **every single** training set, and not only on average?
    hints:
      - Which comparison follows from a definition alone, with no expectation taken?
    options:
      - text: $\hat R(\hat f) \le \hat R(f^*)$
        right: true
        why: >-
          This is what it means to minimize the training error. The link from $\hat R(f^*)$ to
          $R(f^*)$ holds only on average.
      - text: $\hat R(\hat f) \le R(\hat f)$
        mistake: gap-always-positive
        why: >-
          A sample with unusually large noise can have a training error above the risk. Only the
          mean gap is sure to be non-negative.
      - text: $\hat R(f^*) = R(f^*)$
        mistake: unbiased-means-exact
        why: These agree on average. On one sample they differ by sampling error.
      - text: $\hat R(\hat f) \le R(f^*)$
        mistake: dip-always-below
        why: On an unusually noisy sample, every member of the family can score worse than $R(f^*)$.
solution: |
  A constant has risk $\sigma^2 + (c - \mu)^2$. The sample mean misses $\mu$ by a squared distance
  of $\sigma^2/n$ on average. That distance is subtracted from its training error and added to its
  risk, so the expected gap is $2\sigma^2/n$.

  For any family, the same argument is a chain of three links:

  $$E[\hat R(\hat f)] \le E[\hat R(f^*)] = R(f^*) \le E[R(\hat f)].$$

  The first holds because $\hat f$ minimizes training error. The second holds because $f^*$ does not
  depend on the sample. The third holds because $f^*$ minimizes risk.

  The catch: this needs exact minimization, and new rows from the same distribution. Even then it is
  a statement about averages, and one sample's gap can be negative.
