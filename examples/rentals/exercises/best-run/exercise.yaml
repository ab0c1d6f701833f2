id: best-run
kind: exercise
title: The best run of days
topic: rentals
order: 7
parts:
  - id: code
    kind: code
    points: 3
    functions: [best_run]
    rules:
      growth: n
    prompt: |
      Write `best_run(rides, length)`, which returns the largest total over `length` days in a row.
      `rides` is a list of $n$ whole numbers, and `length` may be anything from 1 to $n$.
    hints:
      - How does the total change when the run moves on by one day?
    examples: |
      assert best_run([1, 5, 2, 4], 2) == 7
