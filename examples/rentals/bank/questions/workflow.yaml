id: workflow
kind: question
title: Before the model
topic: rentals
statement: You want to predict tomorrow's rides.
parts:
  - id: known
    kind: select
    prompt: Which of these may be used as features? Select all that apply.
    options:
      - text: Today's rides
        right: true
        why: They are known by the evening.
      - text: Tomorrow's day of the week
        right: true
        why: The calendar is known in advance.
      - text: Tomorrow's takings
        mistake: target-leaks-in
        why: They are known only once the rides have happened.
  - id: steps
    kind: order
    prompt: Put the steps in order.
    steps:
      - Set the last weeks aside.
      - Fit the scaler.
      - Fit the model.
      - Score the last weeks.
    mistakes:
      - id: scaled-before-splitting
        step: 2
        before: 1
        advice: A scaler that has seen the held-out weeks passes something of them to the model.
  - id: gram
    kind: matrix
    prompt: The rows of $X$ are $(1, 2)$, $(1, 0)$ and $(1, 3)$. What is $X^\top X$?
    key: [[3, 5], [5, 13]]
    exact: true
    mistakes:
      - id: rows-with-rows
        answer: [[5, 1, 7], [1, 1, 1], [7, 1, 10]]
        advice: That is $X X^\top$, which has a row for each row of $X$.
  - id: speed
    kind: unit
    prompt: A ride of 4.5 km takes 18 minutes. What is its mean speed?
    key: 4.5 / (18 / 60)
    unit: km/h
    mistakes:
      - id: minutes-for-hours
        answer: 4.5 / 18
        advice: That is the distance in one minute.
  - id: why
    kind: prose
    prompt: Why hold out the last weeks, and not a random set of days?
    model: >-
      Neighbouring days are alike, so a model that has seen both neighbours of a day is filling a
      gap. The last weeks test what it is for, which is to forecast.
