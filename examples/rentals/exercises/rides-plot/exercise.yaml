id: rides-plot
kind: exercise
title: Rides against temperature
topic: rentals
order: 3
parts:
  - id: code
    kind: code
    points: 3
    functions: [draw_rides]
    prompt: |
      Write `draw_rides(temperature, rides)`, which draws a scatter plot of the rides against the
      temperature, with a logarithmic scale for the rides. Label each axis with what it shows.
    hints:
      - '`plt.yscale` sets the scale and leaves the data as they are.'
    examples: |
      draw_rides(np.array([5.0, 15.0]), np.array([100, 300]))
