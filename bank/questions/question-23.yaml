id: question-23
kind: question
title: What nested cross-validation measures
topic: cross-validation
level: 2
statement: >-
  All folds at one level have equal size.
inputs:
  outer: 5
  inner: 4
  settings: 20
  n: 200
draw:
  outer: pick([4, 5, 10])
  inner: pick([3, 4, 5])
  settings: pick([6, 8, 12, 15])
  n: pick([600, 1200])
require:
  - inner != outer
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      Why not just report the best score from the grid search? How does nested cross-validation
      work, and what exactly does its score estimate?
    hints:
      - >-
        How was the best score chosen?
      - >-
        You need rows that took no part in the tuning. Where can they come from?
    model:
      answer: >-
        The best score was selected for being low, so it includes luck. Nested cross-validation
        scores the whole procedure, tuning included, on rows that had no part in any choice.
      why: >-
        The inner loop chooses and the outer loop judges. Each outer fold may choose a different
        setting, which is fine: what is being judged is the recipe. To ship a model, run that recipe
        once on all the rows.
      number: >-
        With 5 outer folds, 5 inner folds and 20 settings, it takes $5 \times (5 \times 20 + 1) =
        505$ fits. Each model that is scored has seen 80% of the rows.
      catch: >-
        It is not unbiased for the model that you ship. It describes the recipe at the smaller outer
        training size, so it is usually a little pessimistic. It also multiplies the cost by the
        number of outer folds.
    rubric:
      - Says that the winning inner score is optimistic through selection.
      - Describes an inner loop that tunes and an outer loop that only scores.
      - >-
        Says that the estimate is for the procedure, at a reduced training size, and not for one
        fitted model.
  - id: cost
    kind: number
    prompt: >-
      A nested cross-validation has << n >> rows, << outer >> outer folds, << inner >> inner folds
      and << settings >> settings. Give the number of training rows in one inner fit, then the total
      number of fits needed for the nested score. Count the refits on the outer training sets, but
      no final model on all the rows.
    quantity: number
    labels:
      - training rows per inner fit; train; n_train; inner; size
      - total fits; models
    key: '[n * (outer - 1) * (inner - 1) // (outer * inner), outer * (inner * settings + 1)]'
    exact: true
    hints:
      - Work through a single outer fold first. The inner loop splits only its training rows.
    explanation: >-
      An outer training set has << n * (outer - 1) // outer >> rows, and an inner fit uses
      << inner - 1 >>/<< inner >> of them. Each outer fold needs << inner >> × << settings >> fits
      and one refit.
    mistakes:
      - id: refits-forgotten
        answer: '[n * (outer - 1) * (inner - 1) // (outer * inner), outer * inner * settings]'
        advice: Each outer fold also refits its winner before scoring it.
      - id: inner-splits-all-rows
        answer: '[n * (inner - 1) // inner, outer * (inner * settings + 1)]'
        advice: The inner loop must never see the outer fold.
      - id: outer-size-given
        answer: '[n * (outer - 1) // outer, outer * (inner * settings + 1)]'
        advice: An inner fit holds out a fold of its own as well.
  - id: target
    kind: choice
    prompt: >-
      The outer loop has 5 folds on 200 independent rows. For which quantity is the nested score
      exactly unbiased?
    hints:
      - How many rows does each scored model get, and is it the same model each time?
    options:
      - text: The average risk of tuning and then fitting on 160 rows
        right: true
        why: >-
          Each outer fold scores one run of the whole procedure on 160 rows, using independent rows.
      - text: The risk of the one model tuned and fitted on all 200 rows
        mistake: unbiased-for-final-model
        why: That model is never scored. It has more rows, and may have another setting.
      - text: The average risk of tuning and then fitting on 200 rows
        mistake: training-size-ignored
        why: >-
          No scored model had that many rows. The estimate is usually pessimistic for this quantity.
      - text: The average risk of the grid's best setting on 160 rows
        mistake: scores-the-best-setting
        why: >-
          The inner loop does not always find the best setting, and its errors are part of what is
          measured.
follow_up:
  prompt: >-
    The five outer folds chose five different penalties. Should you ship the one whose outer score
    was best?
  answer: >-
    No. That would select on the outer folds, and mostly pick the easiest one. Rerun the inner
    search on all the rows. Different winners often just mean that the curve is flat.
