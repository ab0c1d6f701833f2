id: question-39
kind: question
title: Forecasting from a learning curve
topic: learning-curves
level: 4
statement: >-
  The number of training rows is $n$.
inputs:
  floor: 0.1
  excess: 0.08
  cut: 4
  power: 0.5
  n: 1000
draw:
  floor: pick([0.05, 0.1, 0.2])
  excess: pick([0.06, 0.09, 0.12, 0.18])
  cut: pick([2, 3])
  power: pick([0.25, 0.5])
  n: pick([500, 1000, 2000])
symbols:
  u: positive
  v: positive
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      You can afford only a few small training runs. How would you predict the error with a hundred
      times more data? What do the numbers that you fit mean, and how far would you trust the
      prediction?
    hints:
      - >-
        What shape do learning curves usually have, and how many numbers describe it?
      - >-
        How would you test the forecast with the runs that you can afford?
    model:
      answer: >-
        I would train at geometrically spaced sizes, fit a power law with a floor, $a +
        b\,n^{-\alpha}$, and extrapolate with an interval. I would trust it for about one order of
        magnitude, and treat the rest as a guess to be checked.
      why: >-
        The floor $a$ is noise plus approximation error, and $\alpha$ says how fast the rest decays.
        At sizes $n$, $4n$ and $16n$, subtracting neighbouring errors cancels the floor, and the
        first drop is $4^\alpha$ times the second. That gives $\alpha$, and then $b$ and $a$.
      number: >-
        Errors of 0.30, 0.20 and 0.15 at 100, 400 and 1,600 rows drop by 0.10 and then by 0.05. The
        drops halve, so $\alpha = 1/2$, and the floor is 0.10.
      catch: >-
        Three points fit three parameters exactly, so they test nothing, and small errors in them
        move the floor a long way. Repeat the runs, hold out the largest size as a check, and avoid
        sizes near the interpolation threshold.
    rubric:
      - Fits a power law with a floor to runs at several geometrically spaced sizes.
      - Interprets the floor and the exponent, or shows how to solve for them.
      - 'Addresses uncertainty: repeats, a held-out size, or a change of regime or distribution.'
  - id: rows
    kind: number
    prompt: >-
      Validation error follows $a + b\,n^{-\alpha}$, with $a = << floor >>$ and $\alpha = << power
      >>$, and is << floor + excess >> at << n >> rows. How many rows in all does it need for an
      error of << floor + excess / cut >>?
    quantity: n
    unit: rows
    bound: lower
    key: n * cut**(1 / power)
    hints:
      - Only the part above the floor follows the power law.
      - Find the factor by which that part must fall, and undo the exponent.
    explanation: >-
      The excess must fall from << excess >> to << excess / cut >>, a factor of << cut >>. The rows
      must grow by that factor to the power $1/\alpha = << 1 / power >>$.
    mistakes:
      - id: floor-ignored
        answer: n * ((floor + excess) / (floor + excess / cut))**(1 / power)
        advice: The floor does not shrink, so take it off both errors before forming their ratio.
      - id: one-over-n-assumed
        answer: n * cut
        advice: That assumes an exponent of 1.
      - id: exponent-not-inverted
        answer: n * cut**power
        advice: A small exponent means slow progress, so it should call for more rows.
  - id: remaining
    kind: expression
    prompt: >-
      On a curve $a + b\,n^{-\alpha}$, the error drops by $u$ from $n$ to $4n$ rows, and by a
      further $v$ from $4n$ to $16n$, with $v < u$. How much more can it drop beyond $16n$, with
      unlimited rows?
    quantity: remaining drop; remaining; further decrease; left
    key: v^2/(u - v) if v < u
    hints:
      - Each further quadrupling brings a drop that is the same fraction of the one before.
      - Sum the geometric series, starting from the drop after $v$.
    explanation: >-
      The drops shrink by the ratio $v/u$, so the rest add up to $v \cdot (v/u)/(1 - v/u)$. When $u$
      and $v$ are close, a little noise in either changes this enormously.
    mistakes:
      - id: last-drop-included
        answer: u v/(u - v)
        advice: That is what remained at $4n$. The drop of $v$ has already happened.
      - id: next-drop-only
        answer: v^2/u
        advice: That is only the next quadrupling. Add all the later ones.
      - id: both-drops-included
        answer: u^2/(u - v)
        advice: That is what remained at $n$.
  - id: plot
    kind: choice
    prompt: >-
      The error is exactly $a + b\,n^{-\alpha}$, with $a$, $b$ and $\alpha$ positive. You plot the
      logarithm of the error against the logarithm of $n$. What do you see?
    hints:
      - Which of the two terms dominates when $n$ is large?
    options:
      - text: A falling curve that flattens toward a level line
        right: true
        why: >-
          The floor takes over as $n$ grows. Only the error minus the floor is straight on these
          axes.
      - text: A straight line whose slope is equal to $-\alpha$
        mistake: floor-ignored
        why: >-
          That needs a floor of zero. Fitting a line here understates $\alpha$ and promises errors
          below the floor.
      - text: A straight line with a slope shallower than $-\alpha$
        mistake: floor-changes-slope-only
        why: The local slope is shallower, but it keeps changing, so a line extrapolates badly.
      - text: A falling curve that gets steeper and steeper
        mistake: exponential-decay
        why: That is how exponential decay to zero looks on these axes.
follow_up:
  prompt: How does this relate to scaling laws for language models?
  answer: >-
    They have the same form, with one power-law term for training tokens and another for parameters,
    above a floor. Small runs are fitted to decide how to divide a compute budget between the two.
