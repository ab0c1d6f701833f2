id: rapid-13
kind: rapid
title: AIC on few rows
topic: capacity
level: 3
parts:
  - id: pick
    kind: choice
    prompt: >-
      On 30 noisy rows, you minimize $n\ln(\text{RSS}/n) + 2k$ over polynomials with $k$
      coefficients. What is the danger as ever higher degrees are admitted?
    hints:
      - What does the logarithm do as the fit approaches every point?
    options:
      - text: It can run to the largest model on offer.
        right: true
        why: >-
          The log term falls without bound as $k$ nears $n$. In one example it picks degree 15 from
          0–15, and 20 from 0–20. AICc guards against this.
      - text: It can retreat to the smallest model on offer.
        mistake: aic-too-strict
        title: AIC too strict
        why: A charge of 2 is too light for few rows, not too heavy.
      - text: It can hardly err, as the charge outgrows any gain.
        mistake: aic-is-safe
        title: AIC is safe
        why: The charge is linear in $k$, and the gain is unbounded near interpolation.
