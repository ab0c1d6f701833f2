id: question-38
kind: question
title: When variance helps a classifier
topic: bias-variance
level: 4
statement: >-
  At one fixed input, the label is 1 with probability $p > 1/2$, and otherwise 0. A classifier
  trained on a random sample predicts 1 there with probability $q$. The new label is independent of
  the training sample. The loss is 1 for a wrong prediction and 0 for a right one.
inputs:
  chance: 0.8
  vote: 0.3
draw:
  chance: pick([0.7, 0.8, 0.9])
  vote: pick([0.1, 0.2, 0.3, 0.4])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      Does the bias–variance decomposition carry over to classification error? Can more variance
      ever be a good thing? Give an example or a consequence.
    hints:
      - >-
        Under 0-1 loss, only the side of the boundary matters.
      - >-
        Take an input at which the usual prediction is wrong. What does a flip do there?
    model:
      answer: >-
        Not in the same additive form. Under 0-1 loss, variance hurts where the usual prediction is
        right, and helps where it is wrong.
      why: >-
        Only the side of the decision boundary matters. If a classifier usually lands on the wrong
        side at some input, every sample that flips it is an improvement. So bias and variance
        interact: a decomposition exists, but its variance term carries a sign.
      number: >-
        If the label is always 1, a classifier that always says 0 has error 100%. An unsteady one
        that says 1 for 40% of training sets has error 60%.
      catch: >-
        That is no reason to add noise, since a decent model is on the right side at most inputs. It
        does explain why voting can make a poor classifier worse. Squared error on predicted
        probabilities still splits in the usual way.
    rubric:
      - Says that the squared-error form, with three non-negative terms, does not hold for 0-1 loss.
      - >-
        Explains that variance lowers error where the typical prediction is on the wrong side, and
        raises it elsewhere.
      - >-
        Gives an example or a consequence, such as for voting, or for biased probabilities that
        still classify well.
  - id: errors
    kind: number
    prompt: >-
      Take $p = << chance >>$ and $q = << vote >>$. Give the expected error of this classifier, then
      that of a classifier that always makes this one's more common prediction. Give both from 0 to
      1.
    quantity: error of the classifier
    labels:
      - this; random; original; first
      - always; majority; mode; modal; deterministic; common; vote; second
    key: '[chance * (1 - vote) + (1 - chance) * vote, chance]'
    hints:
      - An error is a predicted 0 with a label of 1, or a predicted 1 with a label of 0.
      - The steady classifier has $q = 0$ or $q = 1$. Which?
    explanation: >-
      The error is $p(1 - q) + (1 - p)q$. The more common prediction is 0, and always making it
      gives error $p$. Removing the variance made things worse.
    mistakes:
      - id: steady-means-optimal
        answer: '[chance * (1 - vote) + (1 - chance) * vote, 1 - chance]'
        advice: >-
          The steady classifier repeats this one's usual prediction, which need not be the best one.
      - id: label-noise-ignored
        answer: '[1 - vote, 1]'
        advice: The label is random too, so the worse prediction is sometimes right.
      - id: accuracy-for-error
        answer: '[chance * vote + (1 - chance) * (1 - vote), 1 - chance]'
        advice: These are the chances of being right.
  - id: boundary
    kind: choice
    prompt: >-
      The true probability of class 1 at an input is 0.9. A steady model always estimates 0.6. An
      erratic model estimates 0.99 for nine training sets in ten, and 0.09 for the tenth, so it is
      unbiased. Both predict 1 when the estimate exceeds 0.5. Which has the lower expected 0-1 error
      there?
    hints:
      - Turn each estimate into a predicted class before doing anything else.
    options:
      - text: The steady one, since its bias does not change its decision.
        right: true
        why: >-
          It always makes the best prediction, with error 0.10. The erratic one sometimes crosses
          the threshold, for an error of 0.18.
      - text: The erratic one, since its estimates are correct on average.
        mistake: unbiased-classifies-better
        why: >-
          The loss sees only the side of the threshold, and this model is on the wrong side one time
          in ten.
      - text: The erratic one, since its estimates have the lower squared error.
        mistake: squared-error-ranks-classifiers
        why: They do, 0.073 against 0.09. But better probabilities need not give better decisions.
      - text: Neither, since both of them usually predict class 1.
        mistake: same-usual-class-same-error
        why: The erratic model's occasional flips away from the better class each cost something.
follow_up:
  prompt: What does this mean for bagging a classifier?
  answer: >-
    Voting pushes each input toward its most common prediction. That lowers the error where this
    prediction is the better class, and raises it where it is not. Bagging helps classifiers that
    are unstable but usually right.
