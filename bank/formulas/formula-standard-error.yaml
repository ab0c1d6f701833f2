id: formula-standard-error
kind: formula
title: Standard error of a test score
topic: risk
level: 1
symbols:
  s: positive
  n: integer
parts:
  - id: value
    kind: expression
    prompt: >-
      The losses on $n$ independent test rows have standard deviation $s$. What is the standard
      error of their mean?
    quantity: standard error; SE; SEM
    key: s/sqrt(n)
    hints:
      - Variances of independent terms add.
    explanation: The mean has variance $s^2/n$. Four times the rows halve the standard error.
    mistakes:
      - id: divided-by-n
        answer: s/n
        advice: It is the variance that falls in proportion to the number of rows.
      - id: variance-for-se
        title: Variance in place of SE
        answer: s^2/n
        advice: That is the variance of the mean.
