id: formula-gaussian-prior
kind: formula
title: The penalty that a Gaussian prior implies
topic: ridge
level: 2
symbols:
  sigma: positive
  tau: positive
parts:
  - id: value
    kind: expression
    prompt: >-
      The noise is Gaussian with variance $\sigma^2$, and each weight has an independent zero-mean
      Gaussian prior with variance $\tau^2$. For which $\lambda$ does minimizing
      $\|y - Xw\|^2 + \lambda\|w\|^2$ give the posterior mode?
    quantity: lambda; ridge penalty; noise variance/prior variance
    key: sigma^2/tau^2
    hints:
      - Write minus the log posterior, and scale it so that the squared loss has coefficient 1.
    explanation: >-
      Multiply $\|y - Xw\|^2/(2\sigma^2) + \|w\|^2/(2\tau^2)$ by $2\sigma^2$. The posterior is
      Gaussian, so this is also its mean.
    mistakes:
      - id: ratio-inverted
        answer: tau^2/sigma^2
        advice: A wider prior should shrink less.
      - id: one-half-kept
        answer: sigma^2/(2 tau^2)
        advice: The likelihood and the prior each have a factor of one half.
