id: critique-23
kind: critique
title: 'Judge an answer: What nested cross-validation measures'
topic: cross-validation
level: 2
statement: |
  **Interviewer:** Why not just report the best score from the grid search?

  **Candidate:** The best score of a search includes luck. In nested cross-validation, an inner loop
  tunes and an outer loop scores. Its score is unbiased for the one model that I finally fit on all
  the rows. I would ship the setting from the outer fold that scored best.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          The best score of a search includes luck.
        why: >-
          “The best score of a search includes luck” is sound. It was picked for being low.
      - text: >-
          In nested cross-validation, an inner loop tunes and an outer loop scores.
        why: >-
          “In nested cross-validation, an inner loop tunes and an outer loop scores” is sound. The
          outer fold takes no part in any choice.
      - text: >-
          Its score is unbiased for the one model that I finally fit on all the rows.
        right: true
        mistake: unbiased-for-final-model
        why: >-
          “Its score is unbiased for the one model that I finally fit on all the rows” is flawed. It
          estimates the procedure, at the smaller outer training size.
      - text: >-
          I would ship the setting from the outer fold that scored best.
        right: true
        mistake: selects-on-outer-folds
        why: >-
          “I would ship the setting from the outer fold that scored best” is flawed. That mostly
          picks the easiest fold. Run the search again on all the rows.
