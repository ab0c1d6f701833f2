id: card-03
kind: card
title: Training and test error of least squares
topic: overfitting
level: 2
order: 3
tags: [use-the-trace, take-an-expectation]
statement: |
  The linear model is correct: $y = X\beta + \varepsilon$, where $X$ has $n$ rows and $p$ linearly
  independent columns, with $n > p + 1$ and no intercept. The noise terms are independent, with mean
  0 and variance $\sigma^2$.

  Least squares gives the fitted values $Hy$, where $H = X(X^\top X)^{-1}X^\top$. Treat $X$ as fixed
  until the last step.
symbols:
  X: matrix n p
  epsilon: vector n
  n: integer
  p: integer
  sigma: positive
where:
  H: X (X'X)^-1 X'
parts:
  - id: residual
    kind: expression
    prompt: Write the residual vector $y - Hy$ in terms of $H$ and the noise $\varepsilon$ alone.
    quantity: residual; residual vector; r; e; y - H y; y - y_hat; (I - H) y
    key: (I - H) epsilon
    use: [H, epsilon]
    hints:
      - Substitute the model for $y$. What is $HX$?
    explanation: >-
      Since $HX = X$, the signal is fitted exactly, and the residual $(I - H)\varepsilon$ is the
      part of the noise outside the column space.
    mistakes:
      - id: absorbed-noise
        answer: H epsilon
        advice: This is the part of the noise that the fit absorbs. The residual is what it leaves.
      - id: residual-is-noise
        answer: epsilon
        advice: >-
          That would be the residual of the true coefficients. The fitted ones also follow some of
          the noise.
  - id: train
    kind: expression
    prompt: Write the expected **mean** squared error on the training rows.
    quantity: training error; train; RSS/n; E[RSS/n]; E[RSS]/n
    key: sigma^2 (1 - p/n) if n > p
    use: [sigma, n, p]
    hints:
      - For a fixed matrix $M$, $E[\|M\varepsilon\|^2] = \sigma^2\operatorname{tr}(M^\top M)$.
      - >-
        A projection is symmetric and equals its own square. To find $\operatorname{tr}(H)$, move
        $X^\top$ to the front inside the trace.
    explanation: >-
      The projection $I - H$ has trace $n - p$, so the mean squared residual averages
      $\sigma^2(1 - p/n)$.
    mistakes:
      - id: sum-not-mean
        answer: sigma^2 (n - p)
        advice: This is the expected sum of squares. Divide by the number of rows.
      - id: noise-floor
        answer: sigma^2
        advice: The fit absorbs some of the noise, so its training error is below the noise level.
      - id: absorbed-noise
        answer: sigma^2 p/n
        advice: This is the share of the noise that the fit absorbs, not the share that it leaves.
      - id: added-intercept
        answer: sigma^2 (1 - (p + 1)/n)
        advice: There is no intercept here, so count only the columns of $X$.
  - id: same
    kind: expression
    prompt: >-
      The targets are drawn again at the **same** inputs, with fresh noise. Write the fit's expected
      mean squared error on them.
    quantity: new test error; in-sample error; same; test
    key: sigma^2 (1 + p/n) if n > p
    use: [sigma, n, p]
    hints:
      - The error vector is the fresh noise minus $H\varepsilon$, and these two are independent.
    explanation: >-
      The fresh noise costs $\sigma^2$ a row, and the absorbed noise
      $\sigma^2\operatorname{tr}(H)/n$. Together they make $\sigma^2(1 + p/n)$.
    mistakes:
      - id: forgot-noise
        answer: sigma^2 p/n
        advice: This is the variance of the fit alone. The new targets are noisy too.
      - id: gap-on-the-floor
        answer: sigma^2 (1 + 2 p/n)
        advice: The optimism is measured from the training error, which lies below the noise level.
  - id: conditional
    kind: expression
    prompt: >-
      Now take a **new** row, whose features have mean 0 and identity covariance. With $X$ still
      fixed, write the expected squared error on it. Average over the training noise, the new row
      and its noise.
    quantity: new test error; R
    key: sigma^2 (1 + tr((X'X)^-1))
    use: [sigma, X]
    hints:
      - With identity covariance, the error above the noise is $E[\|\hat\beta - \beta\|^2]$.
      - Write $\hat\beta - \beta$ as a matrix times $\varepsilon$, and use the trace again.
    explanation: >-
      The coefficients have covariance $\sigma^2(X^\top X)^{-1}$. Its trace is their total squared
      error, and the new noise adds $\sigma^2$.
    mistakes:
      - id: forgot-noise
        answer: sigma^2 tr((X'X)^-1)
        advice: This is the excess risk. The new target has noise of its own.
      - id: forgot-inverse
        answer: sigma^2 (1 + tr(X'X))
        advice: >-
          Larger inputs pin the coefficients down better, so the error should fall as $X^\top X$
          grows.
      - id: inverted-trace
        answer: sigma^2 (1 + 1/tr(X'X))
        advice: >-
          The trace of an inverse is not the inverse of the trace. Each direction contributes on its
          own.
  - id: fresh
    kind: expression
    prompt: >-
      Finally, let the entries of $X$ be independent standard Gaussians, for which
      $E[(X^\top X)^{-1}] = I/(n - p - 1)$. Write the expected squared error on the new row,
      averaged over $X$ too.
    quantity: new test error; R
    key: sigma^2 (1 + p/(n - p - 1)) if n > p + 1
    use: [sigma, n, p]
    hints:
      - A trace is linear, so the expectation can go inside it. How large is this identity matrix?
    explanation: The identity is $p$ by $p$, so the risk is $\sigma^2(1 + p/(n - p - 1))$.
    mistakes:
      - id: same-inputs
        answer: sigma^2 (1 + p/n)
        advice: >-
          That holds at the training inputs. The mean of an inverse is larger than the inverse of
          the mean.
      - id: trace-of-identity
        answer: sigma^2 (1 + 1/(n - p - 1))
        advice: The trace of an identity matrix is its number of rows, not 1.
      - id: forgot-noise
        answer: sigma^2 p/(n - p - 1)
        advice: This is the excess risk. The new target has noise of its own.
chain:
  start: '||epsilon - H epsilon||^2'
  goal: epsilon'epsilon - epsilon' H epsilon
  quantity: '||r||^2; ||e||^2; RSS'
  symbols:
    beta: vector p
  where:
    y: X beta + epsilon
solution: |
  The fit reproduces the signal and absorbs $H\varepsilon$, the $p$ dimensions of noise that lie in
  the column space. Each dimension holds $\sigma^2$ on average.

  1. On the training rows the absorbed noise is missing from the residual, so the error is
     $\sigma^2(1 - p/n)$.
  2. With fresh noise at the same inputs it is an extra error, which gives $\sigma^2(1 + p/n)$.
  3. On a new row the error is $\sigma^2(1 + \operatorname{tr}((X^\top X)^{-1}))$. For Gaussian
     rows that averages $\sigma^2(1 + p/(n - p - 1))$.

  The catch: the first two hold for any design of full rank. The last average needs zero-mean
  Gaussian rows and no intercept, and it is infinite at $p = n - 1$ and $p = n$.
