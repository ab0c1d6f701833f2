id: formula-library-alpha
kind: formula
title: The lasso penalty in scikit-learn
topic: libraries
level: 2
symbols:
  lambda: positive
  n: integer
parts:
  - id: value
    kind: expression
    prompt: >-
      Which `alpha` makes scikit-learn's `Lasso` minimize $\|y - Xw\|^2 + \lambda\|w\|_1$ on $n$
      rows?
    quantity: alpha
    key: lambda/(2n)
    hints:
      - Its loss is half the mean squared error.
    explanation: >-
      Dividing the whole objective by $2n$ gives the library's form. For `Ridge`, `alpha` is
      $\lambda$ itself.
    mistakes:
      - id: alpha-equals-lambda
        answer: lambda
        advice: That is the rule for `Ridge`, whose loss is a plain sum.
      - id: half-forgotten
        answer: lambda/n
        advice: The library's loss also has a factor of one half.
