id: rentals
title: A bicycle rental
order: 1
primer: |
  `rentals.csv` has 120 simulated days of a bicycle rental. Each row holds the `date`, the
  `weather`, the `temperature` in °C, and the number of `rides`.
