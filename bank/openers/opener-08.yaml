id: opener-08
kind: opener
title: Multicollinearity
topic: ridge
level: 1
inputs:
  rho: 0.9
draw:
  rho: pick([0.6, 0.8, 0.9, 0.95, 0.99])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      What is multicollinearity? What does it harm, what does it leave alone, and what can
      you do about it?
    hints:
      - >-
        If two columns are nearly equal, can the data say which one deserves the weight?
      - Consider the weights and the predictions separately.
    model:
      answer: >-
        Multicollinearity means that a feature is nearly a linear combination of others.
        The data then cannot divide the effect between them, so least-squares weights have
        a high variance and can change sign.
      why: >-
        The weights stay unbiased, and predictions are hardly harmed for rows with the same
        correlations. Ridge steadies the weights. So does dropping or combining the features.
      number: >-
        If the other features explain 90% of one feature's variance, the variance of its
        weight is multiplied by $1/(1 - 0.9) = 10$.
      catch: Predictions do suffer on rows that break the usual correlation.
    rubric:
      - Defines it as near-linear dependence between features.
      - >-
        Says that single weights become unstable, while predictions on similar rows mostly
        do not.
      - Gives a remedy, such as ridge, or dropping or combining features.
  - id: inflation
    kind: number
    prompt: >-
      Least squares is fitted to two standardized features with correlation << rho >>. The
      variance of each weight is how many times what it would be with no correlation?
    quantity: variance inflation factor; VIF; ratio
    unit: times
    key: 1 / (1 - rho**2)
    hints:
      - Invert the $2 \times 2$ correlation matrix, and read its diagonal.
    explanation: The variance inflation factor is $1/(1 - \rho^2)$.
    mistakes:
      - id: correlation-not-squared
        answer: 1 / (1 - rho)
        advice: >-
          The share of one feature's variance that the other explains is the squared correlation.
      - id: sd-for-variance
        title: SD in place of variance
        answer: 1 / sqrt(1 - rho**2)
        advice: That is the factor for the standard error.
