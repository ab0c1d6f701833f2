id: opener-10
kind: opener
title: What is distribution shift?
topic: shift
level: 1
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      What is distribution shift? Name its main kinds, and say what you would do about it.
    hints:
      - >-
        Write the joint distribution as inputs, and then the target given the inputs. Which
        factor moves?
      - Now factor it the other way.
    model:
      answer: >-
        Distribution shift means that the rows met in use come from another distribution
        than the training rows, so the test score no longer predicts the error.
      why: >-
        Under covariate shift, $p(x)$ changes and $p(y \mid x)$ stays. Under label shift,
        $p(y)$ changes and $p(x \mid y)$ stays. Under concept drift, $p(y \mid x)$ itself
        changes. Reweighting can help with the first two. The third needs new labels and
        retraining.
      number: >-
        A model with 5% error by day and 25% by night scores 7% when a tenth of the rows
        are from the night, and 15% when half are.
      catch: Watching the inputs alone cannot reveal concept drift.
    rubric:
      - Says that training and use have different distributions.
      - >-
        Distinguishes at least two of covariate shift, label shift and concept drift.
      - >-
        Gives a response, such as monitoring, reweighting or retraining on recent rows.
  - id: kind
    kind: choice
    prompt: >-
      In an outbreak, a disease becomes ten times as common. Sick people have the same symptoms
      as before, and so do healthy people. You predict the disease from the symptoms. Which
      description fits best?
    hints:
      - What has stayed the same?
    options:
      - text: Label shift
        right: true
        why: The class frequencies moved, while $p(x \mid y)$ stayed.
      - text: Covariate shift
        mistake: inputs-moved-so-covariate
        why: >-
          The mix of symptoms does move, but so does the chance of disease given the symptoms.
          Covariate shift keeps that fixed.
      - text: No shift
        mistake: same-symptoms-no-shift
        why: The old probabilities are now far too low.
