id: card-15
kind: card
title: Dropout is a weighted ridge penalty
topic: regularizers
level: 2
order: 15
tags: [take-an-expectation, set-the-gradient-to-zero]
statement: |
  A linear model with weights $w$ and no intercept is trained on the **sum** of squared errors. The
  design $X$ has $n$ rows and $p$ columns, and the targets are $y$.

  Inverted dropout multiplies each input value by its own independent random number. With the
  **keep** probability $q$ that number is $1/q$, and otherwise it is 0. Expectations are over these
  multipliers alone.
symbols:
  X: matrix n p
  y: vector n
  w: vector p
  x: vector p
  q: probability
  n: integer
where:
  c: diag(X'X)
parts:
  - id: multiplier
    kind: expression
    prompt: Write the variance of one multiplier.
    quantity: variance of the multiplier
    key: (1 - q)/q
    use: [q]
    hints:
      - Find its mean and the mean of its square.
    explanation: The mean is 1 and the mean square is $1/q$, so the variance is $(1 - q)/q$.
    mistakes:
      - id: unscaled-mask
        answer: q (1 - q)
        advice: That is the variance of a mask of zeros and ones. The survivors are also scaled up.
      - id: keep-and-drop-swapped
        answer: q/(1 - q)
        advice: >-
          Here $q$ is the chance of keeping an input. Keeping everything should leave no variance.
      - id: second-moment
        answer: 1/q
        advice: This is the mean of the square. Subtract the square of the mean.
  - id: prediction
    kind: expression
    prompt: >-
      One row has features $x_1, \ldots, x_p$. Write the variance of its prediction under dropout,
      using a sum over $j$.
    quantity: variance of the prediction
    key: (1 - q)/q sum_j x_j^2 w_j^2
    use: [q, x, w]
    hints:
      - The prediction is a sum of independent terms, each a multiplier times $x_j w_j$.
    explanation: >-
      Each term contributes $(x_j w_j)^2$ times the multiplier's variance. The mean is the clean
      prediction.
    mistakes:
      - id: shared-mask
        answer: (1 - q)/q (x'w)^2
        advice: >-
          That is for one multiplier on the whole row. Each input has its own, so the cross terms
          vanish.
      - id: unscaled-mask
        answer: q (1 - q) sum_j x_j^2 w_j^2
        advice: >-
          This uses the variance of a mask of zeros and ones. The survivors are also scaled up.
      - id: forgot-feature-size
        answer: (1 - q)/q sum_j w_j^2
        advice: The noise multiplies the inputs, so its effect depends on how large they are.
  - id: total
    kind: expression
    prompt: >-
      Let $c_j = \sum_i X_{ij}^2$ be the sum of squares of column $j$. Write the expected loss over
      all the rows, clean part included, using a sum over $j$ of terms in $c_j$.
    quantity: loss; L; J
    key: '||y - X w||^2 + (1 - q)/q sum_j c_j w_j^2'
    use: [X, y, w, q, c]
    hints:
      - >-
        A row's expected squared error is its clean squared error plus the variance of its
        prediction.
      - Add up the rows, and exchange the order of the two sums.
    explanation: >-
      This is ridge with a separate penalty for each weight, in proportion to its column's sum of
      squares.
    mistakes:
      - id: forgot-feature-size
        answer: '||y - X w||^2 + (1 - q)/q ||w||^2'
        advice: The noise multiplies the inputs, so the penalty depends on how large they are.
      - id: counted-rows-twice
        answer: '||y - X w||^2 + n (1 - q)/q sum_j c_j w_j^2'
        advice: The sum over rows is already inside each column's sum of squares.
      - id: penalty-only
        answer: (1 - q)/q sum_j c_j w_j^2
        advice: This is what dropout adds. The clean squared error is still there.
  - id: standardized
    kind: expression
    prompt: >-
      Now let every column have mean 0 and mean square 1. Write the weights that minimize the
      expected loss, with the sums of squares replaced by their value.
    quantity: w_hat; weights; minimizer
    key: (X'X + n (1 - q)/q I)^-1 X'y
    use: [X, y, q, n]
    hints:
      - What is each column's sum of squares now? Read off an ordinary ridge penalty.
    explanation: Every $c_j$ is $n$, so this is ridge at $\lambda = n(1 - q)/q$.
    mistakes:
      - id: unit-length
        answer: (X'X + (1 - q)/q I)^-1 X'y
        advice: That is for columns of unit length. A column of mean square 1 is longer.
      - id: keep-and-drop-swapped
        answer: (X'X + n q/(1 - q) I)^-1 X'y
        advice: >-
          Here $q$ is the chance of keeping an input. Keeping everything should give no penalty.
      - id: forgot-scaling
        answer: (X'X + n (1 - q) I)^-1 X'y
        advice: The survivors are scaled up, and that scales up their noise too.
  - id: serving
    kind: choice
    prompt: >-
      You forget to switch dropout off when this model makes its predictions. What happens to them?
    hints:
      - What is the mean of a multiplier?
    options:
      - text: They become random, and keep the same mean.
        right: true
        why: >-
          Each multiplier has mean 1, and the model is linear. The squared error still rises, by the
          variance of the prediction.
      - text: They become random, and shrink by $q$ on average.
        mistake: dropout-shrinks
        why: >-
          That happens without the rescaling. Inverted dropout has already made up for the dropped
          inputs.
      - text: They become random, and grow by $1/q$ on average.
        mistake: dropout-inflates
        why: The survivors grow by that factor, but only a share $q$ of the inputs survive.
      - text: They stay exactly as they were.
        mistake: dropout-is-harmless
        why: The multipliers average 1, but any single prediction uses just one draw of them.
solution: |
  A multiplier has mean 1 and variance $(1 - q)/q$. So each prediction is unbiased, and its variance
  is added to that row's squared error. The expected loss is

  $$\|y - Xw\|^2 + \frac{1 - q}{q}\sum_j c_j w_j^2.$$

  With standardized columns, this is ridge at $\lambda = n(1 - q)/q$. Unlike plain ridge, it gives
  the same predictions in whatever units a feature is measured, since $c_j w_j^2$ does not change.

  The catch: $q$ here is the chance of keeping an input, while PyTorch's `p` is the chance of
  dropping one. In a deep network the equivalence is only approximate.
