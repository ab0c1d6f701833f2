id: drill-10
kind: drill
title: Soft-thresholding by hand
topic: lasso
level: 1
order: 10
statement: >-
  The lasso minimizes $\|y - Xw\|^2 + \lambda \|w\|_1$: the plain sum of squares, with no factor of
  one half and no intercept. The columns are orthonormal, $X^\top X = I$, and the least-squares
  coefficients are $z = X^\top y = (<< z >>)$.
inputs:
  z: [3, 0.8, -1.5]
  lam: 2
draw:
  lam: pick([0.6, 1, 1.6, 2, 3, 4])
  z: pick([-5, -4, -3.5, -2.5, -1.8, -1.2, -0.7, -0.4, -0.2, 0.1, 0.4, 0.6, 0.9, 1.4, 2.2, 3, 4.5, 6], pick([3, 4]))
let:
  cut: lam / 2
  w: '[sign(v) * (abs(v) - cut) if abs(v) > cut else 0 for v in z]'
  top: max(abs(v) for v in z)
require:
  - any(abs(v) < cut for v in z)
  - min(z) < -cut
  - max(z) > cut
parts:
  - id: weights
    kind: number
    prompt: Find the lasso weights at $\lambda = << lam >>$, in the order of $z$.
    quantity: lasso weights; w_hat
    labels: z = << z >>
    key: w
    hints:
      - With orthonormal columns, each weight minimizes $(w_j - z_j)^2 + \lambda |w_j|$ on its own.
      - >-
        Suppose that $w_j > 0$ and set the derivative to zero; do the same for $w_j < 0$. If neither
        solution has the sign you supposed, the minimum is at the kink.
    explanation: Each coefficient moves $\lambda/2$ toward zero and stops if it gets there.
    mistakes:
      - id: threshold-at-lambda
        answer: '[sign(v) * max(abs(v) - lam, 0) for v in z]'
        advice: >-
          A threshold of $\lambda$ belongs to the loss with one half in front. Differentiating the
          plain square brings down a 2.
      - id: hard-threshold
        answer: '[v if abs(v) > cut else 0 for v in z]'
        advice: >-
          Keeping the survivors unchanged is best-subset selection. The lasso's penalty pulls on
          them too.
      - id: crossed-zero
        answer: '[v - sign(v) * cut for v in z]'
        advice: >-
          A small coefficient has been pushed through zero. Once it crosses, the penalty pulls the
          other way.
      - id: ridge-shrinkage
        answer: '[v / (1 + lam) for v in z]'
        advice: >-
          Scaling every coefficient by one factor is what ridge does. The pull of an L1 penalty does
          not depend on the weight's size.
      - id: lost-sign
        answer: '[abs(v) for v in w]'
        advice: >-
          The sizes are right, but a surviving weight keeps the sign of its least-squares
          coefficient.
  - id: cutoff
    kind: number
    prompt: What is the smallest $\lambda$ at which every lasso weight is zero?
    quantity: lambda; lambda_max; smallest penalty; 2 max(|z|)
    bound: lower
    key: 2 * top
    hints:
      - Which coefficient is the last to reach zero as $\lambda$ grows?
      - >-
        At $w = 0$, the penalty's slope must be at least as steep as the squared error's slope in
        every coordinate.
    explanation: >-
      All weights vanish once $\lambda/2$ reaches the largest $|z_j|$, so
      $\lambda_{\max} = 2 \max_j |z_j|$.
    mistakes:
      - id: threshold-at-lambda
        answer: top
        advice: >-
          That is the cut-off when the loss has one half in front. Here it is the plain sum of
          squares.
      - id: halved-not-doubled
        answer: top / 2
        advice: >-
          The factor of 2 is on the wrong side. Write the threshold in terms of $\lambda$, then
          solve for $\lambda$.
      - id: first-to-vanish
        answer: 2 * min(abs(v) for v in z)
        advice: At this penalty only the smallest coefficient has reached zero.
      - id: summed-coefficients
        answer: 2 * sum(abs(v) for v in z)
        advice: Each coordinate faces the whole penalty on its own, so the sizes do not add up.
solution: |
  Because $X^\top X = I$, the objective is a constant plus $\sum_j ((w_j - z_j)^2 + \lambda |w_j|)$.
  Away from zero, the derivative vanishes at $w_j = z_j - (\lambda/2) \operatorname{sign}(w_j)$,
  which is possible only if $|z_j| > \lambda/2$. Otherwise $w_j = 0$.

  1. The threshold is $<< lam >>/2 = << cut >>$. Moving each of $(<< z >>)$ that far toward zero,
     and no further than zero, gives $(<< w >>)$.
  2. The last weight to vanish has $|z_j| = << top >>$, so
     $\lambda_{\max} = 2 \times << top >> = << 2 * top >>$.

  Say which convention you use before you quote a threshold: with one half in front of the squared
  error it is $\lambda$.
