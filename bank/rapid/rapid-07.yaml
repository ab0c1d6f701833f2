id: rapid-07
kind: rapid
title: Adding up the error
topic: bias-variance
level: 1
inputs:
  bias: 0.3
  spread: 0.2
  noise: 0.5
draw:
  bias: pick([0.2, 0.3, 0.4, 0.5])
  spread: pick([0.1, 0.2, 0.6])
  noise: pick([0.3, 0.5, 0.7])
parts:
  - id: value
    kind: number
    prompt: >-
      A prediction has bias << bias >> and standard deviation << spread >>. A new target has
      independent noise of standard deviation << noise >>. What is the expected squared error?
    quantity: error; bias^2 + variance + noise; bias^2 + variance + sigma^2
    key: bias**2 + spread**2 + noise**2
    hints:
      - All three terms must be in squared units.
    explanation: Square each of the three, and add.
    mistakes:
      - id: nothing-squared
        answer: bias + spread + noise
        advice: These are in the target's units, and the error is in squared units.
      - id: noise-omitted
        answer: bias**2 + spread**2
        advice: The new target's own noise counts too.
      - id: bias-not-squared
        answer: bias + spread**2 + noise**2
        advice: The bias enters as a square.
