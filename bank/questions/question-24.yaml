id: question-24
kind: question
title: How many folds?
topic: cross-validation
level: 2
statement: >-
  You want to estimate the risk of a learning
  method.
inputs:
  rate: 0.1
  held: 300000
draw:
  rate: pick([0.05, 0.1, 0.2, 0.25])
  held: pick([10000, 40000, 90000, 250000])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      How do you choose K for cross-validation? Would your answer change with 30 million rows, and
      what could make that answer wrong?
    hints:
      - >-
        How many rows does each fit get, and how many fits are there?
      - >-
        What decides the standard error of a holdout score: the share of rows, or their number?
    model:
      answer: >-
        With modest data I use 5 or 10 folds, and more if rows are very scarce or refits are free.
        With 30 million rows I use one holdout.
      why: >-
        Each fit sees $(K - 1)/K$ of the rows, so a small $K$ is pessimistic where the learning
        curve is still steep. A large $K$ costs more fits. The precision of a score depends on the
        number of rows scored, so a small share of a huge data set is plenty.
      number: >-
        Two folds train on half the rows, and ten folds on 90%. Holding out 1% of 30 million leaves
        300,000 rows to score, and a standard error under 0.2% of the standard deviation of one
        row's loss.
      catch: >-
        A larger $K$ does not always raise the variance of the estimate: that depends on how stable
        the learner is. And what counts is independent cases. Rare classes, groups or time order can
        make a huge table small.
    rubric:
      - 'Describes the trade: pessimism at small $K$ against cost at large $K$.'
      - Says that one holdout suffices at scale, because its standard error is already tiny.
      - >-
        Adds a qualification: the variance depends on the learner, or the rows may be dependent or
        the positives rare.
  - id: se
    kind: number
    prompt: >-
      A fixed classifier has a true error rate of << rate >>. What is the standard error of the rate
      measured on << held >> independent held-out rows? Give it on the same 0-to-1 scale, not as a
      percentage.
    quantity: standard error; sqrt(p (1 - p)/n); SE
    key: sqrt(rate * (1 - rate) / held)
    hints:
      - Each row's loss is 0 or 1. What is the variance of one such loss?
    explanation: >-
      One row's loss has variance << rate >> × << 1 - rate >>. Divide by << held >> and take the
      root. Rotating through more folds would sharpen a figure that is already sharp.
    mistakes:
      - id: variance-for-se
        title: Variance in place of SE
        answer: rate * (1 - rate) / held
        advice: That is the variance of the measured rate.
      - id: rate-as-sd
        title: Rate as SD
        answer: rate / sqrt(held)
        advice: The mean of a 0-or-1 loss is not its standard deviation.
      - id: worst-case-rate
        answer: 0.5 / sqrt(held)
        advice: That is the bound for a rate of one half. Here the rate is known.
  - id: variance
    kind: choice
    prompt: >-
      A learner predicts the mean of its training targets, under squared loss. On 1,000 independent
      rows, you
      move from 10-fold cross-validation to leave-one-out. What happens to the variance of the
      estimate across data sets?
    hints:
      - How much does this fit change when rows are left out? Which rows are scored in each case?
    options:
      - text: It hardly changes, as the same rows are scored by nearly the same fit.
        right: true
        why: >-
          For so stable a learner, either score is close to the sample variance of the targets. For
          an unstable learner, leave-one-out can have much more variance.
      - text: It rises sharply, as the training sets overlap almost entirely.
        mistake: larger-k-always-noisier
        why: >-
          Overlap does not settle it. For a cubic on 30 points, simulated standard deviations were
          about 0.039, 0.033 and 0.032 at 5, 10 and 30 folds.
      - text: It falls sharply, as many more fold scores go into the average.
        mistake: folds-as-independent
        why: There are more folds, but each is smaller. The same rows are scored either way.
      - text: It nearly vanishes, as the split into folds is no longer random.
        mistake: no-shuffle-no-variance
        why: The result is fixed for one data set, but another data set gives another result.
follow_up:
  prompt: When is leave-one-out almost free?
  answer: >-
    For least squares and ridge with fixed features and a fixed penalty, each left-out residual is
    the ordinary residual over $1 - S_{ii}$, provided that the leverage $S_{ii}$ is below 1. This
    does not extend to every linear smoother: it is wrong for nearest neighbours, and inexact if the
    features are rescaled in each fold.
