id: concept-15
kind: concept
title: Target encoding
topic: shift
level: 2
statement: Target encoding replaces a category by the mean target of its rows.
inputs:
  count: 2
  own: 0.8
  overall: 0.2
  m: 10
draw:
  count: pick([2, 3, 5])
  own: pick([0.6, 0.8, 1])
  overall: pick([0.1, 0.2])
  m: pick([10, 20])
parts:
  - id: leak
    kind: choice
    prompt: >-
      Each customer id occurs once. You encode it from all the rows, with no smoothing,
      and then cross-validate. What do you see?
    hints:
      - What is the mean target of a category with one row?
    options:
      - text: A nearly perfect score, which will not hold for new customers
        right: true
        why: The encoded feature is the row's own target.
      - text: A score near the baseline, since an id carries no information
        mistake: encoding-is-harmless
        why: The id carries none, but its encoding is a copy of the target.
      - text: A poor score, since the held-out ids are unknown to the model
        mistake: folds-undo-the-leak
        why: They were encoded before the split, from their own targets.
  - id: smoothed
    kind: number
    prompt: >-
      A city has << count >> training rows, with mean target << own >>. The mean over all
      training rows is << overall >>. Smoothing acts as if the city had << m >> more rows,
      at the overall mean. What is its encoding?
    quantity: encoding; smoothed mean
    key: (count * own + m * overall) / (count + m)
    hints:
      - Take the mean over the real rows and the imagined ones.
    explanation: >-
      It is a weighted mean, so a rare city is pulled far toward the overall mean. Training
      rows should also be encoded from other folds, so that no row sees its own target.
    mistakes:
      - id: not-smoothed
        answer: own
        advice: With so few rows, that is mostly noise.
      - id: weights-swapped
        answer: (m * own + count * overall) / (count + m)
        advice: The city's own mean gets the weight of its own rows.
