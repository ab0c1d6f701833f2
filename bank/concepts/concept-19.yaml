id: concept-19
kind: concept
title: Label smoothing
topic: regularizers
level: 3
inputs:
  eps: 0.1
draw:
  eps: pick([0.01, 0.02, 0.05, 0.1, 0.2])
parts:
  - id: gap
    kind: number
    prompt: >-
      There are two classes. Label smoothing gives the observed class the target << 1 -
      eps >>, and the other class << eps >>. The model can fit each row freely. Which difference
      between the two logits minimizes a row's cross-entropy?
    quantity: logit difference; gap; margin; z
    unit: logits; nats
    key: log((1 - eps) / eps)
    hints:
      - >-
        Cross-entropy is least when the predicted probabilities equal the targets.
    explanation: >-
      The logit difference is the log of the odds, $\ln(<< 1 - eps >>/<< eps >>)$. With
      targets 1 and 0, it would grow without limit.
    mistakes:
      - id: odds-not-logged
        answer: (1 - eps) / eps
        advice: That is the odds. A logit is their logarithm.
      - id: probability-for-logit
        answer: 1 - eps
        advice: That is the predicted probability.
