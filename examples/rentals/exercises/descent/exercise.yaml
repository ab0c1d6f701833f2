id: descent
kind: exercise
title: Batches and descent
topic: rentals
order: 5
parts:
  - id: code
    kind: code
    points: 4
    functions: [batches, descend]
    prompt: |
      Write the generator `batches(n, size)`, which yields the numbers 0 to `n - 1` in lists of
      `size`. The last list may be shorter.

      Write `descend(gradient, w, rate, steps)`, which takes `steps` steps of gradient descent from
      `w` and returns where they end. Call `gradient(w)` once a step.
    hints:
      - A step is `w - rate * gradient(w)`.
    examples: |
      assert list(batches(3, 2)) == [[0, 1], [2]]
      assert np.allclose(descend(lambda w: 2 * w, np.array([4.0]), 0.25, 2), 1)
