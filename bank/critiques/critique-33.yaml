id: critique-33
kind: critique
title: 'Judge an answer: What importance weights cost'
topic: shift
level: 4
statement: |
  **Interviewer:** What do you check before you trust importance weights?

  **Candidate:** I check that every kind of deployment input occurs in training. A high effective
  sample size would confirm that. If it is low, I divide the weights by their sum to raise it.
  Capping the largest weights lowers the variance, and adds bias.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          I check that every kind of deployment input occurs in training.
        why: >-
          “I check that every kind of deployment input occurs in training” is sound. No weight can
          stand in for a missing row.
      - text: >-
          A high effective sample size would confirm that.
        right: true
        mistake: ess-certifies-overlap
        title: ESS certifies overlap
        why: >-
          “A high effective sample size would confirm that” is flawed. It describes the rows that
          you have, and cannot see a region with none.
      - text: >-
          If it is low, I divide the weights by their sum to raise it.
        right: true
        mistake: normalizing-raises-ess
        title: Normalizing raises ESS
        why: >-
          “If it is low, I divide the weights by their sum to raise it” is flawed. A common factor
          cancels.
      - text: >-
          Capping the largest weights lowers the variance, and adds bias.
        why: >-
          “Capping the largest weights lowers the variance, and adds bias” is sound. The capped rows
          then count for too little.
