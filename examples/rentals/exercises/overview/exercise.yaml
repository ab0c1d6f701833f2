id: overview
kind: exercise
title: A first look
topic: rentals
order: 1
parts:
  - id: code
    kind: code
    points: 3
    variables: [mean_rides, weather_shares, busy_days]
    files: [rentals.csv]
    setup: |
      import pandas as pd

      days = pd.read_csv("rentals.csv", parse_dates=["date"])
    prompt: |
      From the table `days`, compute:

      - `mean_rides`, the mean number of rides a day;
      - `weather_shares`, a Series with the share of days that had each kind of weather;
      - `busy_days`, the set of dates with more than 400 rides.
    hints:
      - '`value_counts` can give shares as well as counts.'
    examples: |
      assert np.isclose(weather_shares.sum(), 1)
