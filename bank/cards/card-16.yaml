id: card-16
kind: card
title: The minimum-norm fit and its risk
topic: double-descent
level: 3
order: 16
tags: [split-into-orthogonal-parts, rotate-by-the-svd, use-the-trace]
statement: |
  The design $X$ has $n$ rows and $p$ columns, and there is no intercept. When $p > n$ and the rows
  are linearly independent, infinitely many weight vectors satisfy $Xw = y$. Find the shortest, then
  find how it fares on pure noise.

  *Pure noise* means that the targets are independent of the features and of each other, with mean 0
  and variance $\sigma^2$. The *risk* is the expected squared error on a new row of independent
  standard Gaussian features. It includes the new target's noise.
symbols:
  X: matrix n p
  y: vector n
  w_0: vector p
  d: positive vector k
  n: integer
  p: integer
  sigma: positive
parts:
  - id: shortest
    kind: expression
    prompt: >-
      Let $p > n$, with independent rows. Write the solution of $Xw = y$ that has the smallest norm,
      in closed form.
    quantity: w_hat; w_min; minimum-norm weights; w_mn
    key: X'(X X')^-1 y
    use: [X, y]
    hints:
      - >-
        Split a solution into a combination of the rows, and a part orthogonal to them all. What
        does the second part do to the fit, and to the norm?
      - So try $w = X^\top a$, and solve for $a$.
    explanation: >-
      A part orthogonal to the rows adds length and changes no prediction, so $w = X^\top a$. The
      constraint then gives $a = (XX^\top)^{-1}y$.
    mistakes:
      - id: gave-row-coefficients
        answer: (X X')^-1 y
        advice: >-
          These are the coefficients of the rows, one for each row. Combine the rows with them.
      - id: forgot-inverse
        answer: X'y
        advice: This is a combination of the rows, but it does not reproduce the targets.
  - id: descent
    kind: expression
    prompt: >-
      For the same $X$, gradient descent on $\|y - Xw\|^2$ starts from $w_0$, with steps small
      enough to converge. Write its limit.
    quantity: w_inf; limit; weights
    key: w_0 + X'(X X')^-1 (y - X w_0)
    use: [X, y, w_0]
    hints:
      - Every gradient is a combination of the rows, so the total change in the weights is one too.
      - That change must fit whatever the starting point left unexplained.
    explanation: >-
      Descent adds the shortest vector that fits the starting residual. From $w_0 = 0$, it finds the
      minimum-norm solution.
    mistakes:
      - id: start-forgotten
        answer: X'(X X')^-1 y
        advice: >-
          That is the limit from zero. No step can change the part of the start that is orthogonal
          to the rows.
      - id: start-added
        answer: w_0 + X'(X X')^-1 y
        advice: >-
          The starting weights already make predictions of their own, so this misses the targets.
  - id: conditional
    kind: expression
    prompt: >-
      Hold $X$ fixed, of any shape, with non-zero singular values $d_1, \ldots, d_k$. Write the risk
      of the minimum-norm least-squares fit to pure noise, using a sum over $j$.
    quantity: test risk; R
    key: sigma^2 (1 + sum_j 1/d_j^2)
    use: [sigma, d]
    hints:
      - The true weights are zero, so the risk is the noise variance plus $E[\|\hat w\|^2]$.
      - Along singular direction $j$, the fitted coefficient is $u_j^\top y/d_j$.
    explanation: >-
      Each direction carries noise of variance $\sigma^2/d_j^2$. One tiny singular value is enough
      to ruin the fit.
    mistakes:
      - id: forgot-noise
        answer: sigma^2 sum_j 1/d_j^2
        advice: This is the excess risk. The new target has noise of its own.
      - id: unsquared-singular-value
        answer: sigma^2 (1 + sum_j 1/d_j)
        advice: Dividing a coefficient by a number divides its variance by that number's square.
      - id: forgot-inverse
        answer: sigma^2 (1 + sum_j d_j^2)
        advice: >-
          A direction in which the rows are well spread is measured well, so it should cost little.
  - id: below
    kind: expression
    prompt: >-
      Now average over designs with independent standard Gaussian entries. If such a matrix $G$ has
      $a$ rows and $b$ columns, with $a > b + 1$, then $E[(G^\top G)^{-1}] = I/(a - b - 1)$. Write
      the risk on pure noise for $p < n - 1$.
    quantity: test risk; R
    key: sigma^2 (1 + p/(n - p - 1)) if p < n - 1
    use: [sigma, n, p]
    hints:
      - >-
        Your sum over the singular values is the trace of an inverse matrix. Which matrix, and how
        large is it?
    explanation: The sum is $\operatorname{tr}((X^\top X)^{-1})$, whose mean is $p/(n - p - 1)$.
    mistakes:
      - id: same-inputs
        answer: sigma^2 (1 + p/n)
        advice: >-
          That is the error at the training inputs. New rows also probe the directions that were
          measured worst.
      - id: counted-rows
        answer: sigma^2 (1 + n/(n - p - 1))
        advice: There is one term for each non-zero singular value. Check the size of the identity.
      - id: forgot-noise
        answer: sigma^2 p/(n - p - 1)
        advice: This is the excess risk. The new target has noise of its own.
  - id: above
    kind: expression
    prompt: Write the same risk for $p > n + 1$.
    quantity: test risk; R
    key: sigma^2 (1 + n/(p - n - 1)) if p > n + 1
    use: [sigma, n, p]
    hints:
      - A matrix and its transpose have the same singular values. Take $G = X^\top$.
    explanation: >-
      Rows and columns change places, so the sum averages $n/(p - n - 1)$. It falls toward zero as
      $p$ grows.
    mistakes:
      - id: counted-features
        answer: sigma^2 (1 + p/(p - n - 1))
        advice: There is one term for each non-zero singular value. Check the size of the identity.
      - id: formula-from-below
        answer: sigma^2 (1 + p/(n - p - 1))
        advice: That formula inverts a matrix that is now singular.
      - id: forgot-noise
        answer: sigma^2 n/(p - n - 1)
        advice: This is the excess risk. The new target has noise of its own.
solution: |
  Any solution is a combination of the rows plus a part that $X$ cannot see. The two are orthogonal,
  so dropping the second gives the shortest solution:

  $$\hat w = X^\top(XX^\top)^{-1}y.$$

  Gradient descent moves only along the rows, so from zero it arrives there. On pure noise the fit
  has risk $\sigma^2(1 + \sum_j d_j^{-2})$. Over Gaussian designs, that averages
  $\sigma^2(1 + p/(n - p - 1))$ for $p < n - 1$, and $\sigma^2(1 + n/(p - n - 1))$ for $p > n + 1$.
  In between, the mean is infinite.

  The catch: from any other start, descent keeps the start's unseen part for ever. The preference
  for small weights comes from the algorithm and its starting point, and not from the loss.
