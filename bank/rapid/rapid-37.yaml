id: rapid-37
kind: rapid
title: Weights from a classifier
topic: shift
level: 3
inputs:
  chance: 0.75
  train: 2000
  target: 1000
draw:
  chance: pick([0.2, 0.6, 0.75, 0.8])
  train: pick([2000, 3000, 4000])
  target: pick([500, 1000])
parts:
  - id: value
    kind: number
    prompt: >-
      A calibrated classifier is fitted to tell << target >> deployment rows from << train >>
      training rows. It gives an input probability << chance >> of being from deployment. What is
      the weight $p_{\text{test}}(x)/p_{\text{train}}(x)$ there?
    quantity: weight; w; density ratio; p_test/p_train; p_test(x)/p_train(x)
    key: chance / (1 - chance) * train / target
    hints:
      - The classifier's odds are the density ratio times the ratio of the two sample sizes.
    explanation: >-
      The odds are << chance / (1 - chance) >>. Multiply by << train >>/<< target >> to undo the
      unequal sizes.
    mistakes:
      - id: sizes-ignored
        answer: chance / (1 - chance)
        advice: The odds also reflect how many rows of each kind the classifier saw.
      - id: sizes-inverted
        answer: chance / (1 - chance) * target / train
        advice: The scarcity of deployment rows lowered the odds, so the correction must raise them.
      - id: probability-as-weight
        answer: chance
        advice: A density ratio comes from the odds, and can exceed 1.
