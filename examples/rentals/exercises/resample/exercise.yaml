id: resample
kind: exercise
title: A weighted draw
topic: rentals
order: 6
parts:
  - id: code
    kind: code
    points: 2
    functions: [draw_days]
    prompt: |
      Write `draw_days(rides, count, rng)`, which returns `count` positions in the array `rides`.
      Draw them independently, each with a chance in proportion to its rides, from the NumPy
      generator `rng`.
    hints:
      - '`rng.choice` takes chances, which must add up to 1.'
    examples: |
      assert list(draw_days(np.array([0, 7]), 2, np.random.default_rng(0))) == [1, 1]
