id: formula-best-penalty
kind: formula
title: Recalling the best penalty for one direction
topic: ridge
level: 2
symbols:
  sigma: positive
  theta: positive
  d: positive
parts:
  - id: value
    kind: expression
    prompt: >-
      A single feature has $x^\top x = d^2$ and true weight $\theta$. The noise variance is
      $\sigma^2$. Which $\lambda$ in $\|y - xw\|^2 + \lambda w^2$ minimizes the expected squared
      error of the weight? You may not need every symbol.
    quantity: lambda; penalty
    key: sigma^2/theta^2
    hints:
      - More noise calls for more shrinkage, and more signal for less.
    explanation: >-
      The error is $(\lambda^2\theta^2 + \sigma^2 d^2)/(d^2 + \lambda)^2$. Its derivative vanishes
      at $\lambda\theta^2 = \sigma^2$, whatever $d$ is.
    mistakes:
      - id: ratio-inverted
        answer: theta^2/sigma^2
        advice: A stronger signal should get a weaker penalty.
      - id: sds-for-variances
        title: SDs in place of variances
        answer: sigma/theta
        advice: The penalty compares squared quantities.
      - id: relative-penalty
        answer: sigma^2/(d^2 theta^2)
        advice: That is the penalty relative to the feature's sum of squares.
