id: formula-gaussian-shift
kind: formula
title: The cost of a Gaussian shift
topic: shift
level: 3
symbols:
  mu: real
parts:
  - id: value
    kind: expression
    prompt: >-
      Training inputs are $N(0, 1)$, and deployment inputs are $N(\mu, 1)$. With exact importance
      weights and very many rows, what fraction of the rows is the effective sample size?
    quantity: fraction; ESS/n
    key: exp(-mu^2)
    hints:
      - The fraction is one over the mean squared weight.
    explanation: >-
      The weight is $e^{\mu x - \mu^2/2}$, and its square has mean $e^{\mu^2}$ under the training
      distribution.
    mistakes:
      - id: exponent-halved
        answer: exp(-mu^2/2)
        advice: The weight is squared before it is averaged.
      - id: ratio-inverted
        answer: exp(mu^2)
        advice: That is the mean squared weight. The fraction cannot exceed 1.
