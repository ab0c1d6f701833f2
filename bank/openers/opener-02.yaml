id: opener-02
kind: opener
title: What is overfitting?
topic: overfitting
level: 1
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: What is overfitting? How do you detect it, and how do you prevent it?
    hints:
      - What does the model learn that will not be there in new data?
      - Remedies either add information or take away freedom.
    model:
      answer: >-
        Overfitting is fitting the noise in the training rows as well as the signal. The
        model then does well on those rows and worse on new ones.
      why: >-
        I detect it on held-out rows: as the model gets more flexible, training error keeps
        falling while validation error rises. I prevent it with more rows, a simpler model,
        a penalty, early stopping or averaging.
      number: >-
        A polynomial of degree 9 passes through any 10 points with distinct inputs, even
        if they are pure noise.
      catch: >-
        Some gap is normal. Choose the model with the lowest validation error, and not the
        one with the smallest gap.
    rubric:
      - >-
        Says that the model fits noise, or patterns that belong only to this sample.
      - Detects it by comparing training error with error on held-out rows.
      - >-
        Gives at least two remedies, such as more data, regularization or a simpler model.
  - id: pick
    kind: choice
    prompt: >-
      Training and validation errors are 0.30 and 0.31 for model P, 0.12 and 0.20 for model Q, and
      0.01 and 0.35 for model R. The validation set is large. Which model do you
      keep?
    hints:
      - Which number estimates the error in use?
    options:
      - text: Model Q, as it has the lowest validation error
        right: true
        why: That is the estimate of its error on new rows, whatever its gap.
      - text: Model P, as its two errors are closest together
        mistake: smallest-gap-wins
        why: A small gap can come from underfitting. P is worse on new rows.
      - text: Model R, as it has the lowest training error
        mistake: tuned-on-training-error
        why: R has fitted the noise, and is the worst on new rows.
follow_up:
  prompt: And underfitting?
  answer: >-
    The model is too stiff to capture the signal, so its error is high even on the training
    rows.
