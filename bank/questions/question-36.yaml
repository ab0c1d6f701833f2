id: question-36
kind: question
title: Buy data or change the model?
topic: learning-curves
level: 4
statement: >-
  A vendor offers enough rows to make your training set ten times as large, for 200,000 dollars. The
  vendor says that the rows come from the same distribution as yours.
inputs:
  train: 0.08
  gap: 0.04
  worth: 50000
draw:
  train: pick([0.06, 0.08, 0.1, 0.12])
  gap: pick([0.02, 0.04, 0.06, 0.08])
  worth: pick([40000, 60000, 80000, 150000])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      Should we buy the data? Tell me how you would decide, what you would try first, and what could
      make your forecast wrong.
    hints:
      - >-
        You can estimate the gain from the rows that you already have. How?
      - >-
        What else could the same money, or no money, buy?
    model:
      answer: >-
        Only if the learning curve predicts a gain that is worth more than the price, and more than
        cheaper changes would bring. I would measure that on our own rows first.
      why: >-
        I would refit on nested subsets, retuning at each size, and extrapolate the validation error
        to ten times the rows. Curves that have met mean that this model cannot use more data, so
        the effort belongs in features. A wide, closing gap means that it can, but a penalty or a
        simpler model may get much of that gain for nothing.
      number: >-
        If least squares has training error 0.08 and test error 0.12, the floor is near 0.10. Ten
        times the rows leave a tenth of the excess of 0.02, so the money buys a gain of about 0.018.
      catch: >-
        A flat curve condemns this model, not the data: more rows may let a richer one win. And the
        vendor's rows may differ from ours in coverage or labelling, so I would buy a sample and
        score on our own held-out rows.
    rubric:
      - Uses a learning curve to separate bias from variance, and to forecast the gain.
      - Converts the gain into money, and compares it with the price and with cheaper alternatives.
      - Checks the new rows with a pilot, or considers that a richer model could use them.
  - id: value
    kind: number
    prompt: >-
      The vendor is right about the rows. A correctly specified least-squares model has expected
      training MSE << train >> and expected
      test MSE << train + gap >>. Assume that they follow $\sigma^2(1 - p/n)$ and
      $\sigma^2(1 + p/n)$. Each 0.01 cut in test MSE is worth << worth // 1000 >>,000 dollars. What
      is the improvement from the purchase worth in dollars, before subtracting its price?
    quantity: worth; improvement; benefit; gain
    unit: dollars
    key: 0.9 * gap / 2 / 0.01 * worth
    hints:
      - Where does the noise floor lie in relation to the two errors?
      - Ten times the rows leaves a tenth of the test error's excess over the floor.
    explanation: >-
      The floor is midway, at << train + gap / 2 >>. The excess of << gap / 2 >> falls by nine
      tenths, a gain of << 0.45 * gap >>. Set its value against the price of 200,000 dollars.
    mistakes:
      - id: whole-gap-recovered
        answer: 0.9 * gap / 0.01 * worth
        advice: Test error does not fall to today's training error. Training error rises to meet it.
      - id: floor-reached
        answer: gap / 2 / 0.01 * worth
        advice: That is the value of unlimited rows. Ten times as many leave some excess.
      - id: whole-error-shrinks
        answer: 0.9 * (train + gap) / 0.01 * worth
        advice: Most of the test error is noise, which rows do not remove.
  - id: flat
    kind: choice
    prompt: >-
      Your linear model's training and validation errors have met at 0.29, and stayed there over the
      last three doublings of the data. You do not know the noise floor. What follows?
    hints:
      - The level of a plateau is the sum of two things. Can the curve separate them?
    options:
      - text: More rows will do little for this model, but a richer one might gain.
        right: true
        why: >-
          The plateau is noise plus this family's approximation error. Trying a more flexible model
          is the cheap way to tell them apart.
      - text: More rows will do little for a richer model too, as 0.29 is about the floor.
        mistake: plateau-is-the-floor
        why: A stiff model levels off above the floor, and its curve looks just the same.
      - text: More rows will do little, as most of the 0.29 must be bias, not noise.
        mistake: plateau-proves-bias
        why: >-
          The whole 0.29 might be noise. Without a floor or a better model, you cannot call it bias.
      - text: More rows might well halve the error, which falls about like $1/n$.
        mistake: data-always-helps
        why: >-
          Only the estimation error falls like that, and the closed gap shows that little is left.
follow_up:
  prompt: >-
    For the same money you could have ten times the rows, or one new informative feature. How do
    they differ?
  answer: >-
    Rows move the model toward its plateau. A new feature can lower the plateau, and even the noise
    floor, since "noise" is only what the present features cannot explain.
