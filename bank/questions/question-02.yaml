id: question-02
kind: question
title: Error bars on a test score
topic: risk
level: 1
statement: The test rows played no part in fitting or choosing any model.
inputs:
  errors: '[0.1, 0.2, 0.4, 0.9]'
draw:
  errors: sorted(pick([0.1, 0.2, 0.3, 0.4, 0.6, 0.8, 0.9, 1.2, 1.6], 4))
let:
  centre: mean(errors)
  spread: sum((e - centre)**2 for e in errors)
  sd: sqrt(spread / 3)
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      Model A has a test MSE of 0.41 and model B of 0.44. Is A better? What would you need to know,
      and when could that mislead you?
    hints:
      - >-
        Would another test set give the same two numbers?
      - >-
        A test MSE is a mean over rows. Both models met the same rows.
    model:
      answer: >-
        I cannot tell without a standard error. A test MSE is a sample mean, so it has sampling
        noise of its own.
      why: >-
        Each test row gives one squared error, and the MSE is their average. Its standard error is
        their standard deviation over $\sqrt{n}$. Both models meet the same hard rows, so to compare
        them I would take the difference in loss row by row and put a standard error on its mean.
      number: >-
        If the squared errors have standard deviation 0.5 over 100 rows, the standard error is
        $0.5/10 = 0.05$. That is more than the gap of 0.03. Halving it takes four times the rows.
      catch: >-
        With few rows the standard error is unreliable too, since squared errors are skewed and a
        small sample misses the large ones. It is also too small if the rows depend on each other.
    rubric:
      - Says that a test score is an estimate, with standard error sd(squared errors)$/\sqrt{n}$.
      - Compares the models through per-row (paired) differences.
      - 'Names a limit: a small test set, skewed errors or dependent rows.'
  - id: se
    kind: number
    prompt: >-
      The squared errors on four independent test rows are << errors >>. What is the standard error
      of the test
      MSE? Use the sample standard deviation, with divisor $n - 1$.
    quantity: standard error; s/sqrt(n); sd/sqrt(n); SE
    key: sd / 2
    hints:
      - Treat the four squared errors as your data. The MSE is their mean.
      - A mean of $n$ values is less noisy than one value by a factor of $\sqrt{n}$.
    explanation: >-
      The mean is << centre >> and the squared deviations add up to << spread >>. Dividing by 3 and
      taking the root gives << sig(sd, 4) >>, which is then divided by $\sqrt{4}$.
    mistakes:
      - id: sd-for-se
        title: SD in place of SE
        answer: sd
        advice: That is the spread of one row's loss. An average of several is steadier.
      - id: divided-by-n
        answer: sd / 4
        advice: >-
          The variance of a mean falls like $1/n$, so its standard deviation falls more slowly.
      - id: population-sd
        title: Population SD
        answer: sqrt(spread / 4) / 2
        advice: The standard deviation was taken with divisor $n$.
  - id: compare
    kind: choice
    prompt: >-
      Two models are scored on the same 2,000 test rows, and tend to miss on the same ones. Which
      comparison correctly measures the noise in the difference between their MSEs?
    hints:
      - Are the two scores independent of each other?
    options:
      - text: >-
          Subtract their losses row by row, and take the standard error of the mean of those
          differences.
        right: true
        why: >-
          The difficulty that a row poses to both models cancels, which leaves the noise that
          matters to the comparison.
      - text: Draw a standard error bar around each MSE, and see whether the two bars overlap.
        mistake: overlapping-bars
        why: >-
          Both bars are widened by the same hard rows. They can overlap heavily while one model wins
          on nearly every row.
      - text: Add the squares of their two standard errors, and take the square root of the total.
        mistake: scores-independent
        why: >-
          That is right for independent scores. These are positively correlated, so it overstates
          the noise.
      - text: Treat the difference as exact, since both were scored on identical rows.
        mistake: same-rows-no-noise
        why: >-
          Sharing rows removes part of the noise. Another 2,000 rows would still give another
          difference.
follow_up:
  prompt: Can a test MSE come out below the noise variance?
  answer: >-
    Yes, by luck. The noise variance bounds the expected loss, and a finite test set can draw mild
    noise. If the score is far below the floor on a large test set, look for leakage.
