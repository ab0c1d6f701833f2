id: concept-08
kind: concept
title: Mixup
topic: regularizers
level: 2
statement: >-
  Mixup trains on blends of two rows. With a weight $t$ between 0 and 1, the input is $t
  x_1 + (1 - t) x_2$.
inputs:
  t: 0.7
  guess: 0.9
draw:
  t: pick([0.6, 0.7, 0.75])
  guess: pick([0.8, 0.9, 0.95])
parts:
  - id: target
    kind: number
    prompt: >-
      The weight is $t = << t >>$. Row 1 has the class cat, and row 2 the class dog. A model
      gives the mixed row probability << guess >> of being a cat, and the rest to dog. What
      is its cross-entropy loss, with natural logarithms?
    quantity: cross-entropy loss; L
    unit: nats
    key: -t * log(guess) - (1 - t) * log(1 - guess)
    hints:
      - 'The target is a mixture too: a share $t$ of cat, and the rest dog.'
    explanation: >-
      The loss is $-t\ln p - (1 - t)\ln(1 - p)$. It is least at $p = t$, so confidence between
      two classes is punished.
    mistakes:
      - id: label-not-mixed
        answer: -log(guess)
        advice: Mixup blends the labels as well as the inputs.
      - id: shares-swapped
        answer: -(1 - t) * log(guess) - t * log(1 - guess)
        advice: Row 1 has the share $t$, in the label as in the input.
  - id: assumes
    kind: choice
    prompt: What does mixup encourage?
    hints:
      - What target is given to each point on the line between two rows?
    options:
      - text: Predictions that change linearly between training rows
        right: true
        why: >-
          That is a kind of smoothness, and it is bias where the truth does not behave so.
      - text: Predictions that stay the same when a row is transformed
        mistake: mixup-as-invariance
        why: That describes flips and crops, which keep the label. Mixup changes it.
      - text: Predictions that depend on only a few of the features
        mistake: mixup-as-selection
        why: Nothing in it pushes a weight to zero.
