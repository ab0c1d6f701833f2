id: rapid-11
kind: rapid
title: Counting a polynomial's freedom
topic: capacity
level: 1
inputs:
  degree: 3
draw:
  degree: pick([2, 4, 5, 7, 9])
parts:
  - id: value
    kind: number
    prompt: >-
      A polynomial of degree << degree >>, with its constant term, is fitted by least squares at 30
      distinct inputs. What do the 30 leverages add up to?
    quantity: trace; tr(H); df; d + 1; p
    unit: parameters; coefficients
    key: degree + 1
    exact: true
    hints:
      - The hat matrix is a projection. Onto how many dimensions?
    explanation: >-
      It projects onto << degree + 1 >> independent columns, and a projection's trace is its rank.
    mistakes:
      - id: intercept-forgotten
        answer: degree
        advice: The constant term uses a degree of freedom too.
      - id: residual-df
        answer: 29 - degree
        advice: That is what is left for the residuals.
