id: critique-13
kind: critique
title: 'Judge an answer: Why the cross terms vanish'
topic: bias-variance
level: 2
statement: |
  **Interviewer:** Derive the bias–variance decomposition. Why do the cross terms vanish?

  **Candidate:** I add and subtract the mean prediction, and expand the square. The products with
  the new noise vanish because that noise is Gaussian. The last product vanishes because the fit is
  unbiased. On a training row, one of the products would not vanish.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          I add and subtract the mean prediction, and expand the square.
        why: >-
          “I add and subtract the mean prediction, and expand the square” is sound. That gives three
          squares and three products.
      - text: >-
          The products with the new noise vanish because that noise is Gaussian.
        right: true
        mistake: needs-gaussian-noise
        title: Needs Gaussian noise
        why: >-
          “The products with the new noise vanish because that noise is Gaussian” is flawed. It
          needs only mean zero and independence from the training set.
      - text: >-
          The last product vanishes because the fit is unbiased.
        right: true
        mistake: needs-unbiased-fit
        why: >-
          “The last product vanishes because the fit is unbiased” is flawed. It is a constant times
          a quantity with mean zero. The fit may be biased.
      - text: >-
          On a training row, one of the products would not vanish.
        why: >-
          “On a training row, one of the products would not vanish” is sound. That row's noise is
          correlated with the fit.
