id: question-03
kind: question
title: Three sources of excess risk
topic: risk
level: 1
statement: >-
  Excess risk is a model's risk minus that of the best possible predictor.
inputs:
  floor: 0.09
  best: 0.12
  exact: 0.2
  shipped: 0.15
draw:
  floor: pick([0.04, 0.09, 0.1])
  best: pick([0.12, 0.15, 0.16])
  exact: pick([0.22, 0.25, 0.3])
  shipped: pick([0.17, 0.18, 0.2])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      Your model does worse than the best predictor that could exist. Where can the shortfall come
      from, what would you do about each source, and do the remedies conflict?
    hints:
      - >-
        Follow the model from the family that you chose, through the sample, to the training run.
      - >-
        At each of those three stages, what is the best that you could have got?
    model:
      answer: >-
        From three places. The family may hold no good model (approximation), the sample may point
        to the wrong member (estimation), and the optimizer may stop short of the member that the
        sample points to (optimization).
      why: >-
        Line up four predictors: the ideal one, the family's best, the exact minimizer of training
        error, and what training returned. The three steps in risk between them add up to the
        excess. Better features shrink the first, more rows or a penalty the second, and a better
        optimizer the third.
      number: >-
        Let $y = x^2$, with $x$ equally likely to be $-1$, 0 or 1. The best line is the constant
        $2/3$. Its approximation error is $2/9$, however many rows there are.
      catch: >-
        The remedies conflict, since a richer family usually raises estimation error. And the third
        step can be negative: a run stopped early may predict better than the exact minimizer.
    rubric:
      - Names all three sources and says what each compares.
      - Gives a fitting remedy for each.
      - >-
        Notes that enlarging the family trades approximation for estimation error, or that
        optimization error in risk can be negative.
  - id: split
    kind: number
    prompt: >-
      The best possible predictor has risk << floor >>, and the best member of your family has risk
      << best >>. The exact minimizer of training error has risk << exact >>. The model that your
      training run returned has risk << shipped >>. Give the approximation, estimation and
      optimization errors, in that order, as signed differences in risk that add up to your model's
      excess risk.
    quantity: error
    labels:
      - approximation; approx; app
      - estimation; est
      - optimization; optimisation; opt; optim
    key: '[best - floor, exact - best, shipped - exact]'
    hints:
      - Walk from the ideal predictor to your model, one predictor at a time.
      - Each term is the later risk minus the earlier one, whatever sign that gives.
    explanation: >-
      The steps are << best >> − << floor >>, << exact >> − << best >> and << shipped >> −
      << exact >>. The last is negative: stopping short of the training minimum helped.
    mistakes:
      - id: sign-forced-positive
        answer: '[best - floor, exact - best, exact - shipped]'
        advice: >-
          The three terms must add up to the excess risk. Optimization error is measured in risk,
          where it need not be positive.
      - id: all-from-the-floor
        answer: '[best - floor, exact - floor, shipped - floor]'
        advice: >-
          These are three excess risks. Each term is only the step from the predictor before it.
      - id: noise-in-approximation
        answer: '[best, exact - best, shipped - exact]'
        advice: The ideal predictor's own risk is noise, and belongs to none of the three terms.
  - id: rows
    kind: choice
    prompt: >-
      You keep the family fixed, solve the fit exactly, and let the number of training rows grow
      without limit. The model is linear in a fixed set of features, and the truth is not. What
      happens to approximation error and estimation error?
    hints:
      - Which of the terms mentions the sample in its definition?
    options:
      - text: Estimation error tends to zero, and approximation error is unchanged.
        right: true
        why: >-
          The fit converges to the family's best member. How good that member is does not depend on
          the sample.
      - text: Approximation error tends to zero, and estimation error is unchanged.
        mistake: terms-swapped
        why: >-
          Approximation error compares the family's best with the ideal. No sample enters that
          comparison.
      - text: Both errors tend to zero, and the risk settles at the noise floor.
        mistake: data-cures-everything
        why: >-
          That needs the ideal predictor to be in the family. A line stays a line on any amount of
          data.
      - text: Both errors are unchanged, and the noise floor itself tends to zero.
        mistake: noise-averages-away
        why: Averaging removes noise from the fitted weights. A new row still brings its own.
follow_up:
  prompt: With a fixed compute budget and unlimited data, would you optimize exactly?
  answer: >-
    No. Once optimization error is smaller than estimation error, more precision buys little. The
    same compute is better spent on a rough pass over more rows, which is the case for stochastic
    gradient descent.
