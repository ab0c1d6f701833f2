id: rapid-26
kind: rapid
title: One left-out residual
topic: cross-validation
level: 2
inputs:
  residual: 0.6
  leverage: 0.25
draw:
  residual: pick([0.3, 0.6, 0.9, 1.2])
  leverage: pick([0.2, 0.25, 0.4, 0.7])
parts:
  - id: value
    kind: number
    prompt: >-
      In a least-squares fit, a row has residual << residual >> and leverage << leverage >>. What is
      its residual when it is left out of the fit?
    quantity: leave-one-out residual; LOO; left-out residual; e_LOO; r_LOO; r/(1 - h); e/(1 - h)
    key: residual / (1 - leverage)
    hints:
      - The row pulled the fit toward itself, so leaving it out makes the miss larger.
    explanation: 'Divide by one minus the leverage: << residual >>/<< 1 - leverage >>.'
    mistakes:
      - id: multiplied-for-divided
        answer: residual * (1 - leverage)
        advice: Without the row's own pull, the miss should grow.
      - id: divisor-squared
        answer: residual / (1 - leverage)**2
        advice: The square belongs to the squared error, not to the residual.
      - id: divided-by-leverage
        answer: residual / leverage
        advice: A row with no leverage should keep the same residual.
