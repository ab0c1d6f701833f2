id: target-encoding
kind: exercise
title: Target encoding without a leak
topic: shift
level: 3
order: 5
statement: |
  Target encoding replaces a category by the mean target of its rows. Smoothing acts as if the
  category had $m$ more rows, at the overall mean $\bar y$. For a category with $c$ rows whose
  targets add up to $s$, that gives

  $$\frac{s + m \bar y}{c + m}.$$

  A row's own target must not reach its encoding, or the model reads the answer from the feature.
parts:
  - id: code
    kind: code
    points: 5
    functions: [target_encode]
    rules:
      forbid: [sklearn, category_encoders]
    prompt: |
      Write `target_encode(table, m)`. `table` is a pandas DataFrame with the columns `category`,
      `target` and `fold`. Return a Series with the table's index, holding each row's encoding.

      - Compute $s$, $c$ and $\bar y$ from the rows of the *other* folds alone.
      - A category that those rows lack gets $\bar y$, even when `m` is 0.

      There are at least two folds, and `m >= 0`. The index has distinct labels, in any order. Do
      not change the table.
    hints:
      - Go fold by fold. Split the table into the fold's rows and all the others.
      - >-
        `others.groupby("category")["target"]` has `sum()` and `count()`, which give the encoding of
        each category as a Series.
      - >-
        `held["category"].map(encodings)` keeps the index, and gives NaN for an unseen category.
        `fillna` mends that, and `pd.concat` joins the folds.
    examples: |
      import pandas as pd

      table = pd.DataFrame(
          {"category": ["a", "b", "a", "a"], "target": [1, 0, 0, 1], "fold": [0, 0, 1, 1]}
      )
      assert np.allclose(target_encode(table, 1).sort_index(), [0.5, 0.5, 0.75, 0.75])
