id: critique-36
kind: critique
title: 'Judge an answer: Buy data or change the model?'
topic: learning-curves
level: 4
statement: |
  **Interviewer:** Should we buy ten times as much data?

  **Candidate:** I would draw a learning curve from the rows that we have. With enough rows, the
  test error will fall to today's training error. If the curves have already met, the rows are
  worthless for any model. I would buy a sample first, and score on our own held-out rows.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          I would draw a learning curve from the rows that we have.
        why: >-
          “I would draw a learning curve from the rows that we have” is sound. It forecasts the gain
          before any money is spent.
      - text: >-
          With enough rows, the test error will fall to today's training error.
        right: true
        mistake: whole-gap-recovered
        why: >-
          “With enough rows, the test error will fall to today's training error” is flawed. Training
          error rises as test error falls, and they meet in between.
      - text: >-
          If the curves have already met, the rows are worthless for any model.
        right: true
        mistake: flat-curve-condemns-data
        why: >-
          “If the curves have already met, the rows are worthless for any model” is flawed. A richer
          model might use them.
      - text: >-
          I would buy a sample first, and score on our own held-out rows.
        why: >-
          “I would buy a sample first, and score on our own held-out rows” is sound. The vendor's
          rows may differ from ours.
