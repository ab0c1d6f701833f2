id: critique-25
kind: critique
title: 'Judge an answer: Noise on the inputs'
topic: regularizers
level: 2
statement: |
  **Interviewer:** Why does adding noise to the inputs regularize?

  **Candidate:** Noise punishes a model for being sensitive to its inputs. For linear regression,
  the expected loss gains a ridge penalty. The strength of that penalty is proportional to the
  noise's standard deviation. Adding the noise to the targets would have the same effect.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          Noise punishes a model for being sensitive to its inputs.
        why: >-
          “Noise punishes a model for being sensitive to its inputs” is sound. Large weights amplify
          it.
      - text: >-
          For linear regression, the expected loss gains a ridge penalty.
        why: >-
          “For linear regression, the expected loss gains a ridge penalty” is sound. Each row adds
          $s^2\|w\|^2$.
      - text: >-
          The strength of that penalty is proportional to the noise's standard deviation.
        right: true
        mistake: sd-for-variance
        title: SD in place of variance
        why: >-
          “The strength of that penalty is proportional to the noise's standard deviation” is
          flawed. A squared loss picks up the variance of the noise.
      - text: >-
          Adding the noise to the targets would have the same effect.
        right: true
        mistake: any-noise-is-ridge
        why: >-
          “Adding the noise to the targets would have the same effect” is flawed. Target noise does
          not pass through the weights, so it only adds a constant.
