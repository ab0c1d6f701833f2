id: critique-21
kind: critique
title: 'Judge an answer: Choosing by the one-standard-error rule'
topic: cross-validation
level: 2
statement: |
  **Interviewer:** How do you choose a ridge penalty by the one-standard-error rule?

  **Candidate:** I find the lowest mean error, and add its standard error. Among the settings under
  that line, I take the smallest penalty. The reason is that the lowest point of a flat, noisy curve
  is partly luck. It is a convention, and it can underfit.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - One sentence is flawed.
    options:
      - text: >-
          I find the lowest mean error, and add its standard error.
        why: >-
          “I find the lowest mean error, and add its standard error” is sound. That sets the line.
      - text: >-
          Among the settings under that line, I take the smallest penalty.
        right: true
        mistake: smaller-penalty-is-simpler
        why: >-
          “Among the settings under that line, I take the smallest penalty” is flawed. The simplest
          ridge model has the largest penalty.
      - text: >-
          The reason is that the lowest point of a flat, noisy curve is partly luck.
        why: >-
          “The reason is that the lowest point of a flat, noisy curve is partly luck” is sound.
          Settings near it can hardly be told apart.
      - text: >-
          It is a convention, and it can underfit.
        why: >-
          “It is a convention, and it can underfit” is sound. It is no statistical test.
