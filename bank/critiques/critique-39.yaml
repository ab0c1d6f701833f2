id: critique-39
kind: critique
title: 'Judge an answer: Forecasting from a learning curve'
topic: learning-curves
level: 4
statement: |
  **Interviewer:** How would you predict the error with a hundred times more data?

  **Candidate:** I would train at sizes that grow by a constant factor. The error itself, floor
  included, lies on a straight line on log–log axes, so I extend that line. If a three-parameter
  curve fits my three runs
  exactly, that confirms the form. I would hold out my largest run, to test the forecast.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          I would train at sizes that grow by a constant factor.
        why: >-
          “I would train at sizes that grow by a constant factor” is sound. A power law is best seen
          on such a grid.
      - text: >-
          The error itself, floor included, lies on a straight line on log–log axes, so I extend
          that line.
        right: true
        mistake: floor-ignored
        why: >-
          “The error itself, floor included, lies on a straight line on log–log axes, so I extend
          that line” is flawed. The
          error has a floor. Only the part above it is straight on these axes.
      - text: >-
          If a three-parameter curve fits my three runs exactly, that confirms the form.
        right: true
        mistake: exact-fit-as-evidence
        why: >-
          “If a three-parameter curve fits my three runs exactly, that confirms the form” is flawed.
          Three parameters can fit three points whatever the truth is.
      - text: >-
          I would hold out my largest run, to test the forecast.
        why: >-
          “I would hold out my largest run, to test the forecast” is sound. It checks extrapolation,
          which is what the curve is for.
