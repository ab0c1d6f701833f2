id: card-11
kind: card
title: What K-fold cross-validation estimates
topic: cross-validation
level: 2
order: 11
tags: [take-an-expectation, sum-the-covariances]
statement: |
  The rows are split into $K \ge 2$ folds. Each fold in turn is held out, and predicted by a model
  that was fitted to all the other folds. Fold $j$ has $s_j$ rows, and their mean squared error is
  $m_j$.

  The *cross-validation score* is the mean of the held-out squared errors over all the rows.
symbols:
  m: positive vector K
  s: positive vector K
  K: integer
  q: integer
  sigma: positive
  tau: positive
  rho: probability
where:
  m_bar: (sum_j m_j)/K
parts:
  - id: score
    kind: expression
    prompt: >-
      The folds may differ in size. Write the score in terms of the $m_j$ and $s_j$, using sums over
      $j$.
    quantity: CV score; CV; CV error
    key: (sum_j s_j m_j)/(sum_j s_j)
    use: [m, s, K]
    hints:
      - Recover each fold's total squared error first. How many rows are there in all?
    explanation: Every row counts once, so the folds' means are weighted by their sizes.
    mistakes:
      - id: unweighted-folds
        answer: (sum_j m_j)/K
        advice: >-
          That agrees only for equal folds. Otherwise a row in a small fold counts for more than one
          in a large fold.
      - id: divided-by-folds
        answer: (sum_j s_j m_j)/K
        advice: The total squared error must be divided by the number of rows, not of folds.
  - id: expected
    kind: expression
    prompt: >-
      From now on, every fold has $q$ rows. Take the model that predicts the mean of its training
      targets, and let all the targets be independent with a common mean and variance $\sigma^2$.
      Write the expected score.
    quantity: CV score; CV; CV error
    key: sigma^2 (1 + 1/(q (K - 1)))
    use: [sigma, q, K]
    hints:
      - A held-out target is independent of the mean that predicts it, so their variances add.
      - How many rows went into that mean?
    explanation: >-
      Each fit sees $q(K - 1)$ rows. The score is unbiased for the risk at that size, so it is
      slightly pessimistic for a fit on all $qK$.
    mistakes:
      - id: trained-on-everything
        answer: sigma^2 (1 + 1/(q K))
        advice: >-
          That is the risk of a fit on all the rows. No fit here sees the fold it is scored on.
      - id: trained-on-one-fold
        answer: sigma^2 (1 + 1/q)
        advice: Each fit trains on all the folds but one, not on a single fold.
      - id: noise-floor
        answer: sigma^2
        advice: The fitted mean has an error of its own.
  - id: error
    kind: expression
    prompt: >-
      Write the usual standard error of the score, which treats the $m_j$ as independent and
      estimates their variance with divisor $K - 1$. Use a sum over $j$, and `m_bar` for the mean of
      the $m_j$.
    quantity: standard error; SE_CV; SE
    key: sqrt((sum_j (m_j - m_bar)^2)/(K (K - 1)))
    use: [m, m_bar, K]
    hints:
      - With equal folds, the score is a plain mean of $K$ numbers.
      - Write their sample variance. What is the variance of a mean of $K$ independent terms?
    explanation: It is the sample standard deviation of the fold errors, divided by $\sqrt{K}$.
    mistakes:
      - id: gave-spread
        answer: sqrt((sum_j (m_j - m_bar)^2)/(K - 1))
        advice: This is the spread of one fold's error. Their mean varies less.
      - id: population-variance
        answer: sqrt(sum_j (m_j - m_bar)^2)/K
        advice: The variance is to be estimated with one fewer than the number of folds.
      - id: gave-variance
        answer: (sum_j (m_j - m_bar)^2)/(K (K - 1))
        advice: This is a variance. A standard error is its square root.
  - id: variance
    kind: expression
    prompt: >-
      The folds are not really independent, since the fits share rows. Over repeated data sets, let
      each $m_j$ have variance $\tau^2$, and each pair have correlation $\rho$. Write the true
      variance of the score.
    quantity: variance of the CV score
    key: tau^2 (1 + (K - 1) rho)/K
    use: [tau, rho, K]
    hints:
      - The variance of a sum is the sum of all the entries of the covariance matrix.
      - Count the entries on the diagonal and off it. Then divide by $K^2$.
    explanation: >-
      There are $K$ variances and $K(K - 1)$ covariances, which gives $\tau^2(1 + (K - 1)\rho)/K$.
    mistakes:
      - id: assumed-independence
        answer: tau^2/K
        advice: The covariances between the folds contribute too.
      - id: own-fold-counted
        answer: tau^2 (1 + K rho)/K
        advice: >-
          A fold is correlated with each of the others, but its own variance is already counted.
      - id: pairs-counted-once
        answer: tau^2 (1 + (K - 1) rho/2)/K
        advice: Each pair of folds appears twice in the variance of a sum.
  - id: reported
    kind: expression
    prompt: >-
      Suppose also that the $m_j$ have a common mean. Write the expected value of the **square** of
      the usual standard error.
    quantity: E[SE^2]; SE^2
    key: tau^2 (1 - rho)/K
    use: [tau, rho, K]
    hints:
      - >-
        Write each fold's error as a shared part of variance $\rho\tau^2$, plus an independent part
        of its own.
      - The shared part moves all the folds together, so it cancels from their spread.
    explanation: >-
      The sample variance averages $(1 - \rho)\tau^2$. So positive correlation raises the true
      variance and lowers the reported one.
    mistakes:
      - id: unbiased-spread
        answer: tau^2/K
        advice: >-
          The sample variance is unbiased only for uncorrelated terms. These folds agree with each
          other too well.
      - id: gave-spread
        answer: tau^2 (1 - rho)
        advice: This is the mean of the sample variance. The squared standard error is smaller.
      - id: gave-true-variance
        answer: tau^2 (1 + (K - 1) rho)/K
        advice: >-
          That is what the formula ought to report. It cannot see noise that all the folds share.
solution: |
  The score is the size-weighted mean of the fold errors. Each held-out row is independent of the
  fit that predicts it, so with equal folds the score is unbiased for the procedure's risk on
  $(K - 1)/K$ of the rows.

  Its usual standard error is the folds' standard deviation over $\sqrt{K}$. With correlation $\rho$
  between folds, the square of that averages $\tau^2(1 - \rho)/K$, while the true variance is

  $$\frac{\tau^2}{K}(1 + (K - 1)\rho).$$

  The catch: the score describes a procedure at a smaller training size, and not the one model that
  you ship. If you pick the lowest of many scores, that one is no longer unbiased even for this.
