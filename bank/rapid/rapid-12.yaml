id: rapid-12
kind: rapid
title: AIC against BIC
topic: capacity
level: 2
inputs:
  n: 100
draw:
  n: pick([20, 50, 200, 1000])
parts:
  - id: value
    kind: number
    prompt: With << n >> rows, BIC's charge for each parameter is how many times AIC's?
    quantity: ratio; BIC/AIC; ln(n)/2
    unit: times
    key: log(n) / 2
    hints:
      - One charge is a constant, and the other is a natural logarithm.
    explanation: BIC charges $\ln n$ and AIC charges 2, so BIC is the stricter from 8 rows up.
    mistakes:
      - id: aic-charge-one
        title: AIC charges one a parameter
        answer: log(n)
        advice: That is BIC's charge. AIC's is not 1 on the same scale.
      - id: base-ten
        answer: log10(n) / 2
        advice: The logarithm is natural.
