id: concept-18
kind: concept
title: How boosting overfits
topic: regularizers
level: 2
inputs:
  rate: 0.1
  rounds: 20
draw:
  rate: pick([0.02, 0.05, 0.1])
  rounds: pick([15, 20, 30])
parts:
  - id: left
    kind: number
    prompt: >-
      In boosting for squared loss, each round fits the residuals, and adds << rate >> times
      that fit to the model. Suppose that each round's tree fits one noisy row's residual
      exactly. What fraction of that residual is left after << rounds >> rounds?
    quantity: fraction left; remaining; left
    key: (1 - rate)**rounds
    hints:
      - Each round removes the same share of what is left.
    explanation: >-
      It is $<< 1 - rate >>^{<< rounds >>}$. A small rate slows the fitting of noise, and
      enough rounds still finish it.
    mistakes:
      - id: decay-not-compounded
        answer: 1 - rate * rounds
        advice: >-
          Each round removes a share of what is left, and not of the starting value.
      - id: fitted-share-given
        answer: 1 - (1 - rate)**rounds
        advice: That is the share that has been fitted.
  - id: halve
    kind: choice
    prompt: >-
      Validation error was lowest after 400 rounds. You halve the learning rate. Where do
      you expect the new minimum?
    hints:
      - What matters most is how far the model has moved in all.
    options:
      - text: Near 800 rounds
        right: true
        why: The progress depends roughly on the rate times the number of rounds.
      - text: Near 400 rounds
        mistake: rate-and-rounds-independent
        why: >-
          Each round now moves half as far, so the model would still underfit there.
      - text: Near 200 rounds
        mistake: smaller-rate-overfits-sooner
        why: Smaller steps take longer to reach the noise.
