id: plot-10
kind: plot
title: Stopping with patience
topic: regularizers
level: 2
statement: |
  This run was allowed to go on for 12 epochs. Suppose that it had used early stopping with a
  patience of << patience >>: training stops as soon as << patience >> epochs in a row fail to
  beat the best validation loss so far. The best weights so far are then restored.
inputs:
  first: 4
  pause: 2
  patience: 2
  lowest: 0.3
draw:
  first: pick([3, 4, 5])
  pause: pick([1, 2, 3])
  patience: pick([2, 3])
  lowest: pick([0.26, 0.3, 0.34])
let:
  valid: solution.losses(first, pause, lowest)
  kept: solution.restored(valid, patience)
  overall: valid.index(min(valid)) + 1
require:
  - max(valid) < 0.97
plot: solution.plot(valid)
parts:
  - id: restored
    kind: number
    prompt: From which epoch are the restored weights?
    quantity: epoch; best epoch; restored epoch
    unit: epoch; epochs
    key: kept
    exact: true
    hints:
      - >-
        Go from left to right. Keep track of the best loss so far, and count the epochs since.
    explanation: It is the best epoch among those that are run before the patience ends.
    mistakes:
      - id: last-weights-kept
        title: The last weights are kept
        answer: kept + patience
        advice: That is where training stops. The weights come from the best epoch before
          it.
  - id: stop
    kind: number
    prompt: Which is the last epoch that is run?
    quantity: epoch; last epoch; stop; stopping epoch
    unit: epoch; epochs; after epochs
    key: kept + patience
    exact: true
    hints:
      - Count the epochs that fail to improve, starting after the best one.
    explanation: Training stops after << patience >> epochs with no new best.
    mistakes:
      - id: stopped-at-the-best
        title: Stopped at the best epoch
        answer: kept
        advice: At that epoch, nobody knows yet that the next ones will be worse.
      - id: patience-off-by-one
        title: Patience is off by one
        answer: kept + patience + 1
        advice: Training stops at the epoch that uses up the patience.
solution: |
  The validation loss has a first low at epoch << first >>, and its lowest point at epoch <<
  overall >>. With a patience of << patience >>, training stops after epoch << kept + patience
  >> and restores epoch << kept >>. A short patience saves time, but can mistake a bump for the
  end of progress.
