id: concept-07
kind: concept
title: Grokking
topic: big-picture
level: 3
parts:
  - id: what
    kind: choice
    prompt: >-
      A small network learns addition modulo a prime. Which history is called grokking?
    hints:
      - The two accuracies rise at very different times.
    options:
      - text: >-
          Training accuracy reaches 100% early, and validation accuracy jumps from chance
          much later.
        right: true
        why: The network first memorizes, and finds the general rule long afterwards.
      - text: >-
          Both accuracies stay at chance for a long time, and then they jump to 100% together.
        mistake: plateau-as-grokking
        why: >-
          That is slow optimization. In grokking, the training rows are fitted long before.
      - text: >-
          Both accuracies rise together, and validation accuracy then sinks back toward
          chance.
        mistake: overfitting-as-grokking
        why: That is ordinary overfitting.
  - id: why
    kind: choice
    prompt: >-
      The training rows are already fitted. Which ingredient has been found to make the jump come
      sooner?
    hints:
      - What can still move the weights when the loss is nearly zero?
    options:
      - text: Weight decay, which prefers an exact fit with smaller weights
        right: true
        why: The general rule needs smaller weights than memorizing does.
      - text: A smaller training set, which is quicker for it to fit
        mistake: less-data-groks-sooner
        why: With fewer rows the jump comes later, or never.
      - text: Early stopping, which ends the run before it can overfit
        mistake: stopping-finds-the-rule
        why: It would end the run on the plateau, before the jump.
