id: critique-22
kind: critique
title: 'Judge an answer: Preprocessing inside the folds'
topic: cross-validation
level: 2
statement: |
  **Interviewer:** I picked the 10 best of 1,000 features, and then cross-validated. Any concerns?

  **Candidate:** The selection saw the held-out targets, so the score is too good. Using ten folds
  in place of five would remove the problem. The selection should be redone inside each training
  fold. Steps that ignore the target, such as filling gaps with the median, pass nothing on from
  held-out rows.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          The selection saw the held-out targets, so the score is too good.
        why: >-
          “The selection saw the held-out targets, so the score is too good” is sound. The features
          were chosen for suiting every fold.
      - text: >-
          Using ten folds in place of five would remove the problem.
        right: true
        mistake: folds-average-the-leak
        why: >-
          “Using ten folds in place of five would remove the problem” is flawed. Every fold has the
          same leak, however many there are.
      - text: >-
          The selection should be redone inside each training fold.
        why: >-
          “The selection should be redone inside each training fold” is sound. Cross-validation
          tests only the steps that it repeats.
      - text: >-
          Steps that ignore the target, such as filling gaps with the median, pass nothing on from
          held-out rows.
        right: true
        mistake: unsupervised-never-leaks
        why: >-
          “Steps that ignore the target, such as filling gaps with the median, pass nothing on from
          held-out rows” is flawed. The median is estimated partly from those rows. The leak is
          usually small, but it is there.
