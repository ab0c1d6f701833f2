id: drill-16
kind: drill
title: Extrapolating a learning curve
topic: learning-curves
level: 2
order: 16
statement: >-
  A model's test error is << errors[0] >> when it is trained on << n >> rows, << errors[1] >> on
  << 4 * n >> rows, and << errors[2] >> on << 16 * n >> rows. Take these values as exact, and assume
  that the error on $n$ rows is $a + b n^{-\alpha}$.
inputs:
  n: 100
  level: 0.1
  excess: 0.05
  shrink: 2
draw:
  n: pick([16, 64, 256, 1024])
  level: pick([0.02, 0.05, 0.08, 0.1, 0.15, 0.25])
  excess: pick([0.01, 0.02, 0.03, 0.04])
  shrink: pick([1.5, 2, 2, 2.5, 3, 4])
let:
  errors: '[round(level + excess * shrink**k, 9) for k in [2, 1, 0]]'
  drops: '[errors[0] - errors[1], errors[1] - errors[2]]'
  ratio: drops[0] / drops[1]
  alpha: log(ratio) / log(4)
  a: errors[2] - drops[1] / (ratio - 1)
  b: (errors[0] - a) * n**alpha
  far: 160 * n
parts:
  - id: exponent
    kind: number
    prompt: What is the exponent $\alpha$?
    quantity: alpha; exponent
    key: alpha
    hints:
      - The unknown floor $a$ cancels when you subtract one error from the next.
      - >-
        Each fourfold increase divides the part above the floor by $4^\alpha$, and so it divides the
        drops by the same factor.
    explanation: The exponent is the logarithm, to base 4, of the first drop over the second.
    mistakes:
      - id: ignored-floor
        answer: log(errors[0] / errors[1]) / log(4)
        advice: >-
          A ratio of errors gives the exponent only if the floor is zero. Use their differences.
      - id: wrong-base
        answer: log(ratio) / log(2)
        advice: The data grow fourfold at each step, not twofold.
      - id: gave-ratio
        answer: ratio
        advice: This is the ratio of the drops, which is a power of 4. Take its logarithm.
      - id: wrong-sign
        answer: '-alpha'
        advice: >-
          The minus sign is already in the formula, so a falling curve has a positive $\alpha$.
  - id: floor
    kind: number
    prompt: What is the floor $a$?
    quantity: a; floor
    key: a
    hints:
      - All the future drops form a geometric series. Subtract their sum from the last error.
    explanation: >-
      If each drop is $r$ times smaller than the one before, what remains above the floor is the
      last drop divided by $r - 1$.
    mistakes:
      - id: last-measurement
        answer: errors[2]
        advice: The curve is still falling at the last measurement.
      - id: one-more-step
        answer: errors[2] - drops[1] / ratio
        advice: >-
          This is the error after one more fourfold increase. The floor comes after all of them.
  - id: scale
    kind: number
    prompt: What is $b$? Do not round $\alpha$ on the way.
    quantity: b
    key: b
    hints:
      - Put one measurement into the formula, with the values that you have found.
    explanation: From the first measurement, $b$ is the error above the floor times $n^\alpha$.
    mistakes:
      - id: ignored-floor
        answer: errors[0] * n**alpha
        advice: Only the part of the error above the floor follows the power law.
      - id: forgot-rows
        answer: errors[0] - a
        advice: This is $bn^{-\alpha}$ at the first size. Undo the power of $n$.
  - id: forecast
    kind: number
    prompt: What error does the curve predict on << far >> rows?
    quantity: predicted test error; forecast
    key: a + b * far**-alpha
    hints:
      - That is ten times the largest size measured. Only the part above the floor shrinks.
    explanation: Ten times the rows divides the part above the floor by $10^\alpha$.
    mistakes:
      - id: forgot-floor
        answer: b * far**-alpha
        advice: This is only the part above the floor.
      - id: shrank-floor
        answer: errors[2] * 10**-alpha
        advice: More data does not lower the floor. Shrink only what lies above it.
solution: |
  1. The drops are << drops[0] >> and << drops[1] >>. Their ratio is $<< ratio >> = 4^\alpha$, so
     $\alpha = << sig(alpha, 4) >>$.
  2. The drops still to come sum to $<< drops[1] >>/(<< ratio >> - 1) = << errors[2] - a >>$, so
     $a = << a >>$.
  3. From the first point, $b = << errors[0] - a >> \times << n >>^{<< sig(alpha, 4) >>} =
     << sig(b, 4) >>$.
  4. On << far >> rows the error is $<< a >> + << errors[2] - a >>/10^{<< sig(alpha, 4) >>} =
     << sig(a + b * far**-alpha, 4) >>$.

  No amount of data can gain more than << errors[2] - a >> from here. Three points fit three
  unknowns exactly, so with real, noisy errors you need more points to test the law.
