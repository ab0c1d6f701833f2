id: critique-08
kind: critique
title: 'Judge an answer: Turning up the penalty'
topic: ridge
level: 1
statement: |
  **Interviewer:** What happens as the ridge penalty grows? The features are correlated.

  **Candidate:** As the penalty grows, bias rises and variance falls. Training error never goes down
  along the way. Each single weight gets closer to zero at each step. Test error usually falls at
  first and then rises.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - One sentence is flawed.
    options:
      - text: >-
          As the penalty grows, bias rises and variance falls.
        why: >-
          “As the penalty grows, bias rises and variance falls” is sound. The fit responds less to
          signal, and less to noise.
      - text: >-
          Training error never goes down along the way.
        why: >-
          “Training error never goes down along the way” is sound. Least squares already minimizes
          it, and a larger penalty moves further away.
      - text: >-
          Each single weight gets closer to zero at each step.
        right: true
        mistake: every-weight-shrinks
        why: >-
          “Each single weight gets closer to zero at each step” is flawed. The length of the weight
          vector shrinks. With correlated features, one weight can grow.
      - text: >-
          Test error usually falls at first and then rises.
        why: >-
          “Test error usually falls at first and then rises” is sound. At first the variance falls
          faster than the squared bias grows.
