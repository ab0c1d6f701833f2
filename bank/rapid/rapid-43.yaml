id: rapid-43
kind: rapid
title: From lambda to C
topic: libraries
level: 3
inputs:
  lam: 5
draw:
  lam: pick([0.25, 2, 5, 10])
parts:
  - id: value
    kind: number
    prompt: >-
      You want to minimize the summed log loss plus $<< lam >>\|w\|^2$. What `C` does scikit-learn's
      L2-penalized `LogisticRegression` need?
    quantity: C; 1/(2 lambda)
    key: 1 / (2 * lam)
    hints:
      - It minimizes $C$ times the summed log loss, plus half the squared norm.
    explanation: >-
      Dividing its objective by $C$ leaves a penalty of $\|w\|^2/(2C)$, so $C = 1/(2\lambda)$.
    mistakes:
      - id: half-forgotten
        answer: 1 / lam
        advice: That suits a penalty written with a factor of one half.
      - id: c-as-strength
        title: C is taken for the penalty's strength
        answer: lam
        advice: '`C` multiplies the loss, so a larger value means a weaker penalty.'
