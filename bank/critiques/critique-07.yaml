id: critique-07
kind: critique
title: 'Judge an answer: Ridge, lasso or elastic net?'
topic: lasso
level: 1
statement: |
  **Interviewer:** How do you choose among ridge, lasso and elastic net?

  **Candidate:** Ridge suits many small effects, and the lasso a few large ones. With more features
  than rows, ridge has no unique solution. Elastic net pulls strongly correlated features toward
  equal weights. If the lasso keeps only a few features, the truth must be sparse. The penalties
  ignore units, so there is no need to standardize.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Three sentences are flawed.
    options:
      - text: >-
          Ridge suits many small effects, and the lasso a few large ones.
        why: >-
          “Ridge suits many small effects, and the lasso a few large ones” is sound. Each penalty
          matches a belief about the weights.
      - text: >-
          With more features than rows, ridge has no unique solution.
        right: true
        mistake: ridge-needs-tall-data
        why: >-
          “With more features than rows, ridge has no unique solution” is flawed. Any $\lambda > 0$
          makes $X^\top X + \lambda I$ invertible.
      - text: >-
          Elastic net pulls strongly correlated features toward equal weights.
        why: >-
          “Elastic net pulls strongly correlated features toward equal weights” is sound. Its
          squared term prefers to share.
      - text: >-
          If the lasso keeps only a few features, the truth must be sparse.
        right: true
        mistake: short-list-proves-sparsity
        why: >-
          “If the lasso keeps only a few features, the truth must be sparse” is flawed. A large
          enough penalty gives a short list whatever the truth is.
      - text: >-
          The penalties ignore units, so there is no need to standardize.
        right: true
        mistake: penalties-ignore-scale
        why: >-
          “The penalties ignore units, so there is no need to standardize” is flawed. Rescaling a
          feature changes what its weight costs.
