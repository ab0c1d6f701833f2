id: drill-05
kind: drill
title: Counting the degrees of freedom that ridge keeps
topic: ridge
level: 1
order: 5
statement: >-
  Ridge minimizes $\|y - Xw\|^2 + \lambda \|w\|^2$, with no intercept and $\lambda = << lam >>$. The
  design $X$ has << len(d2) >> columns, and its **squared** singular values are $d_j^2 = << d2 >>$.
inputs:
  d2: [100, 10, 1, 0.1]
  lam: 1
draw:
  d2: sorted(pick([0.1, 0.25, 0.5, 1, 2, 3, 4, 6, 8, 9, 12, 16, 20, 36, 45, 100], pick([3, 4, 4, 5])), reverse=True)
  lam: pick([0.5, 1, 2, 3, 4, 5, 10])
let:
  kept: '[s / (s + lam) for s in d2]'
require:
  - max(d2) > lam > min(d2)
parts:
  - id: factors
    kind: number
    prompt: >-
      Along each singular direction, what fraction of the least-squares coefficient does ridge keep?
      List the fractions in the order of the $d_j^2$ above.
    quantity: fraction kept; shrinkage factor; filter; f; d^2/(d^2 + lambda)
    labels: d^2 = << d2 >>
    key: kept
    hints:
      - In the basis of singular vectors, ridge is a separate one-weight problem for each direction.
      - >-
        With one column $x$, least squares divides $x^\top y$ by $\|x\|^2$. What does ridge divide
        it by? Here $d_j^2$ plays the part of $\|x\|^2$.
    explanation: >-
      Each direction keeps $d_j^2/(d_j^2 + \lambda)$: nearly everything when $d_j^2$ is far above
      $\lambda$, and little when it is far below.
    mistakes:
      - id: fraction-removed
        answer: '[lam / (s + lam) for s in d2]'
        advice: >-
          These are the fractions that ridge removes. The best-measured direction should be the one
          that keeps most.
      - id: squared-twice
        answer: '[s**2 / (s**2 + lam) for s in d2]'
        advice: The values given are already squared, so do not square them again.
      - id: unsquared-singular-values
        answer: '[sqrt(s) / (sqrt(s) + lam) for s in d2]'
        advice: >-
          The penalty competes with the eigenvalues of $X^\top X$, not with their square roots.
  - id: df
    kind: number
    prompt: >-
      How many effective degrees of freedom does the fit have? That is, what is
      $\operatorname{tr}(S)$, where $\hat y = Sy$?
    quantity: df; degrees of freedom; tr(S); trace
    key: sum(kept)
    hints:
      - >-
        A trace is a sum of eigenvalues, and the eigenvectors of $S$ are the left singular vectors
        of $X$.
      - >-
        A direction that is fitted in full counts as one degree of freedom. One that is partly
        fitted counts as that part.
    explanation: >-
      The non-zero eigenvalues of $S$ are the kept fractions, so
      $\text{df} = \sum_j d_j^2/(d_j^2 + \lambda)$.
    mistakes:
      - id: counted-columns
        answer: len(d2)
        advice: >-
          That is the count for least squares. A penalty lets each direction follow the data only in
          part.
      - id: added-intercept
        answer: 1 + sum(kept)
        advice: An unpenalized intercept would add one, but this model has none.
      - id: fraction-removed
        answer: len(d2) - sum(kept)
        advice: This adds up what the penalty takes away, not what the fit still uses.
      - id: squared-factors
        answer: sum(f**2 for f in kept)
        advice: >-
          That is $\operatorname{tr}(SS^\top)$, which sets the variance of the fit. Degrees of
          freedom come from $S$ itself.
solution: |
  With $X = UDV^\top$, the smoother is $S = X(X^\top X + \lambda I)^{-1}X^\top$. Its eigenvalue
  along $u_j$ is $d_j^2/(d_j^2 + \lambda)$.

  1. The strongest direction keeps $<< d2[0] >>/<< d2[0] + lam >> = << sig(kept[0], 4) >>$, and
     the weakest $<< d2[-1] >>/<< d2[-1] + lam >> = << sig(kept[-1], 4) >>$. In order, the fractions
     are << [sig(f, 4) for f in kept] >>.
  2. Their sum is $\text{df} = << sig(sum(kept), 5) >>$.

  So << len(d2) >> coefficients follow the noise only as much as about << sig(sum(kept), 2) >> free
  ones would. An unpenalized intercept would add exactly 1.
