id: critique-38
kind: critique
title: 'Judge an answer: When variance helps a classifier'
topic: bias-variance
level: 4
statement: |
  **Interviewer:** Does the bias–variance decomposition carry over to classification error?

  **Candidate:** The 0-1 error is also noise plus squared bias plus variance. Only the side of the
  decision boundary matters. Where the usual prediction is wrong, variance lowers the error. Voting
  over many fits can only improve a classifier.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          The 0-1 error is also noise plus squared bias plus variance.
        right: true
        mistake: decomposition-for-any-loss
        why: >-
          “The 0-1 error is also noise plus squared bias plus variance” is flawed. That form belongs
          to squared loss. Under 0-1 loss, the variance term carries a sign.
      - text: >-
          Only the side of the decision boundary matters.
        why: >-
          “Only the side of the decision boundary matters” is sound. A biased probability can still
          give the best decision.
      - text: >-
          Where the usual prediction is wrong, variance lowers the error.
        why: >-
          “Where the usual prediction is wrong, variance lowers the error” is sound. Every flip is
          then an improvement.
      - text: >-
          Voting over many fits can only improve a classifier.
        right: true
        mistake: voting-always-helps
        why: >-
          “Voting over many fits can only improve a classifier” is flawed. It fixes the usual
          prediction, which is worse wherever that prediction is wrong.
