id: concept-13
kind: concept
title: Stratified folds
topic: cross-validation
level: 2
inputs:
  rare: 10
  folds: 5
draw:
  rare: pick([8, 10, 12, 15])
  folds: pick([5, 10])
parts:
  - id: empty
    kind: number
    prompt: >-
      There are << rare >> positive rows. Suppose that each row goes to one of << folds
      >> folds independently at random. What is the probability (from 0 to 1) that the first
      fold gets no positive row?
    quantity: probability; P
    key: (1 - 1 / folds)**rare
    hints:
      - Each positive row must go to another fold.
    explanation: >-
      It is $(1 - 1/<< folds >>)^{<< rare >>}$. Recall and AUC are undefined on such a fold.
      Stratifying deals each class out evenly.
    mistakes:
      - id: complement-given
        answer: 1 - (1 - 1 / folds)**rare
        advice: That is the chance that it gets at least one.
      - id: one-row-only
        answer: 1 - 1 / folds
        advice: All the positive rows must miss it.
  - id: limit
    kind: choice
    prompt: >-
      Each patient has many rows. You stratify the folds by class. Which problem remains?
    hints:
      - What does stratifying control, and what does it ignore?
    options:
      - text: One patient's rows can lie on both sides of a split.
        right: true
        why: >-
          Stratifying looks at the labels alone. Use folds that keep groups whole as well.
      - text: The class shares can differ widely between the folds.
        mistake: stratifying-misread
        why: That is the problem that stratifying removes.
      - text: The rare class is now too common in the held-out folds.
        mistake: stratifying-as-balancing
        why: Each fold keeps the class shares of the whole data set.
