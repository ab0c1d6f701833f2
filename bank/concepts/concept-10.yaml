id: concept-10
kind: concept
title: Walk-forward validation
topic: shift
level: 2
inputs:
  months: 60
  first: 24
  step: 6
draw:
  months: pick([48, 60, 72])
  first: pick([12, 24, 36])
  step: pick([3, 4, 6])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      How do you validate a model that forecasts a time series, and why not with shuffled
      folds? How do you choose the training window?
    hints:
      - What does a shuffled fold know that a real forecast does not?
      - 'Imitate use: what is known on the day of each forecast?'
    model:
      answer: >-
        I walk forward: train on the past, score on the next period, move the boundary,
        and repeat. Each test period comes after all of its training rows.
      why: >-
        Shuffled folds train on the future, and on the close neighbours of each test row,
        so they measure filling gaps and not forecasting. An expanding window keeps all
        of the past. A rolling one drops old rows, which helps under drift.
      catch: Tuning and preprocessing must also use the past alone.
    rubric:
      - Trains only on rows from before each test period, and moves forward.
      - Explains that shuffling leaks the future, or correlated neighbours.
      - Contrasts an expanding window with a rolling one.
  - id: fits
    kind: number
    prompt: >-
      You have << months >> months of data. The first fit uses the first << first >> months.
      Each fit is scored on the next << step >> months, which then join the training rows.
      Give the number of fits, then the number of months that the last fit trains on.
    quantity: number
    labels:
      - fits; folds; splits
      - months; training months; last; train
    exact: true
    key: '[(months - first) // step, months - step]'
    hints:
      - >-
        Each month after the first window is scored once. The last block is only ever scored.
    explanation: >-
      There are << months - first >> months to score, in blocks of << step >>. The last
      fit sees all but the last block.
    mistakes:
      - id: last-block-trained-on
        answer: '[(months - first) // step, months]'
        advice: The last fit must not see the months on which it is scored.
      - id: window-rolled
        answer: '[(months - first) // step, first]'
        advice: That is a rolling window. This one expands.
