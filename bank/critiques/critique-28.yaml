id: critique-28
kind: critique
title: 'Judge an answer: When fitting the noise is harmless'
topic: double-descent
level: 3
statement: |
  **Interviewer:** How can a linear model fit noisy data exactly and still predict well?

  **Candidate:** With more features than rows there are many exact fits, and descent from zero finds
  the smallest. Many weak directions can absorb the noise with little effect on new predictions.
  Beyond $p = n$ the risk falls because the effective degrees of freedom fall. This shows that the
  bias–variance decomposition fails for large models.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          With more features than rows there are many exact fits, and descent from zero finds the
          smallest.
        why: >-
          “With more features than rows there are many exact fits, and descent from zero finds the
          smallest” is sound. It never leaves the span of the rows.
      - text: >-
          Many weak directions can absorb the noise with little effect on new predictions.
        why: >-
          “Many weak directions can absorb the noise with little effect on new predictions” is
          sound. They act as a ridge penalty on the strong ones.
      - text: >-
          Beyond $p = n$ the risk falls because the effective degrees of freedom fall.
        right: true
        mistake: min-norm-lowers-df
        why: >-
          “Beyond $p = n$ the risk falls because the effective degrees of freedom fall” is flawed.
          Every exact fit has $n$ degrees of freedom. It is the small singular values that recover.
      - text: >-
          This shows that the bias–variance decomposition fails for large models.
        right: true
        mistake: decomposition-fails
        why: >-
          “This shows that the bias–variance decomposition fails for large models” is flawed. It is
          an identity. What fails is the belief that variance must grow with $p$.
