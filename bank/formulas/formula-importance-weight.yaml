id: formula-importance-weight
kind: formula
title: The importance weight
topic: shift
level: 1
symbols:
  a: positive
  b: positive
parts:
  - id: value
    kind: expression
    prompt: >-
      Under covariate shift, an input has density $a$ in training and $b$ in deployment. Which
      weight on its loss makes the training average unbiased for the deployment risk of a fixed
      model?
    quantity: importance weight; w; p_test/p_train
    key: b/a
    hints:
      - Inputs that training under-represents need more say.
    explanation: >-
      Multiplying the training density by this ratio turns it into the deployment density.
    mistakes:
      - id: ratio-inverted
        answer: a/b
        advice: That gives more weight to what training already has too much of.
      - id: probability-as-weight
        answer: b/(a + b)
        advice: >-
          That is the chance that the input is from deployment, when the two sources are mixed
          equally.
