id: opener-05
kind: opener
title: L1 against L2
topic: lasso
level: 1
inputs:
  big: 3
  small: 1
draw:
  big: pick([3, 4, 5])
  small: pick([0.5, 1, 1.5])
plot: solution.plot()
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      What is the difference between L1 and L2 regularization? Use the shapes of the two penalties to explain
      why one of them gives sparse weights, and say when you would use each.
    hints:
      - >-
        The solution is where a contour of the loss first touches the allowed region.
      - Where are the corners of the diamond?
    model:
      answer: >-
        L1 (the lasso) charges the sum of the absolute weights, and sets some of them exactly
        to zero. L2 (ridge) charges the sum of their squares, and shrinks them smoothly
        without removing any.
      why: >-
        A limit on the L1 norm is a diamond, with its corners on the axes. A growing contour
        of the loss often meets a corner first, where a weight is zero. The L2 region is
        a disc, which has no corners.
      number: >-
        The weights $(1, 0)$ and $(0.5, 0.5)$ both cost 1 under L1. Under squared L2 they
        cost 1 and 0.5.
      catch: >-
        Use L1 when few features matter, and L2 for many small or correlated effects. Among
        correlated features, the choice that L1 makes is unstable.
    rubric:
      - Says that L1 sets weights exactly to zero, while L2 only shrinks them.
      - Explains this by the corners of the diamond, which lie on the axes.
      - >-
        Matches L1 to a few important features, and L2 to many small or correlated effects.
  - id: corner
    kind: number
    prompt: >-
      The loss is $(w_1 - << big >>)^2 + (w_2 - << small >>)^2$, and the weights must satisfy
      $|w_1| + |w_2| \le 1$. Give the best $w_1$, then the best $w_2$.
    quantity: weights; w
    labels:
      - w_1; w1; first
      - w_2; w2; second
    key: '[1, 0]'
    hints:
      - >-
        Move both weights toward zero by the same amount, and stop each one at zero.
    explanation: >-
      Moving both by << big - 1 >> takes $w_1$ to 1, and $w_2$ has stopped at 0 before that.
      The solution is a corner.
    mistakes:
      - id: scaled-like-ridge
        answer: '[big / (big + small), small / (big + small)]'
        advice: Shrinking in proportion is what an L2 limit does.
      - id: sign-crossed
        answer: '[(1 + big - small) / 2, (1 - big + small) / 2]'
        advice: A weight stops at zero. Beyond it, its absolute value grows again.
follow_up:
  prompt: What does elastic net do?
  answer: >-
    It adds both penalties. It keeps the corners, and shares weight among correlated features.
