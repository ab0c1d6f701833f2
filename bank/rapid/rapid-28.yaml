id: rapid-28
kind: rapid
title: What GCV assumes
topic: cross-validation
level: 3
parts:
  - id: pick
    kind: choice
    prompt: When is generalized cross-validation a poor stand-in for leave-one-out?
    hints:
      - What does it replace by an average?
    options:
      - text: When the leverages are very unequal
        right: true
        why: >-
          It gives every row the mean leverage, so it misses the large left-out errors of extreme
          rows.
      - text: When the number of rows is very large
        mistake: gcv-needs-few-rows
        title: GCV needs few rows
        why: With many rows of small leverage the two nearly agree.
      - text: When the noise variance is not known
        mistake: gcv-needs-noise
        title: GCV needs noise
        why: >-
          It needs only the training error and the trace. It is $C_p$ that needs the noise variance.
