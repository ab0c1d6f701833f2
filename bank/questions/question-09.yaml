id: question-09
kind: question
title: One split or K folds?
topic: cross-validation
level: 1
statement: >-
  Rows are independent draws from one distribution.
inputs:
  n: 60
  folds: 5
  settings: 8
draw:
  n: pick([40, 80, 100, 120, 200])
  folds: pick([4, 5, 10])
  settings: pick([6, 7, 9, 12])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      You have a small data set and must choose a polynomial degree. How does K-fold
      cross-validation work, and why bother with it when one 80/20 split is simpler? What does it
      cost?
    hints:
      - >-
        How many rows does the single split use to judge each degree?
      - >-
        Under K-fold, how often is each row held out?
    model:
      answer: >-
        One split judges each degree on a handful of rows, so the winner depends on which rows those
        were. K-fold scores every row once, which gives a steadier estimate from the same data.
      why: >-
        A validation score is a mean, and a mean of few squared errors is noisy. Rotating the
        held-out fold averages over all the rows and several fits. No row is ever predicted by a
        model that trained on it.
      number: >-
        With 30 rows, an 80/20 split validates on 6, and K-fold on all 30. If the errors were
        independent, that would divide the standard error by $\sqrt{5}$, or a little over 2.
      catch: >-
        It costs $K$ fits, and it is still noisy, because the folds reuse one sample. On tiny data
        the choice can depend on how the folds fall. It also only finds the best of the candidates
        that you list.
    rubric:
      - Says that a single small validation set gives a noisy score and an unstable choice.
      - Describes the rotation, with each row held out exactly once.
      - 'Names a cost or limit: more fits, correlated folds, or smaller training sets.'
  - id: counts
    kind: number
    prompt: >-
      You compare << settings >> settings by << folds >>-fold cross-validation on << n >> rows, then
      refit the winner once on all the rows. Give three numbers: the training rows in each
      cross-validation fit, the held-out predictions behind one setting's score, and the total
      number of fits.
    quantity: number
    labels:
      - training rows per fit; train; n_train
      - held-out predictions per setting; held-out; held-out rows; preds
      - total fits; models
    key: '[n - n // folds, n, settings * folds + 1]'
    exact: true
    hints:
      - Follow one row through the rotation. How often is it held out?
    explanation: >-
      Each fit leaves out << n // folds >> rows. Over the << folds >> rounds every row is predicted
      once. There are << settings >> × << folds >> fits, and then the refit.
    mistakes:
      - id: one-fold-scored
        answer: '[n - n // folds, n // folds, settings * folds + 1]'
        advice: That is one round. A setting's score pools all the rounds.
      - id: refit-forgotten
        answer: '[n - n // folds, n, settings * folds]'
        advice: The model that you keep is fitted once more, on all the rows.
      - id: trained-on-one-fold
        answer: '[n // folds, n, settings * folds + 1]'
        advice: One fold is held out, and the others are used for fitting.
  - id: repeat
    kind: choice
    prompt: >-
      You repeat 10-fold cross-validation on the same 50 rows with 1,000 different shuffles, and
      average the scores. What uncertainty does this almost completely remove?
    hints:
      - What changes from one repeat to the next, and what stays?
    options:
      - text: The luck of how rows were assigned to folds
        right: true
        why: >-
          That is the only thing that varies between repeats, so it is the only thing that averages
          out.
      - text: The luck of which 50 rows were collected
        mistake: repeats-as-new-data
        why: >-
          Every repeat uses the same rows. If they are unusual, all 1,000 scores are off together.
      - text: The bias from fitting on 45 rows and not 50
        mistake: repeats-cure-pessimism
        why: Every fit in every repeat has 45 rows, so this bias is left as it was.
      - text: The optimism from picking the best of many settings
        mistake: repeats-cure-selection
        why: The winner can still be the setting that best suits these 50 rows' noise.
follow_up:
  prompt: Can cross-validation choose the wrong model even when it is done correctly?
  answer: >-
    Yes. It scores models at a smaller training size, and with noise. Choosing among degrees 0 to 3
    on one six-point sample of a sine wave, leave-one-out and 12 of the 15 ways to form three folds
    prefer a line, although the cubic fitted to all six predicts better. The other 3 prefer the
    cubic.
