id: drill-18
kind: drill
title: What a line can separate
topic: capacity
level: 2
order: 18
statement: |
  An affine classifier predicts $\operatorname{sign}(w^\top x + b)$. In the plane, it calls one side
  of a straight line positive and the other negative. A *labelling* gives each point one of the two
  classes. Swapping the classes makes a different labelling, and the two in which all the points
  share a class count too.

  Take << m >> points in the plane, with no three on one line.
inputs:
  m: 4
  dim: 2
draw:
  m: pick([4, 5, 6, 7, 8])
  dim: pick([2, 3, 4, 5, 8, 10, 20, 50])
let:
  separable: m * (m - 1) + 2
parts:
  - id: labellings
    kind: number
    prompt: How many labellings of these points are there in all?
    quantity: number; 2^n; 2^m
    unit: labellings; labelings; ways
    key: 2**m
    exact: true
    hints:
      - Each point takes either class, whatever the others do.
    explanation: There are two choices for each point, and the choices multiply.
    mistakes:
      - id: swaps-merged
        answer: 2**(m - 1)
        advice: A labelling and its opposite count separately here.
      - id: constants-left-out
        answer: 2**m - 2
        advice: The two labellings with a single class count too.
  - id: separable
    kind: number
    prompt: How many of them can an affine classifier produce?
    quantity: number separable; n^2 - n + 2; m^2 - m + 2
    unit: labellings; labelings; ways
    key: separable
    exact: true
    hints:
      - The count is the same for all such arrangements, so put the points on a circle.
      - >-
        A line cuts off a run of neighbouring points. Count the runs by start and length, then add
        the labellings with one class.
    explanation: >-
      For $m$ points on a circle, the positive run has $m$ possible starts and $m - 1$ possible
      lengths. With the two constant labellings that makes $m(m - 1) + 2$.
    mistakes:
      - id: all-separable
        answer: 2**m
        advice: Try four of the points at the corners of a square, with the classes alternating.
      - id: swaps-merged
        answer: separable / 2
        advice: Either side of a line can be the positive one.
      - id: constants-left-out
        answer: separable - 2
        advice: A line that passes all the points by gives a labelling too.
  - id: collinear
    kind: number
    prompt: How many could it produce if all << m >> points were distinct but lay on one line?
    quantity: number separable; 2 n; 2 m
    unit: labellings; labelings; ways
    key: 2 * m
    exact: true
    hints:
      - Along that line, the predicted class can change at most once.
    explanation: >-
      Each of the $m - 1$ gaps can be cut in two orientations, and there are two constant
      labellings: $2m$ in all.
    mistakes:
      - id: position-ignored
        answer: separable
        advice: >-
          That count needs no three points on a line. Now a point between two of one class must
          share their class.
      - id: constants-left-out
        answer: 2 * m - 2
        advice: The two labellings with a single class count too.
      - id: one-orientation
        answer: m + 1
        advice: Either end of the row can be the positive one.
  - id: dimension
    kind: number
    prompt: What is the VC dimension of affine classifiers on << dim >> real features?
    quantity: VC dimension; VC; VCdim; d_VC; h; d + 1
    key: dim + 1
    exact: true
    hints:
      - >-
        It is the size of the largest set of points, placed as you like, on which every labelling
        can be produced.
      - >-
        Try the origin and the unit vector along each axis. Can you set the score at each of them
        freely?
    explanation: >-
      In $d$ dimensions, the origin and the $d$ unit vectors can be given any scores. No $d + 2$
      points can be given every labelling, so the answer is $d + 1$.
    mistakes:
      - id: forgot-intercept
        answer: dim
        advice: That is the answer for boundaries through the origin. These have an intercept.
      - id: first-failure
        answer: dim + 2
        advice: >-
          That is the first size at which every set fails. The VC dimension is the last at which
          some set succeeds.
solution: |
  1. There are $2^{<< m >>} = << 2**m >>$ labellings.
  2. A line produces $<< m >> \times << m - 1 >> + 2 = << separable >>$ of them, so it misses
     << 2**m - separable >>.
  3. On collinear points, it produces only $2 \times << m - 1 >> + 2 = << 2 * m >>$.
  4. On << dim >> features, the VC dimension is $<< dim >> + 1 = << dim + 1 >>$.

  Position matters: four points allow 14 labellings in general, 12 if exactly three are collinear,
  and 8 if all four are. The VC dimension asks only about the most favourable position.
