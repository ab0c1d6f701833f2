id: concept-06
kind: concept
title: Epoch-wise double descent
topic: double-descent
level: 3
parts:
  - id: shape
    kind: choice
    prompt: >-
      A large network is trained on data with some wrong labels. Its test error shows epoch-wise
      double descent. What does the curve do as training goes on?
    hints:
      - >-
        Training time plays the part that model size plays in ordinary double descent.
    options:
      - text: It falls, rises and then falls again.
        right: true
        why: The rise comes while the network is forced to fit the wrong labels.
      - text: It falls, and then rises for good.
        mistake: classical-curve-only
        why: That is the classical curve, with one descent.
      - text: It stays flat, and then drops suddenly.
        mistake: grokking-confused
        why: A late drop after a long plateau describes grokking.
  - id: patience
    kind: choice
    prompt: What does this mean for early stopping with a short patience?
    hints:
      - At which point of the curve does the rule fire?
    options:
      - text: It stops in the first dip, which may or may not be the lower one.
        right: true
        why: To find out, train for longer once, and keep the best checkpoint.
      - text: It stops in the second dip, which is the lower one of the two.
        mistake: patience-sees-ahead
        why: The rule fires during the rise, and never sees what follows.
      - text: It stops at the peak, and so returns the worst of the weights.
        mistake: last-weights-kept
        why: It restores the best checkpoint so far.
