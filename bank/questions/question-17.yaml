id: question-17
kind: question
title: Ridge, direction by direction
topic: ridge
level: 2
statement: >-
  Ridge minimizes $\|y - Xw\|^2 + \lambda\|w\|^2$, with no intercept. $X$ is fixed and has full
  column rank, and the noise in $y$ is independent from row to row, with variance $\sigma^2$.
inputs:
  d: 3
  lam: 6
draw:
  d: pick([2, 3, 4, 5])
  lam: pick([3, 6, 8, 12, 20])
symbols:
  d: positive
  lambda: positive
  sigma: positive
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      Ridge charges every weight at the same rate, yet it does not shrink everything equally. What
      does it shrink most, and by how much? Why is that sensible, and when is it not?
    hints:
      - >-
        Rotate to the singular vectors of $X$, where the problem splits into one regression for each
        direction.
      - >-
        Along which directions is the least-squares coefficient noisiest?
    model:
      answer: >-
        It shrinks most along the directions in which the features barely vary: the singular
        directions of $X$ with small singular values. Those are where least squares is noisiest.
      why: >-
        Rotating by the SVD splits the problem into one regression for each direction. With singular
        value $d$, the least-squares coefficient has variance $\sigma^2/d^2$, and ridge multiplies
        it by $d^2/(d^2+\lambda)$. So ridge keeps what the data measured well and damps what is
        mostly noise.
      number: >-
        With $\lambda = 5$, a direction with $d^2 = 45$ keeps 90% of its coefficient. One with
        $d^2 = 0.5$, which is 90 times noisier, keeps 9%.
      catch: >-
        The factor depends on $X$ and never on $y$. If the signal lies in a weak direction, ridge
        removes it along with the noise. Rescaling a column changes which directions are weak, so
        standardize first.
    rubric:
      - >-
        Says that directions with small singular values (little spread in the features) are shrunk
        most.
      - >-
        Gives the factor $d^2/(d^2+\lambda)$ and links it to the least-squares variance
        $\sigma^2/d^2$.
      - >-
        Names a limit: signal in weak directions is lost, or the result depends on feature scaling.
  - id: kept
    kind: number
    prompt: >-
      One direction of $X$ has singular value << d >>, and $\lambda = << lam >>$. What fraction of
      the least-squares coefficient along it does ridge keep?
    quantity: fraction kept; shrinkage factor; kept; filter; d^2/(d^2 + lambda)
    key: d**2 / (d**2 + lam)
    hints:
      - >-
        Treat the direction as a regression on a single column. What is that column's sum of
        squares?
      - >-
        Least squares divides by the column's sum of squares. Ridge adds $\lambda$ to that divisor.
    explanation: The factor is $d^2/(d^2+\lambda) = << d**2 >>/<< d**2 + lam >>$.
    mistakes:
      - id: unsquared-singular-value
        answer: d / (d + lam)
        advice: >-
          The penalty competes with an eigenvalue of $X^\top X$, which is not the singular value
          itself.
      - id: fraction-removed
        answer: lam / (d**2 + lam)
        advice: That is the share that ridge removes.
  - id: variance
    kind: expression
    prompt: >-
      Along a direction with singular value $d$, what is the variance of the ridge coefficient? Use
      $d$, $\lambda$ and $\sigma$.
    quantity: variance of the ridge coefficient
    key: sigma^2 d^2/(d^2 + lambda)^2
    hints:
      - The ridge coefficient is a constant times the least-squares coefficient.
      - Multiplying a random quantity by $c$ multiplies its variance by $c^2$.
    explanation: >-
      Multiply the least-squares variance $\sigma^2/d^2$ by the square of $d^2/(d^2+\lambda)$. As
      $d \to 0$ the result tends to 0, where least squares blows up.
    mistakes:
      - id: factor-not-squared
        answer: sigma^2/(d^2 + lambda)
        advice: A variance scales with the square of a multiplier.
      - id: least-squares-variance
        answer: sigma^2/d^2
        advice: That is the variance before any shrinkage.
follow_up:
  prompt: How does this compare with principal component regression?
  answer: >-
    Both act on the same directions. Principal component regression uses a factor of 1 for the
    leading directions and 0 for the rest, while ridge fades smoothly from one to the other. Neither
    looks at $y$ to rank the directions.
