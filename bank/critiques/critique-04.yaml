id: critique-04
kind: critique
title: 'Judge an answer: Why polynomials go wild at the edges'
topic: overfitting
level: 1
statement: |
  **Interviewer:** Why does a high-degree polynomial, fitted at evenly spaced inputs, swing near the
  ends?

  **Candidate:** Near an end, the curve is held in place from one side only. The swings come from
  noise, so with exact targets they would vanish. Switching from raw powers to orthogonal
  polynomials would calm them. A penalty or a lower degree would calm them.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          Near an end, the curve is held in place from one side only.
        why: >-
          “Near an end, the curve is held in place from one side only” is sound. That is why edge
          points have high leverage.
      - text: >-
          The swings come from noise, so with exact targets they would vanish.
        right: true
        mistake: edge-swings-are-only-variance
        why: >-
          “The swings come from noise, so with exact targets they would vanish” is flawed. At evenly
          spaced inputs, a high degree can swing with no noise at all. That is Runge's phenomenon.
      - text: >-
          Switching from raw powers to orthogonal polynomials would calm them.
        right: true
        mistake: basis-changes-fit
        why: >-
          “Switching from raw powers to orthogonal polynomials would calm them” is flawed. Both
          bases span the same curves, so least squares returns the same fit.
      - text: >-
          A penalty or a lower degree would calm them.
        why: >-
          “A penalty or a lower degree would calm them” is sound. Either one changes the fit, and
          not only its basis.
