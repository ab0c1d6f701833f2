id: drill-11
kind: drill
title: A duplicated column under three penalties
topic: lasso
level: 2
order: 11
statement: |
  A feature $x$ has $\|x\|^2 = << c >>$, and least squares on it alone gives the coefficient
  << b >>. By accident it enters the design twice, with weights $w_1$ and $w_2$. There is no other
  feature and no intercept.

  Each penalty below is added to the plain sum of squares $\|y - w_1 x - w_2 x\|^2$, with no factor
  of one half.
inputs:
  c: 100
  b: 1
  lam: 20
draw:
  c: pick([10, 20, 25, 40, 50, 100])
  b: pick([0.5, 1, 1.5, 2, 3])
  lam: pick([4, 5, 10, 20, 30, 40, 50])
let:
  xy: c * b
  ridge: xy / (2 * c + lam)
  total: (xy - lam / 2) / c
  net: (xy - lam / 2) / (2 * c + lam)
require:
  - 0.05 * xy < lam < xy
parts:
  - id: ridge
    kind: number
    prompt: Ridge adds $<< lam >>(w_1^2 + w_2^2)$. What is $w_1$?
    quantity: w_1; w_2; each ridge weight
    unit: each
    key: ridge
    hints:
      - >-
        The squared error depends only on $w_1 + w_2$. For a given total, which split has the
        smallest penalty?
      - >-
        Put $w_1 = w_2 = w$ and minimize over $w$. You can recover $x^\top y$ from the least-squares
        coefficient.
    explanation: The copies share equally, and each gets $x^\top y/(2\|x\|^2 + \lambda)$.
    mistakes:
      - id: fitted-alone
        answer: xy / (c + lam)
        advice: This is ridge with one copy. The two copies are fitted together and share the work.
      - id: halved-single-fit
        answer: xy / (c + lam) / 2
        advice: >-
          Splitting a weight in two halves its squared penalty, so the pair is shrunk less than one
          copy would be.
      - id: gave-total
        answer: 2 * ridge
        advice: This is the total of both weights.
  - id: lasso
    kind: number
    prompt: The lasso adds $<< lam >>(|w_1| + |w_2|)$ instead. What is the total, $w_1 + w_2$?
    quantity: w_1 + w_2; total; sum
    key: total
    hints:
      - >-
        When the weights share a sign, both the squared error and the penalty depend only on their
        total.
      - Minimize over a positive total $T$. The squared error has slope $2\|x\|^2 T - 2x^\top y$.
    explanation: >-
      The total is what one copy would get: $(x^\top y - \lambda/2)/\|x\|^2$.
    mistakes:
      - id: threshold-at-lambda
        answer: (xy - lam) / c
        advice: >-
          The pull is twice too strong. The plain square brings down a 2, and the penalty is paid
          once on the total.
      - id: orthonormal-only
        answer: max(b - lam / 2, 0)
        advice: >-
          Subtracting $\lambda/2$ from the coefficient is right only for a column of unit length.
      - id: gave-half
        answer: total / 2
        advice: This is half of the total.
  - id: split
    kind: choice
    prompt: How does the lasso's objective divide that total between the copies?
    hints:
      - Compare the objective at an even split, at an uneven one, and at one with a negative weight.
    options:
      - text: It is equally low for every split with no negative weight.
        right: true
        why: >-
          All of them have the same fit and the same L1 norm. Which one you get is decided by the
          solver.
      - text: It is lowest only when one copy takes the whole total.
        mistake: lasso-prefers-one
        why: >-
          That is one optimum among many. A solver often returns it, but an even split costs exactly
          the same.
      - text: It is lowest only when the copies take equal halves.
        mistake: lasso-spreads
        why: A squared penalty prefers equal halves. The L1 penalty is indifferent.
      - text: It is equally low for every split, even with a negative weight.
        mistake: any-signs
        why: >-
          With opposite signs the fit is the same, but the absolute values add up to more than the
          total.
  - id: net
    kind: number
    prompt: >-
      The elastic net adds both of those penalties at once, each at its full strength of << lam >>.
      What is $w_1$?
    quantity: w_1; w_2; each weight
    unit: each
    key: net
    hints:
      - The squared penalty breaks the tie, so put $w_1 = w_2 = w > 0$.
      - In the equation for $w$, the L1 term changes the numerator and the L2 term the denominator.
    explanation: Each copy gets $(x^\top y - \lambda/2)/(2\|x\|^2 + \lambda)$.
    mistakes:
      - id: threshold-at-lambda
        answer: (xy - lam) / (2 * c + lam)
        advice: The L1 pull is twice too strong. Differentiating the plain squares brings down a 2.
      - id: fitted-alone
        answer: (xy - lam / 2) / (c + lam)
        advice: This is the elastic net with one copy. The two copies share the work.
      - id: forgot-squared-penalty
        answer: total / 2
        advice: The squared penalty does more than break the tie. It also shrinks the total.
      - id: gave-total
        answer: 2 * net
        advice: This is the total of both weights.
solution: |
  First, $x^\top y = << c >> \times << b >> = << xy >>$.

  1. Ridge splits evenly, so $(2 \times << c >> + << lam >>)w = << xy >>$ and
     $w = << xy >>/<< 2 * c + lam >> = << sig(ridge, 4) >>$.
  2. The lasso sees only the total $T$, and $<< c >>T = << xy >> - << lam / 2 >>$ gives
     $T = << total >>$.
  3. Any non-negative pair with that total is a lasso solution.
  4. The elastic net splits evenly and thresholds:
     $w = << xy - lam / 2 >>/<< 2 * c + lam >> = << sig(net, 4) >>$.

  The lasso has no preference between the copies. When they are only nearly equal, noise settles the
  matter, and that makes its selections unstable.
