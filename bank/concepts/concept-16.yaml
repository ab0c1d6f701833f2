id: concept-16
kind: concept
title: How a tree overfits
topic: overfitting
level: 1
inputs:
  flip: 0.1
draw:
  flip: pick([0.05, 0.1, 0.15, 0.2, 0.3])
parts:
  - id: full
    kind: number
    prompt: >-
      Each label is the more likely class for its input with probability << 1 - flip >>, and
      the other class otherwise, independently. A tree is grown until each leaf holds one
      row. Assume that the more likely class is the same throughout each leaf. What is the tree's
      expected error rate on new rows, from 0 to 1?
    quantity: test error rate
    unit: new rows
    key: 2 * flip * (1 - flip)
    hints:
      - >-
        The tree repeats one noisy label. When does that differ from a new noisy label?
    explanation: >-
      Exactly one of the two labels must be flipped, so the error is $2 \times << flip >>
      \times << 1 - flip >>$. Training error is 0, and the best possible error is << flip
      >>.
    mistakes:
      - id: noise-floor-reached
        answer: flip
        advice: >-
          That needs the leaf to predict the more likely class. It copies a label that may be
          flipped.
      - id: training-error-as-test
        answer: '0'
        advice: That is the error on the training rows.
      - id: both-flips-counted
        answer: 2 * flip
        advice: If both labels are flipped, they agree.
  - id: controls
    kind: select
    prompt: Which changes make a single tree less flexible?
    hints:
      - Which of them lead to fewer, larger leaves?
    options:
      - text: Requiring more rows in each leaf
        right: true
        why: Each prediction then averages more labels.
      - text: Pruning splits that gain little
        right: true
        why: Such splits mostly fit noise.
      - text: Standardizing the features
        mistake: scaling-regularizes
        why: A tree uses only the order of each feature's values.
      - text: Raising the limit on depth
        mistake: depth-direction-confused
        why: A deeper tree has more leaves, and is more flexible.
