id: rapid-44
kind: rapid
title: Folds on sorted rows
topic: libraries
level: 2
parts:
  - id: pick
    kind: choice
    prompt: >-
      The rows are sorted by the only feature, whose values are distinct. You run `cross_val_score`
      on a regressor with `cv=5`. Which folds lie outside the range of their training inputs?
    hints:
      - An integer `cv` makes consecutive blocks.
    options:
      - text: The first and the last
        right: true
        why: The three middle blocks have training rows on both sides, so they bridge a gap.
      - text: All five of the folds
        mistake: every-fold-extrapolates
        why: A middle block is a gap inside the training range.
      - text: None of the five folds
        mistake: integer-cv-shuffles
        title: Integer CV shuffles
        why: An integer `cv` does not shuffle. Pass `KFold(5, shuffle=True)` for that.
