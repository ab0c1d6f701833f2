id: critique-32
kind: critique
title: 'Judge an answer: Good offline, bad in production'
topic: shift
level: 4
statement: |
  **Interviewer:** Your model tested well and is failing in production. What do you do?

  **Candidate:** First I check that production computes the same features as training did. I train a
  classifier to tell old inputs from new ones. If it cannot, no kind of shift has happened. I also
  look for features that are not known at prediction time.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - One sentence is flawed.
    options:
      - text: >-
          First I check that production computes the same features as training did.
        why: >-
          “First I check that production computes the same features as training did” is sound. A
          mismatch in the code is common, and cheap to find.
      - text: >-
          I train a classifier to tell old inputs from new ones.
        why: >-
          “I train a classifier to tell old inputs from new ones” is sound. If it can, the inputs
          have shifted.
      - text: >-
          If it cannot, no kind of shift has happened.
        right: true
        mistake: stable-inputs-rule-out-drift
        why: >-
          “If it cannot, no kind of shift has happened” is flawed. It never sees the targets, so it
          misses a change in how they depend on the inputs.
      - text: >-
          I also look for features that are not known at prediction time.
        why: >-
          “I also look for features that are not known at prediction time” is sound. They leak the
          future into the test score.
