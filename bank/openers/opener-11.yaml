id: opener-11
kind: opener
title: The curse of dimensionality
topic: capacity
level: 1
inputs:
  d: 10
  share: 0.01
draw:
  d: pick([5, 10, 20])
  share: pick([0.01, 0.1, 0.2])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      What is the curse of dimensionality? Which methods suffer most, and what helps?
    hints:
      - How many rows does it take to fill a grid in $d$ dimensions?
      - How near is a nearest neighbour when the rows are spread so thinly?
    model:
      answer: >-
        The number of rows needed to cover the input space grows exponentially with its
        dimension. With many features, any sample is sparse.
      why: >-
        The nearest rows are then far away, so local methods such as nearest neighbours
        and kernels suffer most. What helps is structure: fewer features, a lower-dimensional
        representation, or a model with strong assumptions and a penalty.
      number: >-
        A grid with 10 steps on each axis has 100 cells in two dimensions, and ten billion
        in ten.
      catch: >-
        What counts is the dimension in which the data really vary. Images have many pixels,
        but far fewer such dimensions.
    rubric:
      - >-
        Says that the data needed to cover the space grow exponentially, so samples become
        sparse.
      - Says that methods based on distance or on local averages suffer most.
      - 'Gives a remedy: selection, dimension reduction or regularization.'
  - id: side
    kind: number
    prompt: >-
      Inputs are uniform in the unit cube in << d >> dimensions. A smaller cube inside it
      holds << 100 * share >>% of them. How long is its side?
    quantity: side length; edge; s
    unit: units; long; per side
    key: share**(1 / d)
    hints:
      - The share of the inputs equals the volume.
    explanation: >-
      The side is $<< share >>^{1/<< d >>}$. A small share of the inputs needs a large share of each
      feature's range.
    mistakes:
      - id: side-equals-share
        answer: share
        advice: That is so in one dimension only.
      - id: power-not-inverted
        answer: share**d
        advice: The volume is the side to the power $d$, so take a root.
