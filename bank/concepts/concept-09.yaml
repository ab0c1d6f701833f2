id: concept-09
kind: concept
title: The relaxed and the adaptive lasso
topic: lasso
level: 3
statement: >-
  Two features are orthonormal, with least-squares weights << big >> and << small >>. The
  lasso minimizes $\|y - Xw\|^2 + \lambda\|w\|_1$, with $\lambda = 2$.
inputs:
  big: 4
  small: 0.5
draw:
  big: pick([3, 4, 5, 8])
  small: pick([0.4, 0.5, 0.8])
parts:
  - id: relaxed
    kind: number
    prompt: >-
      The fully relaxed lasso uses the lasso only to select features, and refits those with
      no penalty. Give its two weights, in the same order.
    quantity: weights; w
    labels:
      - w_1; w1; first
      - w_2; w2; second
    key: '[big, 0]'
    hints:
      - >-
        Which weights survive a threshold of $\lambda/2$? What does least squares give for
        them?
    explanation: >-
      The lasso gives << big - 1 >> and 0. The refit undoes the shrinkage of the survivor,
      and the other stays out.
    mistakes:
      - id: still-shrunk
        answer: '[big - 1, 0]'
        advice: That is the plain lasso. The refit has no penalty.
      - id: dropped-feature-refitted
        answer: '[big, small]'
        advice: Only the selected features are refitted.
  - id: adaptive
    kind: number
    prompt: >-
      The adaptive lasso charges $\lambda\sum_j |w_j|/|z_j|$ instead, where $z_j$ is the
      least-squares weight. What is its first weight?
    quantity: first weight; w_1; w1; w
    key: big - 1 / big
    hints:
      - This is a lasso in which feature $j$ has the penalty $\lambda/|z_j|$.
    explanation: >-
      The threshold is $\lambda/(2|z_1|) = 1/<< big >>$. Large weights are shrunk less,
      and small ones are removed sooner.
    mistakes:
      - id: plain-threshold
        answer: big - 1
        advice: This feature's penalty is divided by its least-squares weight.
      - id: threshold-not-halved
        answer: big - 2 / big
        advice: With no half in the loss, the threshold is half of the penalty.
