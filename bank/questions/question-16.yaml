id: question-16
kind: question
title: Overfitting without parameters
topic: capacity
level: 2
statement: >-
  $k$-nearest-neighbour regression predicts the mean target of the $k$ closest training rows. The
  $n$ training inputs are fixed and distinct, and each counts as its own nearest neighbour. Targets
  have independent noise of variance $\sigma^2$.
inputs:
  n: 30
  k: 3
draw:
  n: pick([40, 60, 80, 120])
  k: pick([2, 4, 5, 10])
symbols:
  sigma: positive
  n: integer
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      A colleague says that nearest neighbours cannot overfit, because it has no parameters to fit.
      What do you tell them? How would you measure its capacity, and control it?
    hints:
      - >-
        What is the training error with one neighbour?
      - >-
        How much does each fitted value move when its own target moves?
    model:
      answer: >-
        It can overfit as badly as anything. With $k = 1$ it reproduces every training target, noise
        included. Capacity is how closely the fit follows the data, not how many coefficients it
        stores.
      why: >-
        Degrees of freedom add up, over the rows, how much each fitted value moves with its own
        target. Here each row supplies $1/k$ of its own prediction, so the total is $n/k$. Small $k$
        is the flexible end.
      number: >-
        On 30 rows, $k = 1$ has 30 degrees of freedom, as many as a polynomial of degree 29. With
        $k = 30$ it has 1, and predicts the mean.
      catch: >-
        The count assumes that a row is its own neighbour. And a large $k$ is not safe either:
        distant neighbours bring bias. Choose $k$ on held-out rows, as training error always picks
        1.
    rubric:
      - Points out that $k = 1$ interpolates the noise, with zero training error.
      - Measures capacity by degrees of freedom, $n/k$, and not by a parameter count.
      - Says that raising $k$ trades variance for bias, and that $k$ must be validated.
  - id: df
    kind: number
    prompt: >-
      With $n = << n >>$ and $k = << k >>$, how many effective degrees of freedom does the fit have?
    quantity: df; degrees of freedom; tr(S); n/k
    key: n / k
    hints:
      - Raise one target by 1. By how much does that row's own fitted value rise?
      - Add that sensitivity over all the rows.
    explanation: >-
      Each of the << n >> diagonal entries of the smoother matrix is $1/<< k >>$, and the degrees of
      freedom are their sum.
    mistakes:
      - id: k-as-df
        title: k is taken for the degrees of freedom
        answer: k
        advice: More neighbours make the fit smoother, so the count should fall as $k$ rises.
      - id: no-parameters
        answer: 0
        advice: Each fitted value does move with its own target, although no coefficient is stored.
      - id: one-row-only
        answer: 1 / k
        advice: That is one row's share. Sum over the rows.
  - id: nearest
    kind: expression
    prompt: >-
      With $k = 1$, you draw new targets at the same inputs, with fresh noise. What is the expected
      mean squared error on them?
    quantity: new test error
    key: 2 sigma^2
    hints:
      - At a training input, the prediction is the old target. What separates it from the new one?
    explanation: >-
      The true values cancel, leaving the difference of two independent noises. Training error is 0,
      so this whole amount is optimism.
    mistakes:
      - id: one-noise-only
        answer: sigma^2
        advice: The prediction carries the old noise, and the target carries the new.
      - id: training-error
        answer: 0
        advice: That is the error on the old targets.
      - id: one-parameter
        answer: sigma^2 (1 + 1/n)
        advice: >-
          That would suit a fit with one degree of freedom. One neighbour is the most flexible
          setting.
  - id: monotone
    kind: choice
    prompt: On a given data set, must training MSE rise or stay level each time $k$ goes up by one?
    hints:
      - >-
        Why must training error be monotone in the degree of a polynomial? Does that argument apply
        here?
    options:
      - text: No. The fits are not minimizers over nested families.
        right: true
        why: >-
          With $x = (0, 1, 3)$ and $y = (0, 1, 0)$, training MSE for $k = 1, 2, 3$ is 0, 0.25 and
          0.222. The upward trend is only typical.
      - text: Yes. Each smaller $k$ can reproduce the fit of a larger one.
        mistake: knn-is-nested
        title: kNN is nested
        why: It cannot. Each $k$ gives a single fit, and there is no family to search.
      - text: Yes. Fewer degrees of freedom force a higher training error.
        mistake: df-orders-training-error
        title: df orders training error
        why: >-
          Degrees of freedom set the expected optimism. They do not order the training errors in a
          sample.
      - text: No. It is zero for each $k$, as a row is its own neighbour.
        mistake: self-neighbour-means-zero
        why: A row's own target is only one of the $k$ that are averaged.
follow_up:
  prompt: Can a model with a single parameter have unlimited capacity?
  answer: >-
    Yes. The classifier $\text{sign}(\sin \omega x)$ can produce any labelling of any number of
    suitably placed points, so its VC dimension is infinite.
