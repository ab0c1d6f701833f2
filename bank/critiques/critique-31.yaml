id: critique-31
kind: critique
title: 'Judge an answer: P-values after selection'
topic: lasso
level: 3
statement: |
  **Interviewer:** What is wrong with reporting p-values for the features that the lasso kept?

  **Candidate:** The same rows chose the features and tested them, so the p-values are too small.
  Refitting by least squares at least makes the coefficients unbiased. I would select on one half of
  the rows and test on the other. Then the chance of any false finding in the study is 5%.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          The same rows chose the features and tested them, so the p-values are too small.
        why: >-
          “The same rows chose the features and tested them, so the p-values are too small” is
          sound. The tests assume that the features were named in advance.
      - text: >-
          Refitting by least squares at least makes the coefficients unbiased.
        right: true
        mistake: refit-removes-selection
        why: >-
          “Refitting by least squares at least makes the coefficients unbiased” is flawed. It
          removes the shrinkage, but keeps the luck that got each feature in.
      - text: >-
          I would select on one half of the rows and test on the other.
        why: >-
          “I would select on one half of the rows and test on the other” is sound. For the second
          half, the list is fixed in advance.
      - text: >-
          Then the chance of any false finding in the study is 5%.
        right: true
        mistake: familywise-as-per-test
        why: >-
          “Then the chance of any false finding in the study is 5%” is flawed. Five percent holds
          for each test. Several tests need a correction as well.
