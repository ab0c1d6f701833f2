id: rapid-40
kind: rapid
title: Recovering the intercept
topic: from-scratch
level: 1
inputs:
  mx: 4
  my: 10
  slope: 1.5
draw:
  mx: pick([2, 3, 4, 5])
  my: pick([7, 10, 13])
  slope: pick([0.5, 1.2, 1.5])
parts:
  - id: value
    kind: number
    prompt: >-
      You centre one feature (mean << mx >>) and the target (mean << my >>), without scaling. Ridge
      on the centred data gives slope << slope >>. What is the unpenalized intercept for the
      original data?
    quantity: intercept; b; b_0; w_0; beta_0; y_bar - w x_bar
    key: my - slope * mx
    hints:
      - The fitted line passes through the point of means.
    explanation: It is $\bar y - w\bar x$, or << my >> − << slope * mx >>.
    mistakes:
      - id: mean-as-intercept
        answer: my
        advice: That is the intercept when the feature is still centred.
      - id: sign-flipped
        answer: my + slope * mx
        advice: Check that your line predicts the mean target at the mean input.
