id: critique-10
kind: critique
title: 'Judge an answer: Why three sets?'
topic: cross-validation
level: 1
statement: |
  **Interviewer:** Why do you need a test set as well as a validation set?

  **Candidate:** The winner's validation score is too good on average. So I fit on one set, choose
  on a second and report on a third. After choosing, I may refit on the training and validation rows
  together. Then I train with five seeds and report the best test score, since a seed is no
  hyperparameter.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - One sentence is flawed.
    options:
      - text: >-
          The winner's validation score is too good on average.
        why: >-
          “The winner's validation score is too good on average” is sound. It was chosen partly for
          its luck on those rows.
      - text: >-
          So I fit on one set, choose on a second and report on a third.
        why: >-
          “So I fit on one set, choose on a second and report on a third” is sound. Only the third
          took no part in any choice.
      - text: >-
          After choosing, I may refit on the training and validation rows together.
        why: >-
          “After choosing, I may refit on the training and validation rows together” is sound. The
          test rows are still untouched.
      - text: >-
          Then I train with five seeds and report the best test score, since a seed is no
          hyperparameter.
        right: true
        mistake: seed-is-not-a-choice
        why: >-
          “Then I train with five seeds and report the best test score, since a seed is no
          hyperparameter” is flawed. Picking a seed by its test score is selection like any other.
