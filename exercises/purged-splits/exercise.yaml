id: purged-splits
kind: exercise
title: Purged folds for overlapping labels
topic: shift
level: 3
order: 4
statement: |
  There is one row for each day, and the label of day $t$ is the total return over days $t + 1$ to
  $t + h$. Two labels then share a return if their rows are fewer than $h$ days apart, so a training
  row beside a test block gives some of the test labels away.

  *Purging* drops each training row whose label shares a return with a test row's. An *embargo*
  drops some more rows after the purged ones that follow the block, since their features look back
  into it.
parts:
  - id: code
    kind: code
    points: 5
    functions: [purged_splits]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write the generator `purged_splits(n, k, horizon, embargo=0)`, which yields `k` pairs
      `(train, test)` of increasing integer arrays.

      - The test blocks are those of `np.array_split(np.arange(n), k)`, in order.
      - `train` holds the other rows, on both sides of the block, without the purged rows and the
        `embargo` rows after them.

      `horizon` is $h \ge 1$, `embargo >= 0`, and `2 <= k <= n`. `train` may be empty.
    hints:
      - With a horizon of 1, no two labels share a return. How many rows a side go at horizon 2?
      - >-
        A row before the block is kept if it is at least `horizon` days from the block's first row.
      - >-
        Build a mask on `np.arange(n)` from two comparisons, joined by `|`. A slice with a negative
        end would wrap around.
    examples: |
      train, test = list(purged_splits(10, 5, 2, embargo=1))[2]
      assert list(test) == [4, 5] and list(train) == [0, 1, 2, 8, 9]
