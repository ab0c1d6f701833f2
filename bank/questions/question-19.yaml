id: question-19
kind: question
title: Why the lasso gives exact zeros
topic: lasso
level: 2
statement: >-
  The lasso minimizes $\|y - Xw\|^2 + \lambda\|w\|_1$, with no intercept and no factor of one half.
  Write $x_j$ for column $j$ of $X$, and $r = y - Xw$ for the residual.
inputs:
  scores: '[120, -256, 40]'
  n: 100
draw:
  scores: '[pick([30, 60, 90, 120]), -pick([150, 180, 240, 300]), pick([10, 20, 50])]'
  n: pick([20, 50, 100, 200])
symbols:
  lambda: positive
  s: positive
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      Without drawing the diamond, explain why the lasso sets weights exactly to zero and ridge does
      not. State the condition for a weight to be zero. What should you not conclude from the zeros,
      or from the weights that survive?
    hints:
      - >-
        Compare the slopes of the two penalties very near zero.
      - >-
        How steep must the loss be for a weight to leave zero?
    model:
      answer: >-
        The L1 penalty has a slope of $\lambda$ however small the weight is, so a feature must lower
        the loss at least that fast to enter. Ridge's slope fades to nothing at zero, so any
        correlation with the residual earns some weight.
      why: >-
        At $w_j = 0$ the absolute value has every slope from $-1$ to $1$. Zero is optimal if one of
        them cancels the loss gradient $-2x_j^\top r$. So inactive features satisfy
        $|x_j^\top r| \le \lambda/2$, and active ones have
        $x_j^\top r = (\lambda/2)\,\text{sign}(w_j)$.
      number: >-
        With orthonormal columns and $\lambda = 3$, least-squares weights of 4 and 1 become 2.5 and
        0. Ridge with the same $\lambda$ gives 1 and 0.25.
      catch: >-
        Survivors are shrunk too, and by exactly $\lambda/2$ only when the columns are orthonormal.
        A zero need not mean an irrelevant feature, since a correlated one may have taken its place.
    rubric:
      - Contrasts the constant slope (the corner) of L1 with the vanishing slope of L2 at zero.
      - >-
        States the condition for a zero weight, $|x_j^\top r| \le \lambda/2$, or its equivalent in a
        stated convention.
      - Notes that survivors are biased, or that a zero depends on the other features.
  - id: cutoff
    kind: number
    prompt: >-
      With << n >> rows and three features, the entries of $X^\top y$ are << scores >>. Give the
      smallest $\lambda$ at which all the weights are zero, then the equivalent `alpha` for
      scikit-learn's `Lasso`, which minimizes $\frac{1}{2n}\|y - Xw\|^2 + \alpha\|w\|_1$.
    quantity: penalty
    labels:
      - lambda; lambda_max; smallest
      - alpha; alpha_max; sklearn
    key: '[2 * max(map(abs, scores)), max(map(abs, scores)) / n]'
    hints:
      - >-
        At $w = 0$ the residual is $y$. The penalty's slope must match the steepest slope of the
        loss.
      - To convert, divide the whole objective by the number that makes the two losses agree.
    explanation: >-
      At zero the loss has gradient $-2X^\top y$, whose largest entry in size is
      << 2 * max(map(abs, scores)) >>. Dividing the objective by $2n$ gives $\alpha = \lambda/(2n)$.
    mistakes:
      - id: factor-two-lost
        answer: '[max(map(abs, scores)), max(map(abs, scores)) / (2 * n)]'
        advice: Differentiating the unhalved squared loss brings down a 2.
      - id: sign-not-ignored
        answer: '[2 * max(scores), max(scores) / n]'
        advice: A negative correlation pulls a weight off zero as hard as a positive one.
      - id: alpha-not-halved
        answer: '[2 * max(map(abs, scores)), 2 * max(map(abs, scores)) / n]'
        advice: The library divides the loss by twice the number of rows.
  - id: shrinkage
    kind: expression
    prompt: >-
      There is a single feature, with $x^\top x = s$. Its lasso weight is positive. By how much is
      that weight below the least-squares weight?
    quantity: shrinkage; decrease; difference; gap; w_OLS - w_lasso; w_OLS - w
    key: lambda/(2 s)
    hints:
      - >-
        Differentiate the objective for $w > 0$, and compare the solution with that for
        $\lambda = 0$.
    explanation: >-
      The condition $x^\top y - sw = \lambda/2$ gives $w = x^\top y/s - \lambda/(2s)$. In general
      the active weights move by $(\lambda/2)G^{-1}\text{sign}(w)$, where $G$ is the active columns'
      Gram matrix.
    mistakes:
      - id: orthonormal-assumed
        answer: lambda/2
        advice: That holds for a column of unit length. A longer column resists the penalty more.
      - id: threshold-not-halved
        answer: lambda/s
        advice: The squared loss contributes a factor of 2 to the derivative.
  - id: boundary
    kind: choice
    prompt: >-
      Take $\lambda = 4$. Which pair of values is impossible for one feature at a lasso solution?
    hints:
      - Write the optimality condition for an active feature, and for an inactive one.
    options:
      - text: $w_j = 3$ and $x_j^\top r = 1$
        right: true
        why: >-
          An active feature has $x_j^\top r$ equal to $\lambda/2$ times its weight's sign. At 1,
          shrinking the weight would lower the objective.
      - text: $w_j = 0$ and $x_j^\top r = 2$
        mistake: boundary-means-active
        why: >-
          The condition for a zero weight allows equality, as happens just when a feature is about
          to enter.
      - text: $w_j = 3$ and $x_j^\top r = 2$
        mistake: correlation-as-weight
        why: >-
          Every feature with a positive weight has this product with the residual, whatever the
          weight's size.
      - text: $w_j = 0$ and $x_j^\top r = 1$
        mistake: inactive-means-orthogonal
        why: >-
          A feature stays out while its product with the residual is too small to pay for the
          penalty. That product need not be zero.
follow_up:
  prompt: >-
    The lasso is the posterior mode under a Laplace prior. Does that prior believe in exact zeros?
  answer: >-
    No. It is a continuous density, so an exact zero has probability 0 before and after seeing the
    data. Only the mode is sparse. The posterior mean and posterior draws are not.
