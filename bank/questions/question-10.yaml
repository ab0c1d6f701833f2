id: question-10
kind: question
title: Why three sets?
topic: cross-validation
level: 1
statement: >-
  Rows are independent draws from one distribution, split at random into training, validation and
  test sets.
inputs:
  risk: 0.3
  wobble: 0.04
  models: 3
draw:
  risk: pick([0.2, 0.25, 0.4, 0.5])
  wobble: pick([0.02, 0.04, 0.08])
  models: pick([2, 3])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      The model never trains on the validation set. So why do you need a separate test set as well?
      What is each set for, and how may the test set be used?
    hints:
      - >-
        The model does not learn from the validation rows. Do you?
      - >-
        What happens to the expected value of noisy scores when you keep the lowest?
    model:
      answer: >-
        Because choosing by validation score is a kind of training. The winner was picked partly for
        its luck on those rows, so its validation score is too good on average.
      why: >-
        Each score is true risk plus noise, and taking the minimum favours negative noise. Rows that
        influenced no choice give a score whose noise still averages zero. So fit on one set, choose
        on a second, and report on a third.
      number: >-
        Two models both have risk 0.30, and each scores 0.26 or 0.34 by chance. The lower score is
        0.26 three times in four, so the winner averages 0.28.
      catch: >-
        A test set is clean only until it changes a decision. If you look, adjust and look again, it
        has become a second validation set. With scarce data, use nested cross-validation.
    rubric:
      - Says that selection on validation scores makes the winner's score optimistic.
      - 'Gives the three sets their separate roles: fit, choose, report.'
      - Says that the test set must guide no decision, or offers nested cross-validation.
  - id: winner
    kind: number
    prompt: >-
      Each of << models >> models has true risk << risk >>. Independently for each, the validation
      score is << wobble >> above or << wobble >> below that, with equal probability. You pick one
      with the lowest score. Give its expected validation score, then its expected score on fresh
      test rows.
    quantity: score; error
    labels:
      - validation; winner
      - new test; true
    key: '[risk - wobble + 2 * wobble * 0.5**models, risk]'
    hints:
      - The lowest score is the high value only if every model was unlucky.
      - Does being picked change how good a model really is?
    explanation: >-
      All are unlucky with probability $1/<< 2**models >>$, and otherwise the winner shows
      << risk - wobble >>. Its true risk is still << risk >>, and that is what fresh rows measure.
    mistakes:
      - id: selection-ignored
        answer: '[risk, risk]'
        advice: Each score is unbiased on its own, but their minimum is not.
      - id: winner-always-lucky
        answer: '[risk - wobble, risk]'
        advice: Sometimes every model draws the high score.
      - id: luck-carries-over
        answer: '[risk - wobble + 2 * wobble * 0.5**models] * 2'
        advice: The winner's luck belonged to the validation rows. Fresh rows do not share it.
  - id: clean
    kind: choice
    prompt: >-
      After which of these is the reported test score still an unbiased estimate of the final
      model's risk?
    hints:
      - Ask in each case whether the test rows influenced which model was kept.
    options:
      - text: You tune, refit on the validation and training rows together, and test once.
        right: true
        why: Validation rows may be reused for fitting. The test rows touched no choice.
      - text: You tune, train with five seeds, and report the run that tests best.
        mistake: seed-is-not-a-choice
        why: Picking a seed by its test score is selection like any other.
      - text: You tune, test once, and go back to tune again if the score disappoints.
        mistake: retry-is-not-a-choice
        why: The test score then decides which model is kept, so lucky scores survive.
      - text: You drop the features least related to the target, then split, tune and test once.
        mistake: features-are-not-a-choice
        why: The test labels helped to choose the features, so they are no longer new to the model.
follow_up:
  prompt: The test score disappoints, and you think of a fix. What now?
  answer: >-
    Develop the fix on the training and validation rows. Then get fresh test rows if you can. If you
    cannot, report that the test set was used twice, and give both scores.
