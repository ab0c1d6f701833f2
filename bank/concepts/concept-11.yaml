id: concept-11
kind: concept
title: Purging and embargo
topic: shift
level: 3
statement: >-
  There is one row for each day. The label of day $t$ is the total return over days $t +
  1$ to $t + << horizon >>$. One test fold is a block of << block >> consecutive days, in
  the middle of the data.
inputs:
  horizon: 5
  block: 60
draw:
  horizon: pick([3, 5, 10, 20])
  block: pick([60, 100])
parts:
  - id: purged
    kind: number
    prompt: >-
      Purging removes each training row whose label shares a day's return with a test row's
      label. There are many training rows on both sides. How many are removed in all?
    quantity: rows removed; purged; number
    unit: rows; days; training rows
    exact: true
    key: 2 * (horizon - 1)
    hints:
      - >-
        Two labels share a return if their rows are fewer than << horizon >> days apart.
    explanation: >-
      On each side of the block, the << horizon - 1 >> nearest rows overlap it.
    mistakes:
      - id: one-side-only
        answer: horizon - 1
        advice: Labels just after the block overlap the last test labels too.
      - id: off-by-one
        answer: 2 * horizon
        advice: Rows that are exactly one horizon apart share no return.
  - id: embargo
    kind: choice
    prompt: >-
      An embargo also drops some training rows just after the purged ones that follow the
      test block. What is that for?
    hints:
      - Which way do features such as moving averages look?
    options:
      - text: Their features can still hold returns from the test period.
        right: true
        why: Features look backward, so later rows carry traces of the test labels.
      - text: Their labels still share returns with the test rows' labels.
        mistake: embargo-as-purge
        why: Purging has already removed those rows.
      - text: They make the training set larger than it will be in use.
        mistake: embargo-for-size
        why: The size is not the issue. The information in those rows is.
