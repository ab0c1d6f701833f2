id: homework
title: 'Homework: a bicycle rental'
introduction: The data in `rentals.csv` are simulated.
items: [overview, monthly, rides-plot, scaler, descent, resample, best-run, features, workflow]
