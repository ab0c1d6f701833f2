id: question-30
kind: question
title: Losing to the mean
topic: ridge
level: 3
statement: >-
  The truth is linear in $p$ jointly Gaussian features, with independent noise of variance
  $\sigma^2$. Least squares is fitted to $n$ rows with all $p$ features and an intercept, and is
  tested on new rows from the same distribution.
inputs:
  n: 100
  spare: 20
  noise: 4
draw:
  n: pick([50, 100, 200])
  spare: pick([10, 12, 14])
  noise: pick([1, 2, 4])
let:
  p: n - spare
  risk: noise * (1 + 1 / n) * (1 + p / (n - p - 2))
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      You have 100 rows and 80 features, and the linear model is exactly right. Least squares still
      predicts worse than the mean of the targets. How can an unbiased, correct model lose to a
      constant, and what would you do?
    hints:
      - >-
        Test error has two parts above the noise. Which of them can an unbiased model have?
      - >-
        How well do 100 rows pin down 80 directions?
    model:
      answer: >-
        Its variance exceeds the signal that it could explain. The constant is heavily biased but
        very steady, and test error counts both.
      why: >-
        With nearly as many features as rows, some directions are barely covered by the sample, and
        their coefficients are mostly noise. New rows have their usual spread along those
        directions. Being right on average is no comfort when each single fit is far off.
      number: >-
        The expected test MSE is about $\sigma^2(1 + p/(n - p))$, which is $\sigma^2(1 + 80/20) =
        5\sigma^2$ here. The mean scores about the variance of the targets, so it wins if the
        signal's variance is under $4\sigma^2$. The exact formula is $\sigma^2(1 + 1/n)(1 + p/(n - p
        - 2))$.
      catch: >-
        Training error gives no warning, and nor does the same-input formula, which says
        $1.8\sigma^2$. Gauss–Markov is no defence: it ranks only linear unbiased estimators, and the
        cure here is to accept some bias, as ridge does.
    rubric:
      - Says that variance, and not bias, is the cause, because $p$ is close to $n$.
      - Explains the poorly measured directions, or gives the new-input formula.
      - Recommends shrinkage, and recognizes that being unbiased does not mean having low error.
  - id: risk
    kind: number
    prompt: >-
      Take $n = << n >>$, $p = << p >>$ and $\sigma^2 = << noise >>$. What is the expected test MSE,
      noise included? Give the exact value for this sample size, counting the intercept.
    quantity: new test error; R
    key: risk
    hints:
      - >-
        Without an intercept, and with zero-mean features, it would be
        $\sigma^2(1 + p/(n - p - 1))$.
      - >-
        Estimating the means costs one more row in that denominator, and multiplies the whole by
        $1 + 1/n$.
    explanation: >-
      It is $\sigma^2(1 + 1/n)(1 + p/(n - p - 2))$, which is << sig(risk / noise, 3) >> times the
      noise floor.
    mistakes:
      - id: same-input-formula
        answer: noise * (1 + (p + 1) / n)
        advice: >-
          That keeps the training inputs. New rows also probe the directions that the sample covered
          badly.
      - id: intercept-ignored
        answer: noise * (1 + p / (n - p - 1))
        advice: That is the result without an intercept. Estimating one costs a little more.
      - id: mean-factor-omitted
        answer: noise * (1 + p / (n - p - 2))
        advice: The centre of the data is estimated too, which scales the whole error slightly.
  - id: training
    kind: choice
    prompt: >-
      In the case with 100 rows and 80 features, what should you expect of the training MSE, the
      residual sum of squares over $n$?
    hints:
      - How many dimensions are left for the residuals?
    options:
      - text: About a fifth of the noise variance
        right: true
        why: >-
          The residuals keep 19 of the 100 dimensions, so the expectation is $0.19\sigma^2$. The fit
          looks superb.
      - text: About equal to the noise variance
        mistake: correct-model-at-floor
        why: The true weights would score that. The fitted weights also absorb most of the noise.
      - text: About four fifths of the noise variance
        mistake: fitted-share-confused
        why: That is the share of the noise that the fit absorbs, not the share that it leaves.
      - text: About five times the noise variance
        mistake: training-mirrors-test
        why: That is the scale of the test error. Training error moves the opposite way.
  - id: theorem
    kind: choice
    prompt: >-
      Ridge can have a lower expected error than least squares here. Why does that not contradict
      the Gauss–Markov theorem?
    hints:
      - Among which estimators does the theorem call least squares the best?
    options:
      - text: Ridge's weights do not average to the true ones.
        right: true
        why: >-
          The theorem compares unbiased estimators only. A little bias can remove a great deal of
          variance.
      - text: Ridge's weights are not linear in the targets.
        mistake: ridge-is-nonlinear
        why: At a fixed penalty, ridge is a fixed matrix times $y$.
      - text: The features are correlated with one another.
        mistake: theorem-needs-independent-features
        why: It requires uncorrelated noise. The features need only have full rank.
      - text: The sample is too small for the theorem to hold.
        mistake: theorem-is-asymptotic
        why: It is exact at every sample size with a full-rank design.
follow_up:
  prompt: Would decorrelating the features rescue least squares?
  answer: >-
    No. An invertible linear change of features leaves its predictions unchanged, which is why the
    formula contains no covariance. Only dropping or shrinking directions helps, or adding rows.
