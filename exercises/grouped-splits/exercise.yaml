id: grouped-splits
kind: exercise
title: Folds that keep groups together
topic: shift
level: 2
order: 3
statement: |
  Rows often come in groups: several readings of one day, or several visits of one patient. If a
  held-out row has a near twin in training, the score measures memory, and says little about new
  groups.

  The cure is to deal whole groups into the folds. Groups differ in size, so the folds can be only
  roughly equal.
parts:
  - id: code
    kind: code
    points: 5
    functions: [leaked_share, group_folds]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write `leaked_share(groups, folds)`, which returns the share of all the rows that have a row
      of their own group in another fold.

      Then write `group_folds(groups, k)`, which returns a list of `k` integer arrays: the rows held
      out in each fold.

      - Every row is in exactly one fold, no fold is empty, and no group is split.
      - The largest fold may exceed the smallest by at most the size of the largest group. Any folds
        that meet these conditions will do.

      `groups` has shape `(n,)` and holds each row's label: any integers, in any order. There are at
      least `k >= 2` groups. `folds` is a list like the one above, and covers every row. Do not
      change the arguments.
    hints:
      - >-
        `np.unique(groups, return_counts=True)` gives the labels and their sizes, and `np.isin`
        tests rows against a set of labels.
      - >-
        For the share, go fold by fold and count the held-out rows whose label also occurs among the
        other rows.
      - >-
        Hand out the groups one at a time, each to the fold that has the fewest rows so far. Taking
        the largest groups first evens things out best.
    examples: |
      groups = np.array([7, 7, 3, 3, 3, 9])
      assert np.isclose(leaked_share(groups, [np.array([0, 1, 2]), np.array([3, 4, 5])]), 0.5)

      folds = group_folds(groups, 2)
      assert len(folds) == 2 and sorted(np.concatenate(folds)) == list(range(6))
      assert not set(groups[folds[0]]) & set(groups[folds[1]])
