id: concept-17
kind: concept
title: How a forest overfits
topic: regularizers
level: 2
inputs:
  trees: 500
draw:
  trees: pick([100, 200, 500, 1000])
parts:
  - id: bag
    kind: number
    prompt: >-
      Each of << trees >> trees is fitted to a bootstrap sample of the $n$ rows, and $n$
      is large. On average, how many trees have not seen a given row?
    quantity: out-of-bag trees; number
    unit: trees
    sig: 2
    key: trees * exp(-1)
    hints:
      - >-
        A sample makes $n$ draws, and each misses the row with probability $1 - 1/n$.
    explanation: >-
      A row is left out with probability about $1/e$. Those trees give its out-of-bag prediction.
    mistakes:
      - id: in-bag-counted
        answer: trees * (1 - exp(-1))
        advice: That is the number of trees that have seen it.
      - id: half-assumed
        answer: trees / 2
        advice: Work out the chance that all $n$ draws miss the row.
  - id: noisy
    kind: choice
    prompt: >-
      A random forest of 500 full-depth trees is fitted to very noisy targets, and you suspect
      that it overfits. Which change can reduce that?
    hints:
      - Which change makes each prediction average more labels?
    options:
      - text: Requiring more rows in each leaf
        right: true
        why: Each tree then follows single noisy labels less.
      - text: Using 50 trees in place of the 500
        mistake: more-trees-overfit
        why: Fewer trees only make the average noisier.
      - text: Offering each split all the features
        mistake: correlated-trees-help
        why: The trees become more alike, so averaging removes less variance.
  - id: groups
    kind: choice
    prompt: >-
      Each patient has many similar rows, and the forest will be used on new patients. What
      should you expect of its out-of-bag error?
    hints:
      - When a row is out of the bag, where are that patient's other rows?
    options:
      - text: It is too low, since the trees saw that patient's other rows.
        right: true
        why: >-
          The bootstrap draws rows and not patients, so it leaks as a random split does.
      - text: It is about right, since no tree scores a row that it saw.
        mistake: out-of-bag-is-always-honest
        why: That is enough only when the rows are independent.
      - text: It is too high, since only a third of the trees get to vote.
        mistake: fewer-trees-dominate
        why: That effect is small beside the leak.
