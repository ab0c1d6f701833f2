id: rapid-08
kind: rapid
title: Louder noise
topic: bias-variance
level: 2
parts:
  - id: pick
    kind: choice
    prompt: >-
      The noise's standard deviation doubles. For least squares on fixed inputs, what happens to the
      squared bias and the variance of a prediction?
    hints:
      - The prediction is a fixed weighted sum of the targets.
    options:
      - text: Squared bias is unchanged, and variance is multiplied by 4.
        right: true
        why: >-
          The mean fit depends only on the true values. The variance is proportional to $\sigma^2$.
      - text: Squared bias is unchanged, and variance is multiplied by 2.
        mistake: sd-for-variance
        title: SD in place of variance
        why: That is the factor for the prediction's standard deviation.
      - text: Squared bias and variance are each multiplied by 4.
        mistake: noise-adds-bias
        why: Zero-mean noise does not move the average of a linear fit.
      - text: Squared bias and variance are each multiplied by 2.
        mistake: noise-scales-everything
        why: >-
          The average fit does not depend on the noise, and a variance goes with the square of a
          standard deviation.
