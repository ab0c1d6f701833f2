id: critique-30
kind: critique
title: 'Judge an answer: Losing to the mean'
topic: ridge
level: 3
statement: |
  **Interviewer:** With 100 rows and 80 features, a correct linear model predicts worse than the
  mean. How?

  **Candidate:** With 80 features and 100 rows, the coefficients are very noisy. The training error
  would have warned me, since it would be high too. By Gauss–Markov, no linear estimator can do
  better than least squares. The mean is badly biased, but it hardly varies.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          With 80 features and 100 rows, the coefficients are very noisy.
        why: >-
          “With 80 features and 100 rows, the coefficients are very noisy” is sound. Some directions
          are barely covered by the sample.
      - text: >-
          The training error would have warned me, since it would be high too.
        right: true
        mistake: training-mirrors-test
        why: >-
          “The training error would have warned me, since it would be high too” is flawed. It is
          about a fifth of the noise variance, so the fit looks superb.
      - text: >-
          By Gauss–Markov, no linear estimator can do better than least squares.
        right: true
        mistake: theorem-covers-biased
        why: >-
          “By Gauss–Markov, no linear estimator can do better than least squares” is flawed. The
          theorem ranks only unbiased ones. Ridge is linear, and can do far better.
      - text: >-
          The mean is badly biased, but it hardly varies.
        why: >-
          “The mean is badly biased, but it hardly varies” is sound. Test error counts both.
