id: question-07
kind: question
title: Ridge, lasso or elastic net?
topic: lasso
level: 1
statement: >-
  Each method adds a penalty to the residual sum of squares, with no intercept: $\lambda\|w\|_2^2$
  for ridge, $\lambda\|w\|_1$ for lasso, and $\lambda_1\|w\|_1 + \lambda_2\|w\|_2^2$ for elastic
  net.
symbols:
  z: positive
  lambda_1: positive
  lambda_2: positive
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      You have many features and not many rows. How do you choose among ridge, lasso and elastic
      net, and what precautions do you take?
    hints:
      - >-
        What does each penalty assume about the true weights?
      - >-
        What does each do with two nearly identical features?
    model:
      answer: >-
        By what I expect of the true weights. Ridge suits many small effects, lasso a few large
        ones, and elastic net a few groups of correlated features. Then I let cross-validation check
        the guess.
      why: >-
        Ridge shrinks smoothly and keeps every feature. The lasso's penalty has a corner at zero, so
        it drops features, but it does not care how weight is shared among near-copies. Adding a
        squared term makes the solution unique and pulls correlated features toward equal weights.
      number: >-
        One weight of 1 and five weights of 0.2 both cost 1 under L1. Under squared L2 they cost 1
        and 0.2, so only the squared term prefers to share.
      catch: >-
        None wins everywhere, and all three depend on feature scale, so standardize. A short list
        from the lasso is not evidence that the truth is sparse.
    rubric:
      - Matches ridge to dense effects and lasso to sparse ones.
      - Recommends elastic net for correlated groups, and says what its squared term adds.
      - Mentions validating the choice, standardizing, or the instability of the selected set.
  - id: dense
    kind: choice
    prompt: >-
      All 200 standardized features have small true effects, drawn independently from one zero-mean
      Gaussian. There are 150 rows, with Gaussian noise. With each method tuned well, which has the
      lowest expected test MSE?
    hints:
      - Which penalty corresponds to this belief about the weights?
    options:
      - text: Ridge, since it shrinks each effect and discards none.
        right: true
        why: >-
          With this prior, ridge at the right penalty is the posterior mean, which no estimator
          beats on average.
      - text: Lasso, since there are more features than rows to fit.
        mistake: wide-means-lasso
        why: >-
          Having many features does not make the truth sparse. Every weight set to zero here loses
          real signal.
      - text: Minimum-norm least squares, since it adds no penalty.
        mistake: unbiased-is-best
        why: It fits the noise exactly, and pays more in variance than it saves in bias.
      - text: Lasso with an unpenalized refit, since that undoes shrinkage.
        mistake: refit-is-best
        why: Small, noisy effects need shrinkage. This drops some of them and overstates the rest.
  - id: weight
    kind: expression
    prompt: >-
      There is one feature $x$, with $x^\top x = 1$ and $x^\top y = z$. Assume that $z$ is positive
      and large enough for the weight to be non-zero. What is the elastic-net weight?
    quantity: elastic-net weight; w_hat
    key: (z - lambda_1/2)/(1 + lambda_2) if z > lambda_1/2
    hints:
      - Up to a constant, the residual sum of squares is $w^2 - 2zw$.
      - For $w > 0$ the absolute value is just $w$. Differentiate and solve.
    explanation: >-
      Setting $2w - 2z + \lambda_1 + 2\lambda_2 w = 0$ shows both effects: the L1 term subtracts a
      fixed amount, and the L2 term divides.
    mistakes:
      - id: threshold-not-halved
        answer: (z - lambda_1)/(1 + lambda_2)
        advice: >-
          The loss has no factor of one half, so its derivative carries a 2 that the L1 term lacks.
      - id: shrunk-then-thresholded
        answer: z/(1 + lambda_2) - lambda_1/2
        advice: The divisor applies to the whole right-hand side of the optimality condition.
      - id: ridge-part-dropped
        answer: z - lambda_1/2
        advice: That is the lasso. The squared term also contributes to the derivative.
follow_up:
  prompt: How close does elastic net keep the weights of two correlated features?
  answer: >-
    If both are active with the same sign, subtracting their optimality conditions gives $|w_i -
    w_j| \le \|y\|_2\|x_i - x_j\|_2/\lambda_2$. The distance between the columns is
    $\sqrt{2(1 - \rho)}$ when they have unit length, and $\sqrt{2n(1 - \rho)}$ when they have unit
    variance. Identical columns get identical weights.
