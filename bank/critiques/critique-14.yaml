id: critique-14
kind: critique
title: 'Judge an answer: Bias and variance of a line, by hand'
topic: bias-variance
level: 2
statement: |
  **Interviewer:** A line is fitted by least squares to a noisy sine wave. How would you work out
  its expected squared error at one input?

  **Candidate:** The average fitted line is the line fitted to the noise-free values. Least squares
  is unbiased, so the bias term is zero here. The prediction's variance grows with the distance from
  the mean input. For a new target, I add the noise variance at the end.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - One sentence is flawed.
    options:
      - text: >-
          The average fitted line is the line fitted to the noise-free values.
        why: >-
          “The average fitted line is the line fitted to the noise-free values” is sound. Least
          squares is linear in the targets.
      - text: >-
          Least squares is unbiased, so the bias term is zero here.
        right: true
        mistake: least-squares-always-unbiased
        why: >-
          “Least squares is unbiased, so the bias term is zero here” is flawed. It is unbiased only
          if the truth is in the family, and a sine wave is not a line.
      - text: >-
          The prediction's variance grows with the distance from the mean input.
        why: >-
          “The prediction's variance grows with the distance from the mean input” is sound. Error in
          the slope counts for more far from the centre.
      - text: >-
          For a new target, I add the noise variance at the end.
        why: >-
          “For a new target, I add the noise variance at the end” is sound. The new target brings
          noise of its own.
