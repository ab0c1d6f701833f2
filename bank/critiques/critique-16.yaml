id: critique-16
kind: critique
title: 'Judge an answer: Overfitting without parameters'
topic: capacity
level: 2
statement: |
  **Interviewer:** Can $k$-nearest-neighbour regression overfit?

  **Candidate:** With one neighbour, it reproduces every training target. Its effective degrees of
  freedom are $k$. A very large $k$ brings bias. So I would choose the $k$ with the lowest training
  error.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          With one neighbour, it reproduces every training target.
        why: >-
          “With one neighbour, it reproduces every training target” is sound. Each row is its own
          nearest neighbour.
      - text: >-
          Its effective degrees of freedom are $k$.
        right: true
        mistake: k-as-df
        title: k is taken for the degrees of freedom
        why: >-
          “Its effective degrees of freedom are $k$” is flawed. They are $n/k$: more neighbours make
          a smoother fit.
      - text: >-
          A very large $k$ brings bias.
        why: >-
          “A very large $k$ brings bias” is sound. Distant neighbours have other true values.
      - text: >-
          So I would choose the $k$ with the lowest training error.
        right: true
        mistake: tuned-on-training-error
        why: >-
          “So I would choose the $k$ with the lowest training error” is flawed. Training error
          always picks one neighbour. Use held-out rows.
