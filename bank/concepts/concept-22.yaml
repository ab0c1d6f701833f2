id: concept-22
kind: concept
title: Dividing a compute budget
topic: big-picture
level: 3
inputs:
  size: 7
  times: 100
draw:
  size: pick([2, 7, 10])
  times: pick([4, 16, 25, 100])
parts:
  - id: tokens
    kind: number
    prompt: >-
      A language model's loss is $E + A/N^\alpha + B/D^\alpha$, for $N$ parameters and $D$
      training tokens. Compute is proportional to $ND$. A model with << size >> billion
      parameters is the best for today's budget. How many billion parameters are best for
      << times >> times the compute?
    quantity: N; model size
    unit: parameters
    key: size * sqrt(times)
    hints:
      - >-
        At the best split, the two falling terms are equal. So $N$ and $D$ grow by the same
        factor.
    explanation: >-
      Both grow by $\sqrt{<< times >>}$, so the number of tokens for each parameter stays
      the same.
    mistakes:
      - id: all-to-parameters
        answer: size * times
        advice: >-
          The tokens would then stay fixed, and their term would dominate the loss.
      - id: all-to-tokens
        answer: size
        advice: The parameters' term would then dominate the loss.
