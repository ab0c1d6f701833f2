id: drill-19
kind: drill
title: Dropout as a ridge penalty
topic: regularizers
level: 2
order: 19
statement: |
  A linear model with no intercept is trained on the **sum** of squared errors, with inverted
  dropout on its inputs. Independently, each input value is **kept** with probability $q = << q >>$
  and divided by $q$, or else set to zero.

  Every feature has $\sum_i x_{ij}^2 = << energy >>$ over the training rows. Averaged over the
  masks, the loss equals the loss without dropout plus $\lambda\|w\|^2$.
inputs:
  q: 0.8
  energy: 100
  wanted: 300
draw:
  q: pick([0.2, 0.25, 0.4, 0.6, 0.75, 0.8, 0.9])
  energy: pick([18, 36, 60, 90, 120, 180, 360])
  wanted: energy * pick([0.25, 0.5, 1.5, 2, 3, 4])
let:
  spread: (1 - q) / q
require:
  - abs(wanted - spread * energy) > 0.01
parts:
  - id: variance
    kind: number
    prompt: >-
      Dropout multiplies each input by a random number, either $1/q$ or 0. What is the variance of
      that multiplier?
    quantity: variance of the multiplier; (1 - q)/q
    key: spread
    hints:
      - Find its mean and the mean of its square.
    explanation: The mean is 1 and the mean square is $1/q$, so the variance is $(1 - q)/q$.
    mistakes:
      - id: unscaled-mask
        answer: q * (1 - q)
        advice: That is the variance of a mask of zeros and ones. The survivors are also scaled up.
      - id: keep-and-drop-swapped
        answer: q / (1 - q)
        advice: >-
          Here $q$ is the chance of keeping an input. Keeping everything should leave no variance.
      - id: second-moment
        answer: 1 / q
        advice: This is the mean of the square. Subtract the square of the mean.
  - id: penalty
    kind: number
    prompt: What is $\lambda$?
    quantity: lambda; penalty
    key: spread * energy
    hints:
      - >-
        The prediction is unbiased, so each row's expected squared error rises by the variance of
        its prediction.
      - >-
        The term $x_{ij}w_j$ contributes its square times the multiplier's variance. Add up the
        rows.
    explanation: The coefficient of $w_j^2$ is $((1 - q)/q)\sum_i x_{ij}^2$.
    mistakes:
      - id: forgot-scaling
        answer: (1 - q) * energy
        advice: The survivors are scaled up, and that scales up their noise too.
      - id: unscaled-mask
        answer: q * (1 - q) * energy
        advice: >-
          This uses the variance of a mask of zeros and ones. The survivors are also scaled up.
      - id: keep-and-drop-swapped
        answer: energy * q / (1 - q)
        advice: >-
          Here $q$ is the chance of keeping an input. Keeping everything should give no penalty.
      - id: forgot-feature-size
        answer: spread
        advice: The noise multiplies the inputs, so the penalty depends on how large they are.
  - id: rate
    kind: number
    prompt: >-
      PyTorch's dropout layer takes the probability of **dropping** an input. Which drop probability
      would give $\lambda = << wanted >>$?
    quantity: drop probability; drop rate; dropout rate; dropout; drop; p; p_drop; 1 - q
    key: wanted / (wanted + energy)
    hints:
      - Solve your formula for the keep probability, then convert.
    explanation: >-
      With $E = \sum_i x_{ij}^2$, the odds of dropping must be $\lambda/E$, so the probability is
      $\lambda/(\lambda + E)$.
    mistakes:
      - id: keep-and-drop-swapped
        answer: energy / (wanted + energy)
        advice: This is the probability of keeping an input.
      - id: gave-odds
        answer: wanted / energy
        advice: These are the odds of dropping an input. Turn them into a probability.
solution: |
  1. The multiplier has mean 1 and variance $<< 1 - q >>/<< q >> = << sig(spread, 4) >>$.
  2. So $\lambda = << sig(spread, 4) >> \times << energy >> = << spread * energy >>$.
  3. For $\lambda = << wanted >>$, drop with probability $<< wanted >>/(<< wanted >> +
     << energy >>) = << sig(wanted / (wanted + energy), 4) >>$.

  This is ordinary ridge only because the features have equal sums of squares. In general each
  weight gets its own penalty, in proportion to its feature's.
