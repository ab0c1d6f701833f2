id: critique-11
kind: critique
title: 'Judge an answer: Early stopping'
topic: regularizers
level: 1
statement: |
  **Interviewer:** How does early stopping work, and why does it regularize?

  **Candidate:** I stop when the training loss has not improved for a few epochs. I then keep the
  weights from the last epoch. Descent fits the strong directions first, and the weak, noisy ones
  last. For least squares, stopping sooner is like a larger ridge penalty.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          I stop when the training loss has not improved for a few epochs.
        right: true
        mistake: watches-training-loss
        why: >-
          “I stop when the training loss has not improved for a few epochs” is flawed. Watch the
          validation loss. The training loss keeps falling while the model overfits.
      - text: >-
          I then keep the weights from the last epoch.
        right: true
        mistake: last-weights-kept
        why: >-
          “I then keep the weights from the last epoch” is flawed. By then they are past their best.
          Restore the best checkpoint.
      - text: >-
          Descent fits the strong directions first, and the weak, noisy ones last.
        why: >-
          “Descent fits the strong directions first, and the weak, noisy ones last” is sound. That
          is why stopping acts like a penalty.
      - text: >-
          For least squares, stopping sooner is like a larger ridge penalty.
        why: >-
          “For least squares, stopping sooner is like a larger ridge penalty” is sound. Roughly,
          $\lambda = 1/(\eta t)$.
