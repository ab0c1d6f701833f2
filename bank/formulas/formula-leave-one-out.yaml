id: formula-leave-one-out
kind: formula
title: The leave-one-out shortcut
topic: cross-validation
level: 2
symbols:
  r: real
  h: probability
parts:
  - id: value
    kind: expression
    prompt: >-
      In a least-squares fit, one row has residual $r$ and leverage $h < 1$. What is the squared
      error on that row when it is left out of the fit?
    quantity: leave-one-out error; LOO; squared residual; e_LOO^2
    key: (r/(1 - h))^2
    hints:
      - The more a row pulls the fit toward itself, the more its residual understates the miss.
    explanation: >-
      The left-out residual is $r/(1 - h)$. Averaging its square over the rows gives the
      leave-one-out score from one fit.
    mistakes:
      - id: divisor-not-squared
        answer: r^2/(1 - h)
        advice: The correction applies to the residual, before squaring.
      - id: residual-not-squared
        answer: r/(1 - h)
        advice: That is the left-out residual. Its square is asked for.
      - id: multiplied-for-divided
        answer: r^2 (1 - h)^2
        advice: Leaving the row out should make the miss larger.
