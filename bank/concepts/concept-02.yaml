id: concept-02
kind: concept
title: Rademacher complexity
topic: capacity
level: 3
statement: >-
  Draw independent signs $s_i$, each $+1$ or $-1$ with equal probability, one for each of
  $n$ rows. A family's empirical Rademacher complexity is the expected value of $\max_f
  \frac{1}{n}\sum_i s_i f(x_i)$.
inputs:
  n: 3
draw:
  n: pick([2, 3, 4, 5, 6])
parts:
  - id: constants
    kind: number
    prompt: >-
      A family holds two classifiers: one always says $+1$, and the other always $-1$. What
      is its Rademacher complexity on << n >> rows?
    quantity: Rademacher complexity; complexity; R
    key: sum(comb(n, k) * abs(2 * k - n) for k in range(n + 1)) / (n * 2**n)
    hints:
      - >-
        The better of the two scores $|\sum_i s_i|/n$. Average that over the equally likely
        lists of signs.
    explanation: >-
      It is $E|\sum_i s_i|/n$, which falls like $1/\sqrt{n}$ as rows are added.
    mistakes:
      - id: maximum-ignored
        answer: '0'
        advice: >-
          Each classifier averages zero, but the better one is chosen after the signs are
          seen.
      - id: fits-everything
        answer: '1'
        advice: That needs a classifier for each list of signs.
  - id: memorize
    kind: choice
    prompt: >-
      A family can fit each labelling of your training inputs exactly. What does its Rademacher
      complexity on those inputs tell you?
    hints:
      - What is the best score for each list of signs?
    options:
      - text: It is 1, so the bound on the gap is useless.
        right: true
        why: >-
          Some member matches each list of signs. Good generalization must then be explained
          by the training procedure.
      - text: It is 0, so the bound on the gap is tight.
        mistake: complexity-as-error
        why: The complexity measures the fit to random signs, and not the error.
      - text: It is 1, so the fitted model must predict badly.
        mistake: bound-as-prediction
        why: >-
          The bound is only silent. Large networks fit random labels, and still generalize
          on real ones.
