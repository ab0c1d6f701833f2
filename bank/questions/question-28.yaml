id: question-28
kind: question
title: When fitting the noise is harmless
topic: double-descent
level: 3
statement: >-
  A linear model has $p$ features and $n$ rows, with $p \ge n$ and $X$ of full row rank.
inputs:
  n: 100
  p: 1000
  weak: 0.02
draw:
  n: pick([50, 80, 200])
  p: pick([400, 500, 2000])
  weak: pick([0.01, 0.02, 0.05])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      A model fits noisy training data exactly and still predicts well. How is that possible, and
      when does it fail? What happens near $p = n$?
    hints:
      - >-
        With more features than rows there are many exact fits. Which one does training find?
      - >-
        Where can the fit put the noise so that new predictions hardly feel it?
    model:
      answer: >-
        With far more features than rows there are many exact fits, and the smallest one can hide
        the noise in directions that hardly affect new predictions. It works when a few strong
        directions carry the signal and very many weak ones absorb the noise.
      why: >-
        At $p = n$ there is one exact fit, and $X$ is nearly singular, so noise is divided by a tiny
        singular value. More features lift the smallest singular values. The many weak ones add
        roughly a multiple of the identity to $XX^\top$, so they act as a ridge penalty on the
        strong ones.
      number: >-
        A thousand weak features of variance 0.01 add about $1000 \times 0.01 = 10$ to the diagonal
        of $XX^\top$. The strong features are then fitted as by ridge with $\lambda = 10$.
      catch: >-
        It fails with too few weak directions, or when the signal lies in them. It is no argument
        against regularizing: a tuned ridge penalty removes the peak near $p = n$.
    rubric:
      - Says that the minimum-norm rule (or descent from zero) selects among many interpolants.
      - >-
        Gives both conditions: signal in a few strong directions, and many weak directions to spread
        the noise over.
      - Explains the peak near $p = n$ by small singular values, or notes that ridge removes it.
  - id: df
    kind: number
    prompt: >-
      With $n = << n >>$ and $p = << p >>$, what are the effective degrees of freedom of the
      minimum-norm fit, the trace of the matrix that maps $y$ to the fitted values?
    quantity: df; degrees of freedom; trace; tr(H); tr(S); n
    key: n
    exact: true
    hints:
      - What are the fitted values of a model that interpolates?
    explanation: >-
      The fitted values equal $y$, so the matrix is the identity and its trace is $n$, for every
      $p \ge n$. A number that stays constant cannot explain why the risk falls.
    mistakes:
      - id: parameters-as-df
        answer: p
        advice: The fitted values have only as many entries as there are rows.
      - id: spare-dimensions
        answer: p - n
        advice: That counts the directions that the data leave undetermined.
      - id: zero-error-zero-df
        answer: 0
        advice: Zero is what is left for the residuals. The fit follows every target completely.
  - id: implicit
    kind: number
    prompt: >-
      Among the features are << p - 20 >> weak ones, all independent with mean zero and variance <<
      weak >>. Let $W$ hold their columns. Replacing $WW^\top$ by its expectation turns the
      minimum-norm fit on the other features into ridge, with a penalty $\lambda\|w\|^2$ on the
      summed squared loss. What is $\lambda$?
    quantity: lambda; implicit ridge penalty
    key: (p - 20) * weak
    hints:
      - >-
        Ridge can be written $X^\top(XX^\top + \lambda I)^{-1}y$. Split $XX^\top$ into its strong
        and weak parts.
      - A diagonal entry of $WW^\top$ is the sum of squares of one row's weak features.
    explanation: >-
      Off the diagonal $WW^\top$ averages zero, and on it << p - 20 >> × << weak >>. The model has
      no penalty, yet its strong features are fitted as if it had.
    mistakes:
      - id: one-feature-only
        answer: weak
        advice: Every weak feature adds to the same diagonal entry.
      - id: summed-over-rows
        answer: n * weak
        advice: That is a diagonal entry of $W^\top W$. Here each row is multiplied by itself.
      - id: variance-squared
        answer: (p - 20) * weak**2
        advice: The figure given is already a variance.
  - id: descent
    kind: choice
    prompt: >-
      With independent Gaussian features, $p$ grows from $n$ to $10n$ and the variance of the
      minimum-norm fit's predictions falls. What accounts for that?
    hints:
      - Through which quantities does noise in $y$ reach the weights?
    options:
      - text: The smallest non-zero singular values of $X$ move away from zero.
        right: true
        why: >-
          Noise enters the weights divided by the singular values, so lifting the smallest ones
          calms the fit.
      - text: The effective degrees of freedom drop well below their peak.
        mistake: min-norm-lowers-df
        why: >-
          Every interpolator's fitted values are $y$ itself, so this count does not change past the
          threshold.
      - text: The fit stops passing through the noisiest of the training targets.
        mistake: stops-fitting-noise
        why: Training error is exactly zero throughout. What changes is where the noise is put.
      - text: The minimum-norm rule sets most of the new weights to zero.
        mistake: min-norm-is-sparse
        why: The Euclidean norm favours spreading weight over all the features.
follow_up:
  prompt: Does this contradict the bias–variance decomposition?
  answer: >-
    No. The decomposition is an identity and holds at every $p$. What fails is the assumption that
    variance must grow with the number of parameters.
