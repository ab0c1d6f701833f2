id: concept-20
kind: concept
title: Correcting for label shift
topic: shift
level: 3
inputs:
  rate: 0.1
  chance: 0.8
draw:
  rate: pick([0.05, 0.1, 0.2])
  chance: pick([0.6, 0.8, 0.9])
parts:
  - id: corrected
    kind: number
    prompt: >-
      A calibrated classifier was trained with equal numbers of the two classes. In use,
      << 100 * rate >>% of rows are positive, and each class looks the same as before. It
      gives a row probability << chance >> of being positive. What is the corrected probability,
      from 0 to 1?
    quantity: corrected probability; P; p
    key: chance * rate / (chance * rate + (1 - chance) * (1 - rate))
    hints:
      - Multiply the odds by the new prior odds over the old prior odds.
    explanation: >-
      The odds << sig(chance / (1 - chance), 3) >> are multiplied by << rate >>/<< 1 - rate
      >>, and turned back into a probability.
    mistakes:
      - id: shift-ignored
        answer: chance
        advice: That probability assumed that half the rows are positive.
      - id: not-renormalized
        answer: chance * rate / 0.5
        advice: The negative class must be reweighted too, so that the two add up to 1.
