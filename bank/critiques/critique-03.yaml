id: critique-03
kind: critique
title: 'Judge an answer: Three sources of excess risk'
topic: risk
level: 1
statement: |
  **Interviewer:** Why might your model do worse than the best possible predictor?

  **Candidate:** The family may hold no good model, which is approximation error. More rows shrink
  that first error, since the fit gets closer to the truth. A finite sample can point to the wrong
  member, which is estimation error. A richer family usually lowers approximation error and raises
  estimation error.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - One sentence is flawed.
    options:
      - text: >-
          The family may hold no good model, which is approximation error.
        why: >-
          “The family may hold no good model, which is approximation error” is sound. It compares
          the family's best member with the ideal predictor.
      - text: >-
          More rows shrink that first error, since the fit gets closer to the truth.
        right: true
        mistake: data-cures-approximation
        why: >-
          “More rows shrink that first error, since the fit gets closer to the truth” is flawed.
          Rows bring the fit to the family's best member. They do not make that member better.
      - text: >-
          A finite sample can point to the wrong member, which is estimation error.
        why: >-
          “A finite sample can point to the wrong member, which is estimation error” is sound. It
          compares the training minimizer with the family's best.
      - text: >-
          A richer family usually lowers approximation error and raises estimation error.
        why: >-
          “A richer family usually lowers approximation error and raises estimation error” is
          sound. There is more to choose from, so there is more to get wrong.
