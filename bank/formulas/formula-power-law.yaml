id: formula-power-law
kind: formula
title: Exponent of a learning curve
topic: learning-curves
level: 3
symbols:
  u: positive
  v: positive
parts:
  - id: value
    kind: expression
    prompt: >-
      Error follows $a + b\,n^{-\alpha}$, with $\alpha > 0$. It drops by $u$ from $n$ to $4n$ rows,
      and by a further $v$ from $4n$ to $16n$. What is $\alpha$?
    quantity: alpha; exponent
    key: log(u/v)/log(4) if u > v
    hints:
      - The floor cancels in each drop, and the scale cancels in their ratio.
    explanation: The ratio of the drops is $u/v = 4^\alpha$.
    mistakes:
      - id: wrong-base
        answer: log(u/v)/log(2)
        advice: The sizes grow by a factor of four at each step.
      - id: ratio-inverted
        answer: log(v/u)/log(4)
        advice: The first drop is the larger, and the exponent is positive.
      - id: base-omitted
        answer: log(u/v)
        advice: The base of the logarithm must match the growth in rows.
