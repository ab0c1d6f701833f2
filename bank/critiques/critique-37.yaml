id: critique-37
kind: critique
title: 'Judge an answer: L2 and weight decay under Adam'
topic: libraries
level: 4
statement: |
  **Interviewer:** Are L2 regularization and weight decay the same thing?

  **Candidate:** For plain gradient descent, the two are the same. Adam rescales the penalty's
  gradient together with the rest. So under Adam, weights with large gradients are decayed most.
  AdamW applies the decay outside the adaptive step.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - One sentence is flawed.
    options:
      - text: >-
          For plain gradient descent, the two are the same.
        why: >-
          “For plain gradient descent, the two are the same” is sound. The penalty's gradient
          shrinks each weight by one proportion.
      - text: >-
          Adam rescales the penalty's gradient together with the rest.
        why: >-
          “Adam rescales the penalty's gradient together with the rest” is sound. That makes the
          shrinkage uneven.
      - text: >-
          So under Adam, weights with large gradients are decayed most.
        right: true
        mistake: large-gradients-more-decay
        why: >-
          “So under Adam, weights with large gradients are decayed most” is flawed. They have the
          largest divisor, so they are decayed least.
      - text: >-
          AdamW applies the decay outside the adaptive step.
        why: >-
          “AdamW applies the decay outside the adaptive step” is sound. That is what decoupled
          means.
