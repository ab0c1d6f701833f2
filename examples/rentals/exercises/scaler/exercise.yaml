id: scaler
kind: exercise
title: A scaler
topic: rentals
order: 4
parts:
  - id: code
    kind: code
    points: 4
    functions: [Scaler]
    rules:
      forbid: [sklearn]
    prompt: |
      Complete the class `Scaler`. `fit(X)` stores each column's mean in `mean_` and its standard
      deviation, with divisor $n$, in `scale_`, and returns the scaler. `transform(X)` subtracts
      the stored means and divides by the stored scales.
    hints:
      - '`transform` computes nothing from its own rows.'
    examples: |
      scaler = Scaler().fit(np.array([[0.0], [4.0]]))
      assert np.allclose(scaler.transform(np.array([[6.0]])), 2)
