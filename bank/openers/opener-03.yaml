id: opener-03
kind: opener
title: The bias–variance trade-off
topic: bias-variance
level: 1
inputs:
  before: 0.1
  after: 0.3
  variance: 0.1
draw:
  before: pick([0.1, 0.2])
  after: pick([0.3, 0.4, 0.5])
  variance: pick([0.1, 0.15, 0.2])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: Explain the bias–variance trade-off.
    hints:
      - >-
        Imagine refitting the model on many different training sets. Describe the average
        fit, and the scatter around it.
      - >-
        What happens to each as the model gets more flexible, and what happens to their
        sum?
    model:
      answer: >-
        Bias is how far the average fit, over many training sets, is from the truth. Variance
        is how much the fit changes from one training set to another. Making a model more
        flexible usually lowers the first and raises the second.
      why: >-
        Expected squared error is squared bias plus variance plus noise. The noise cannot
        be removed, so the best model is the one with the lowest sum of the other two. It
        usually has some of each.
      number: >-
        With bias 0.3, a standard deviation of 0.2 and noise variance 0.05, the error is
        $0.09 + 0.04 + 0.05 = 0.18$.
      catch: >-
        It is a tendency, and not a law. More rows or averaging can lower variance without
        adding bias, and very large models can have little of either.
    rubric:
      - >-
        Defines bias by the average fit, and variance by the change between training sets.
      - Says that more flexibility usually lowers bias and raises variance.
      - >-
        Says that test error adds both to the noise, so the aim is the lowest sum.
  - id: change
    kind: number
    prompt: >-
      A simpler model raises the bias at one input from << before >> to << after >>, and
      lowers the variance from 0.5 to << variance >>. By how much does the expected squared
      error fall?
    quantity: decrease; fall; drop; improvement
    key: 0.5 - variance - (after**2 - before**2)
    hints:
      - Bias enters the error as a square. The noise does not change.
    explanation: >-
      Variance falls by << 0.5 - variance >>, and squared bias rises by only << after**2
      - before**2 >>.
    mistakes:
      - id: bias-not-squared
        answer: 0.5 - variance - (after - before)
        advice: Square each bias first.
      - id: bias-omitted
        answer: 0.5 - variance
        advice: The added bias takes back part of that gain.
      - id: difference-squared
        answer: 0.5 - variance - (after - before)**2
        advice: Subtract the squares. Do not square the difference.
follow_up:
  prompt: Name one way to lower each.
  answer: >-
    Richer features lower bias. More rows, a penalty or bagging lower variance.
