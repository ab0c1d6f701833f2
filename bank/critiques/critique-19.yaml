id: critique-19
kind: critique
title: 'Judge an answer: Why the lasso gives exact zeros'
topic: lasso
level: 2
statement: |
  **Interviewer:** Why does the lasso set weights exactly to zero?

  **Candidate:** The L1 penalty keeps its slope right up to zero, and ridge's slope fades away. A
  weight is zero only if its feature is orthogonal to the residual. The weights that survive keep
  their least-squares values. A zero weight shows that the feature is unrelated to the target. A
  large enough penalty sets all the weights to zero.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Three sentences are flawed.
    options:
      - text: >-
          The L1 penalty keeps its slope right up to zero, and ridge's slope fades away.
        why: >-
          “The L1 penalty keeps its slope right up to zero, and ridge's slope fades away” is sound.
          So a lasso weight must earn its place.
      - text: >-
          A weight is zero only if its feature is orthogonal to the residual.
        right: true
        mistake: inactive-means-orthogonal
        why: >-
          “A weight is zero only if its feature is orthogonal to the residual” is flawed. It is
          enough that $|x_j^\top r| \le \lambda/2$.
      - text: >-
          The weights that survive keep their least-squares values.
        right: true
        mistake: survivors-not-shrunk
        why: >-
          “The weights that survive keep their least-squares values” is flawed. They are shrunk too.
      - text: >-
          A zero weight shows that the feature is unrelated to the target.
        right: true
        mistake: zero-means-irrelevant
        why: >-
          “A zero weight shows that the feature is unrelated to the target” is flawed. A correlated
          feature may have taken its place.
      - text: >-
          A large enough penalty sets all the weights to zero.
        why: >-
          “A large enough penalty sets all the weights to zero” is sound. That happens from $\lambda
          = 2\|X^\top y\|_\infty$.
