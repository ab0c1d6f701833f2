id: formula-minimum-norm
kind: formula
title: The minimum-norm weights
topic: double-descent
level: 2
symbols:
  X: matrix n p
  y: vector n
parts:
  - id: value
    kind: expression
    prompt: >-
      $X$ has more columns than rows, and full row rank. Which solution of $Xw = y$ has the smallest
      Euclidean norm? Write it with transposes and an ordinary inverse.
    quantity: w_hat; w_min; minimum-norm weights
    key: X'(X X')^-1 y
    hints:
      - The smallest solution is a combination of the rows of $X$.
    explanation: >-
      Put $w = X^\top a$ and solve $XX^\top a = y$. Any other solution adds a part orthogonal to the
      rows, which only lengthens it.
    mistakes:
      - id: tall-formula
        answer: (X'X)^-1 X'y
        advice: With more columns than rows, that matrix has no inverse.
      - id: dual-weights
        answer: (X X')^-1 y
        advice: That has one entry for each row. Map it back to the features.
