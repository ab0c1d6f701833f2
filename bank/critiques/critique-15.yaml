id: critique-15
kind: critique
title: 'Judge an answer: Test error at old inputs and at new ones'
topic: overfitting
level: 2
statement: |
  **Interviewer:** Least squares should have test error $\sigma^2(1 + p/n)$. Why is it higher in my
  simulation?

  **Candidate:** The formula keeps the training inputs, and redraws only the noise. New inputs also
  fall in directions that the sample covered badly. The same-input and new-input errors come
  together as $p$ gets close
  to $n$. Cross-validation estimates the same-input error.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          The formula keeps the training inputs, and redraws only the noise.
        why: >-
          “The formula keeps the training inputs, and redraws only the noise” is sound. It is the
          same-input error.
      - text: >-
          New inputs also fall in directions that the sample covered badly.
        why: >-
          “New inputs also fall in directions that the sample covered badly” is sound. The fit is
          least certain there, so the error is larger.
      - text: >-
          The same-input and new-input errors come together as $p$ gets close to $n$.
        right: true
        mistake: errors-meet-near-threshold
        why: >-
          “The same-input and new-input errors come together as $p$ gets close to $n$” is flawed.
          They agree when $n$ is
          much larger than $p$. Near $p = n$, only the new-input error explodes.
      - text: >-
          Cross-validation estimates the same-input error.
        right: true
        mistake: cv-targets-same-inputs
        title: CV targets same inputs
        why: >-
          “Cross-validation estimates the same-input error” is flawed. It predicts rows whose inputs
          the fit has not seen.
