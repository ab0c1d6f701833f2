id: drill-06
kind: drill
title: Input noise as a ridge penalty
topic: regularizers
level: 1
order: 6
statement: >-
  A linear model with no intercept is trained by least squares on $n = << n >>$ rows of << p >>
  features. On every pass, each input value gets fresh, independent noise with mean 0 and **standard
  deviation** $s = << s >>$. The targets are left alone. Averaged over that noise, the loss equals
  the loss on clean inputs plus $\lambda \|w\|^2$.
inputs:
  n: 30
  p: 15
  s: 0.1
  wanted: 1.2
draw:
  n: pick([20, 40, 50, 80, 100, 200, 500])
  p: pick([3, 4, 6, 8, 12])
  s: pick([0.05, 0.1, 0.2, 0.3, 0.5])
  wanted: round(n * pick([0.15, 0.25, 0.4, 0.6, 0.8])**2, 6)
require:
  - n * s != 1
parts:
  - id: summed
    kind: number
    prompt: What is $\lambda$ when the loss is the **sum** of squared errors?
    quantity: lambda; penalty; n s^2
    key: n * s**2
    hints:
      - >-
        Noise $\delta$ in a row changes its prediction by $\delta^\top w$. What are the mean and
        variance of that change?
      - Each row's expected squared error rises by that variance, and the rows add up.
    explanation: Each row gains $s^2\|w\|^2$, so the sum gains $ns^2\|w\|^2$.
    mistakes:
      - id: mean-loss
        answer: s**2
        advice: This is what one row contributes. The loss adds up all the rows.
      - id: unsquared-noise
        answer: n * s
        advice: >-
          The loss is a square, so it grows with the noise's variance, not its standard deviation.
      - id: counted-features
        answer: n * p * s**2
        advice: The sum over features is already inside $\|w\|^2$.
  - id: averaged
    kind: number
    prompt: What is $\lambda$ when the loss is the **mean** squared error?
    quantity: lambda; penalty; s^2
    key: s**2
    hints:
      - Divide the whole expected loss, penalty included, by the number of rows.
    explanation: >-
      The $n$ cancels and leaves $s^2$. The same training procedure has a different $\lambda$ under
      each convention.
    mistakes:
      - id: sum-loss
        answer: n * s**2
        advice: Taking the mean rescales the penalty along with the squared errors.
      - id: divided-twice
        answer: s**2 / n
        advice: >-
          The rows have been averaged twice. Each row contributes the same amount, so their mean is
          that amount.
      - id: unsquared-noise
        answer: s
        advice: >-
          The loss is a square, so it grows with the noise's variance, not its standard deviation.
  - id: level
    kind: number
    prompt: >-
      With the sum of squared errors, which standard deviation $s$ would give
      $\lambda = << wanted >>$?
    quantity: s; noise standard deviation; sqrt(lambda/n); sigma
    key: sqrt(wanted / n)
    hints:
      - Solve the relation that you used for the sum of squares for $s$.
    explanation: From $\lambda = ns^2$, the standard deviation is $\sqrt{\lambda/n}$.
    mistakes:
      - id: gave-variance
        answer: wanted / n
        advice: This is the variance of the noise. The question asks for its standard deviation.
      - id: mean-loss
        answer: sqrt(wanted)
        advice: >-
          That would be right for the mean squared error. In a sum, every row adds to the penalty.
solution: |
  A noisy row has error $(y - x^\top w) - \delta^\top w$. The cross term of its square has mean
  zero, and $E[(\delta^\top w)^2] = s^2\|w\|^2$.

  1. Summed over the rows: $\lambda = << n >> \times << s >>^2 = << n * s**2 >>$.
  2. Averaged over the rows: $\lambda = << s >>^2 = << s**2 >>$.
  3. For $\lambda = << wanted >>$: $s = \sqrt{<< wanted >>/<< n >>} = << sqrt(wanted / n) >>$.

  The number of features does not enter. With a finite number of noisy copies, the match to ridge is
  only approximate.
