id: monthly
kind: exercise
title: A table by month
topic: rentals
order: 2
parts:
  - id: code
    kind: code
    points: 4
    functions: [monthly]
    files: [rentals.csv]
    setup: |
      import pandas as pd

      days = pd.read_csv("rentals.csv", parse_dates=["date"])
    rules:
      loops: false
    prompt: |
      Write `monthly(table)` for a table like `days`. It returns a DataFrame with a row for each
      month, labelled by the month's number, and two columns: the total `rides`, and the share of
      `rainy` days. For a table with no rows, raise `ValueError`.
    hints:
      - Group by `table["date"].dt.month`.
    examples: |
      assert monthly(days)["rides"].sum() == days["rides"].sum()
