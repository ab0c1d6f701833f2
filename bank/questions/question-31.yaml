id: question-31
kind: question
title: P-values after selection
topic: lasso
level: 3
statement: >-
  Rows are independent. A valid test at level $\alpha$ rejects a true null hypothesis with
  probability $\alpha$.
inputs:
  features: 80
  level: 0.05
  kept: 8
draw:
  features: pick([20, 30, 40, 50])
  level: pick([0.01, 0.02, 0.05])
  kept: pick([4, 5, 10])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      An analyst runs the lasso, refits least squares on the surviving features, and reports their
      p-values. What is wrong with that? What would you do, and what problem remains?
    hints:
      - >-
        A test assumes that its hypothesis was named before the data were seen. Was it?
      - >-
        How could selection and testing each get rows of their own?
    model:
      answer: >-
        The p-values are too small. The features were chosen because they looked strong in this
        sample, and the tests assume that they were named in advance.
      why: >-
        Given that it was selected, a useless feature's statistic is no longer a typical draw from
        its null distribution: it is one of the most extreme among many. The simplest repair is to
        select on one half of the rows and test on the other, where the selection is just a fixed
        list.
      number: >-
        Of 80 useless features, $80 \times 0.05 = 4$ have $p < 0.05$ on average. Those are the ones
        that the lasso tends to keep, so the short list looks convincing.
      catch: >-
        Splitting costs power, and it does not correct for testing several survivors. Compare like
        with like: 5% is a rate for each test, not for a whole run. Selective inference avoids the
        split by conditioning on the selection.
    rubric:
      - Says that the same data chose and tested the features, which makes the p-values too small.
      - Proposes sample splitting or selective inference.
      - Mentions the cost in power, or the separate need to correct for multiple tests.
  - id: smallest
    kind: number
    prompt: >-
      There are << features >> useless features, with independent valid p-values. You pick the one
      with the smallest, and test it at level << level >> as if you had named it in advance. With
      what probability (from 0 to 1) do you call it significant?
    quantity: probability; P; 1 - (1 - alpha)^m
    key: 1 - (1 - level)**features
    hints:
      - The smallest p-value is under the level unless every one of them is above it.
    explanation: >-
      All stay above the level with probability $<< 1 - level >>^{<< features >>}$. Selection has
      turned a test at level << level >> into one that is wrong far more often.
    mistakes:
      - id: selection-ignored
        answer: level
        advice: That is the rate for a feature named before seeing the data.
      - id: chances-added
        answer: features * level
        advice: That is the expected number of significant features, which is not a probability.
      - id: none-significant
        answer: (1 - level)**features
        advice: That is the chance that none is significant.
  - id: split
    kind: choice
    prompt: >-
      You select on half the rows, then test << kept >> selected features on the other half, each at
      level 0.05. All are useless, and the tests are independent. Over many such studies, far more
      than 5% report at least one significant feature. What does that show?
    hints:
      - Is 5% a promise about one test or about one study?
    options:
      - text: Each test keeps its level, but one study has several chances to err.
        right: true
        why: >-
          Each test errs 5% of the time, so at least one of << kept >> errs in
          << sig(100 * (1 - 0.95**kept), 2) >>% of studies. Bonferroni would control that rate.
      - text: The selection has leaked into the half that was kept for testing.
        mistake: familywise-as-per-test
        why: >-
          This would happen even for features named in advance. A rate for each study is being
          compared with a level for each test.
      - text: The second half is too small for the tests to hold their level.
        mistake: small-samples-inflate-level
        why: Fewer rows reduce the power of a valid test. They do not raise its false-positive rate.
      - text: The lasso's shrinkage has biased the estimates in the second half.
        mistake: shrinkage-carries-over
        why: Only a list of features crosses the split. The second half is fitted afresh.
follow_up:
  prompt: Are the refitted coefficients at least unbiased?
  answer: >-
    Not on the rows that selected them. Refitting removes the lasso's shrinkage but keeps the luck
    that got each feature in, so weak survivors are overstated. Estimates from the other half are
    free of that.
