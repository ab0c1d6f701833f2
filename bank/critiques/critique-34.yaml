id: critique-34
kind: critique
title: 'Judge an answer: Twins across the split'
topic: shift
level: 4
statement: |
  **Interviewer:** A nearest-neighbour model has a test error far below the noise level on a random
  split.
  What do you do?

  **Candidate:** I suspect near-duplicates on both sides of the split. Dropping the exact duplicates
  would settle it. I would split by whatever will be new in use, such as the day. I can keep the
  number of neighbours that I tuned, as the leak helps each setting equally.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          I suspect near-duplicates on both sides of the split.
        why: >-
          “I suspect near-duplicates on both sides of the split” is sound. The model may be looking
          answers up.
      - text: >-
          Dropping the exact duplicates would settle it.
        right: true
        mistake: exact-duplicates-only
        why: >-
          “Dropping the exact duplicates would settle it” is flawed. Near-duplicates share their
          noise too. Split by group.
      - text: >-
          I would split by whatever will be new in use, such as the day.
        why: >-
          “I would split by whatever will be new in use, such as the day” is sound. The split should
          imitate deployment.
      - text: >-
          I can keep the number of neighbours that I tuned, as the leak helps each setting equally.
        right: true
        mistake: leak-cancels-in-ranking
        why: >-
          “I can keep the number of neighbours that I tuned, as the leak helps each setting equally”
          is flawed. It helps the settings that memorize most, so it changes the ranking.
