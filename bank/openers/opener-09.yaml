id: opener-09
kind: opener
title: What is data leakage?
topic: shift
level: 1
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      What is data leakage? Give two different examples, and tell me how you guard against
      it.
    hints:
      - >-
        What does the model know in your evaluation that it will not know in use?
      - Information can leak through a feature, or through the split.
    model:
      answer: >-
        Leakage is information in training or evaluation that will not be available when
        the model is used. It makes the test score too good.
      why: >-
        One kind is a feature that is recorded after the outcome, such as a cancellation
        reason for predicting churn. Another crosses the split: one patient on both sides,
        or features selected on all the rows. I split first, in the way that use will differ,
        and fit every step on the training part alone.
      number: >-
        If each patient has 5 rows and 20% of rows are held out at random, a test row's
        other four all miss the training set with probability about $0.2^4$, under 1%.
      catch: >-
        A held-out set does not expose a leaky feature, since the feature is there too.
        Ask when each value becomes known.
    rubric:
      - Defines it as information that will not be available at prediction time.
      - >-
        Gives two different examples, such as a feature from the future and rows shared
        across the split.
      - >-
        Gives a guard: split first, fit preprocessing on training rows only, or check when
        each feature is known.
  - id: feature
    kind: choice
    prompt: >-
      On the day of admission, a model must predict whether a patient will stay more than
      a week. Which feature leaks?
    hints:
      - When does each value become known?
    options:
      - text: The number of tests in this stay
        right: true
        why: >-
          It is complete only at discharge, and it grows with the length of the stay.
      - text: The length of the previous stay
        mistake: past-target-as-leak
        why: It resembles the target, but it is known on admission.
      - text: The ward of first admission
        mistake: strong-feature-as-leak
        why: It may predict well, and it is known in time.
      - text: The number of earlier admissions
        mistake: history-as-leak
        why: It is history, and is available on the day.
