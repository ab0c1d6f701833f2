id: card-19
kind: card
title: VC dimension is not a count of parameters
topic: capacity
level: 3
order: 19
tags: [construct-an-example, find-a-dependence]
statement: |
  A family of classifiers *shatters* a set of points if it can produce every labelling of them with
  $+1$ and $-1$. Its *VC dimension* is the greatest number of points that can be placed so that it
  shatters them.

  An *affine* classifier on $d$ real features predicts the sign of the score $w^\top x + b$. A
  *sine* classifier on one real feature predicts the sign of $\sin(\pi tx)$, and has the single real
  parameter $t$.
inputs:
  labels: [-1, 1, -1, -1]
draw:
  labels: '[pick([-1, 1]) for point in range(4)]'
let:
  digits: '[int(label < 0) for label in labels]'
  low: sum(digit / 2**(place + 1) for place, digit in enumerate(digits))
symbols:
  d: integer
  m: integer
  u: real
  v: real
parts:
  - id: construct
    kind: expression
    prompt: >-
      Take the origin and the unit vector along each axis. You want an affine score of exactly $u$
      at the origin, and exactly $v$ at the $j$-th unit vector. Write $w_j$.
    quantity: w_j; weight
    key: v - u
    use: [u, v]
    hints:
      - The score at the origin fixes the intercept. What is the score at a unit vector?
    explanation: >-
      Take $b = u$ and $w_j = v - u$. Each point has a parameter of its own, so these points can be
      given any scores, and so any labels.
    mistakes:
      - id: forgot-intercept
        answer: v
        advice: The intercept is added to the score at every point, not only at the origin.
      - id: wrong-direction
        answer: u - v
        advice: The weight is how much the score rises from the origin to the unit vector.
  - id: dependence
    kind: expression
    prompt: >-
      Append a 1 to each point $x$, so that the score is linear in the longer vector. What is the
      smallest number of points for which these longer vectors are sure to be linearly dependent?
    quantity: smallest number; n; m
    unit: points
    bound: lower
    key: d + 2
    use: [d]
    hints:
      - How many entries does a longer vector have? How many such vectors can be independent?
    explanation: They have $d + 1$ entries, so any $d + 2$ of them are dependent.
    mistakes:
      - id: forgot-intercept
        answer: d + 1
        advice: The appended entry adds a dimension, so that many can still be independent.
  - id: impossible
    kind: choice
    prompt: >-
      Suppose that the longer vectors $z_i$ satisfy $\sum_i a_i z_i = 0$, where no $a_i$ is zero.
      Which labelling can **no** affine classifier produce? A score of zero gives neither label.
    hints:
      - Apply the score to both sides of the equation. Could every term of the sum be positive?
    options:
      - text: Each point gets the sign of its $a_i$.
        right: true
        why: >-
          Then each $a_i$ times its score would be positive. But the score is linear, so those terms
          must sum to zero.
      - text: Each point gets the sign of its $a_i^2$.
        mistake: constant-labelling
        why: Every label is then $+1$, which zero weights and a positive intercept produce.
      - text: Each point gets the sign of $a_1$.
        mistake: split-by-one-coefficient
        why: >-
          All the points then share one label, which zero weights and a suitable intercept produce.
      - text: Each point gets $+1$ just if its first feature exceeds $a_1$.
        mistake: split-by-feature
        why: Whatever number $a_1$ is, a threshold on the first feature produces that.
  - id: dimension
    kind: expression
    prompt: Write the VC dimension of affine classifiers on $d$ features.
    quantity: VC dimension; VC; VCdim; d_VC; h
    key: d + 1
    use: [d]
    hints:
      - The first step shatters one set. The next two show a size at which no set can be shattered.
    explanation: >-
      The origin and the $d$ unit vectors are shattered, and no $d + 2$ points are. So the VC
      dimension is $d + 1$.
    mistakes:
      - id: forgot-intercept
        answer: d
        advice: That is the answer for boundaries through the origin. These have an intercept.
      - id: first-failure
        answer: d + 2
        advice: >-
          That is the first size at which every set fails. The VC dimension is the last at which
          some set succeeds.
  - id: sine
    kind: number
    prompt: >-
      Now take the sine classifier and the points $x = 2, 4, 8, 16$. The values of $t$ between 0 and
      1 that give them the labels $<< labels >>$, in that order, form an interval. What is its
      midpoint?
    quantity: midpoint; t; t_mid
    key: low + 1 / 32
    hints:
      - The sine is positive when the whole part of $tx$ is even, and negative when it is odd.
      - >-
        Write $t$ in binary. Multiplying by $2^i$ makes its $i$-th digit after the point the last
        digit of the whole part.
    explanation: >-
      The label at $2^i$ is negative exactly when the $i$-th binary digit of $t$ is 1. So $t$ starts
      with the digits << digits >>, and lies between << low >> and << low + 1 / 16 >>.
    mistakes:
      - id: flipped-labels
        answer: 1 - low - 1 / 32
        advice: >-
          This gives every point the opposite label. The sine is positive on its first half-period.
      - id: lower-end
        answer: low
        advice: This is the lower end of the interval, where a score is exactly zero.
  - id: interval
    kind: expression
    prompt: >-
      Take the $m$ points $x = 2, 4, \ldots, 2^m$, and any one labelling of them. Write the length
      of the interval of $t$ between 0 and 1 that produces it.
    quantity: length; width
    key: 2^(-m)
    use: [m]
    hints:
      - Each further point fixes one more binary digit.
    explanation: >-
      The length is $2^{-m}$, which is never zero. So every labelling occurs for every $m$, and the
      VC dimension is infinite.
    mistakes:
      - id: linear-share
        answer: 1/m
        advice: Each further point halves the interval that was left.
      - id: extra-digit
        answer: 2^(-m - 1)
        advice: With one point there are two labellings, and they share the whole range.
solution: |
  For affine classifiers, the origin and the unit vectors can be given any scores, so $d + 1$ points
  are shattered. Any $d + 2$ points satisfy a dependence $\sum_i a_i z_i = 0$, and then the scores
  cannot all have the signs of the non-zero $a_i$. So the VC dimension is $d + 1$, the number of
  parameters.

  That agreement is special. At the points $2, 4, \ldots, 2^m$, the sine classifier reads out the
  first $m$ binary digits of $t$. For the labels $<< labels >>$, the digits are << digits >>, and
  $t = << low + 1 / 32 >>$ works. One real parameter can store any number of labels, so the VC
  dimension is infinite.

  The catch: the VC dimension asks about the most favourable set of points. Three points on one line
  are not shattered in the plane, although its VC dimension is 3.
