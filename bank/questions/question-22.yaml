id: question-22
kind: question
title: Preprocessing inside the folds
topic: cross-validation
level: 2
statement: Rows are independent. A modelling pipeline is to be scored by $K$-fold cross-validation.
inputs:
  features: 1000
  level: 0.05
draw:
  features: pick([400, 600, 2000, 5000])
  level: pick([0.01, 0.02, 0.05])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      I picked the 10 features most correlated with the target out of 1,000, then cross-validated a
      regression on them. The score is excellent. Any concerns? What would you change, and does that
      apply to other steps too?
    hints:
      - >-
        Which rows took part in choosing the ten features?
      - >-
        Cross-validation tests only the steps that it repeats.
    model:
      answer: >-
        Yes: the score is not valid. The selection saw every target, including those later held out.
        It has to be redone inside each training fold.
      why: >-
        Among 1,000 features, some match the targets by chance. They were chosen for matching all
        the rows, so they also match each held-out fold. Cross-validation tests only the steps that
        it repeats, and here most of the fitting happened before it began.
      number: >-
        With 50 rows of pure noise, a sample correlation has standard deviation about $1/\sqrt{50} =
        0.14$. The best of 1,000 lie some three standard deviations out, near 0.4, and all of that
        is luck.
      catch: >-
        The rule covers every learned step: imputation, scaling, encoding and resampling. Steps that
        use the targets leak the most. Put them all in one pipeline, and cross-validate that.
    rubric:
      - 'Identifies leakage: held-out targets influenced the selection.'
      - Refits the selection in each training fold, for instance with a pipeline.
      - Extends the rule to other learned steps, or says that supervised steps do the most harm.
  - id: chance
    kind: number
    prompt: >-
      All << features >> features are independent of the target. You keep those whose correlation
      with it is significant in a valid test at level << level >>. To be safe, you first collect ten
      times as many rows as you had planned. How many features do you expect to keep?
    quantity: number kept; false positives
    unit: features
    key: round(features * level)
    exact: true
    hints:
      - What does the level of a test say about a feature with no real effect?
    explanation: >-
      Each passes with probability << level >>, so the expected count is << features >> ×
      << level >>. Those features suit the very rows that will later be held out.
    mistakes:
      - id: noise-never-passes
        answer: 0
        advice: A valid test passes a useless feature at its stated rate, with any number of rows.
      - id: both-tails-doubled
        answer: round(2 * features * level)
        advice: The level of a test already covers both of its tails.
  - id: harmless
    kind: choice
    prompt: >-
      Which step can be done once on all the rows, before splitting, with no information at all
      passing from held-out rows into the fit?
    hints:
      - Which step would give the same value for a row even if the other rows did not exist?
    options:
      - text: Replacing each income by its logarithm
        right: true
        why: Nothing is estimated. A row's new value depends on that row alone.
      - text: Filling each gap with the column's median
        mistake: unsupervised-never-leaks
        why: >-
          The median is estimated partly from held-out rows. The leak is usually small, but it is
          there.
      - text: Replacing each city by its mean target
        mistake: encoding-is-harmless
        why: This writes each held-out target into that row's own feature, which is a severe leak.
      - text: Duplicating each row of the rare class
        mistake: resampling-is-harmless
        why: Copies of one row then land on both sides of the split.
  - id: scaler
    kind: choice
    prompt: >-
      The model is unpenalized least squares with an intercept, and has full rank in every fold. You
      standardize the columns on all the rows, instead of within each training fold. What happens to
      the cross-validation score?
    hints:
      - Can this model undo a shift and a rescaling of its columns?
    options:
      - text: It stays the same, since the fit absorbs the rescaling.
        right: true
        why: >-
          The set of possible fits is unchanged, so the predictions are too. With a ridge penalty
          the score would move a little.
      - text: It improves, since the held-out rows contributed to the means.
        mistake: every-leak-flatters
        why: >-
          They did, but this model's predictions do not depend on how its columns are shifted or
          scaled.
      - text: It worsens, since the training folds are no longer centred.
        mistake: off-centre-folds-hurt
        why: The intercept absorbs any offset.
      - text: It improves, since standardizing shrinks the largest weights.
        mistake: scaling-regularizes
        why: It changes the weights' units. With no penalty, nothing is shrunk.
follow_up:
  prompt: Each fold now selects different features. Which do you ship?
  answer: >-
    Run the whole pipeline once more on all the rows, and ship that. The cross-validation score
    describes the procedure, not any one fold's list.
