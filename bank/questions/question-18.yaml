id: question-18
kind: question
title: Fractional degrees of freedom
topic: capacity
level: 2
statement: >-
  A linear smoother has fitted values $\hat y = Sy$, where $S$ does not depend on $y$. The inputs
  are fixed, and the $n$ targets have independent noise of variance $\sigma^2$.
inputs:
  factors: '[0.9, 0.6, 0.3]'
  n: 10
  noise: 2
draw:
  factors: sorted(pick([0.1, 0.2, 0.4, 0.5, 0.7, 0.8, 0.9], 3), reverse=True)
  n: pick([10, 20, 25])
  noise: pick([2, 4, 5])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      A report describes a ridge model as having "15 features and 7.8 degrees of freedom". How can
      that be a fraction, and what use is the number?
    hints:
      - >-
        Count how strongly each fitted value follows its own target, and not the features.
      - >-
        Which correction to the training error uses this number?
    model:
      answer: >-
        It measures how strongly the fitted values follow their own targets. Ridge uses all 15
        directions but only a fraction of each, and those fractions add up to 7.8.
      why: >-
        Degrees of freedom are $\sum_i \text{Cov}(\hat y_i, y_i)/\sigma^2$, which is the trace of
        $S$ for a linear smoother. Least squares counts 1 for each direction, and ridge counts
        $d^2/(d^2 + \lambda)$. The total says how far training error understates the error on new
        targets at the same inputs.
      number: >-
        That optimism is $2\sigma^2\,\text{df}/n$. With 100 rows and $\sigma^2 = 1$ it is 0.156,
        where the unpenalized model has 0.3.
      catch: >-
        It does not mean that about eight features were selected, and it fixes neither bias nor
        variance. Two models with equal degrees of freedom can differ widely in risk. Ask too
        whether the intercept was counted.
    rubric:
      - Defines degrees of freedom by covariance with the targets, or as the trace of $S$.
      - Explains the fraction as a sum of shrinkage factors, with every feature still in the model.
      - Links the number to the optimism of training error, as used in $C_p$ or AIC.
  - id: traces
    kind: number
    prompt: >-
      A symmetric $S$ has eigenvalues << factors >>, and all its others are zero. Take $n = << n >>$
      and $\sigma^2 = << noise >>$. Give the degrees of freedom, then the variance of a fitted value
      averaged over the $n$ rows.
    labels:
      - df; tr(S); trace
      - variance of a fitted value
    key: '[sum(factors), noise * sum(f**2 for f in factors) / n]'
    hints:
      - The covariance of $Sy$ with $y$ is $\sigma^2 S$. What is the covariance of $Sy$ with itself?
      - Take the trace of each. Squaring a symmetric matrix squares its eigenvalues.
    explanation: >-
      The degrees of freedom are $\text{tr}(S) = << sum(factors) >>$. The average variance is
      $\sigma^2\,\text{tr}(SS^\top)/n$, and that trace is only << sum(f**2 for f in factors) >>. The
      two traces agree for a projection.
    mistakes:
      - id: variance-from-df
        answer: '[sum(factors), noise * sum(factors) / n]'
        advice: >-
          The shortcut from degrees of freedom to variance holds for projections, whose eigenvalues
          are 0 or 1.
      - id: rank-as-df
        answer: '[3, noise * sum(f**2 for f in factors) / n]'
        advice: A direction that is only partly kept counts only in part.
      - id: variance-not-averaged
        answer: '[sum(factors), noise * sum(f**2 for f in factors)]'
        advice: The second number is the total over the rows, not their average.
  - id: equal
    kind: choice
    prompt: >-
      Two different linear smoothers on the same inputs both have 6 degrees of freedom. What must
      they share?
    hints:
      - Which of these can be written with the trace of $S$ and nothing else about $S$?
    options:
      - text: The expected excess of same-input test error over training error
        right: true
        why: >-
          That excess is $2\sigma^2\,\text{tr}(S)/n$, whatever the truth and whatever else $S$ does.
      - text: The expected squared error on new targets at the same inputs
        mistake: df-sets-risk
        title: df sets risk
        why: >-
          On 30 points of a sine wave, least squares with 6 coefficients has risk near 0.11, and a
          ridge fit with 5.9 degrees of freedom near 0.30.
      - text: The variance of the fitted values, averaged over the training inputs
        mistake: df-sets-variance
        title: df sets variance
        why: Variance depends on the trace of $SS^\top$, which the trace of $S$ does not determine.
      - text: The squared bias of the fitted values, averaged over the training inputs
        mistake: df-sets-bias
        title: df sets bias
        why: Bias depends on whether the kept directions are the ones that hold the signal.
follow_up:
  prompt: What are the degrees of freedom of the lasso, which is not linear in $y$?
  answer: >-
    The covariance definition still applies. With Gaussian noise, a full-rank design and a penalty
    fixed in advance, the number of non-zero weights is an unbiased estimate. Tuning the penalty on
    the same data uses up more than that count shows.
