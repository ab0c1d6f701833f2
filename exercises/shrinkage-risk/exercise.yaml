id: shrinkage-risk
kind: exercise
title: The exact bias and variance of ridge
topic: ridge
level: 3
order: 3
statement: |
  Suppose that $y = X\beta + \varepsilon$ for a fixed design $X$, with independent noise of mean 0
  and variance $\sigma^2$. Ridge with no intercept minimizes $\|y - Xw\|^2 + \lambda \|w\|^2$.

  Its solution $\hat w$ is a fixed matrix times $y$, so its mean and covariance over the noise can
  be computed exactly. Nothing needs to be simulated.
parts:
  - id: code
    kind: code
    points: 5
    functions: [ridge_bias, ridge_covariance, ridge_weight_error]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write three functions.

      - `ridge_bias(X, beta, lam)` returns $E[\hat w] - \beta$, of shape `(p,)`.
      - `ridge_covariance(X, lam, sigma2)` returns the covariance matrix of $\hat w$, of shape
        `(p, p)`.
      - `ridge_weight_error(X, beta, lam, sigma2)` returns the pair `(bias2, variance)`: the two
        parts of $E\|\hat w - \beta\|^2$, each summed over the weights.

      `X` has shape `(n, p)`, may hold integers, and is used as given, uncentred. `sigma2` is a
      variance. With `lam > 0`, any `X` must work, even with `p > n`; `lam = 0` is used only with
      full column rank. Do not change the arguments.
    hints:
      - >-
        Write $\hat w = My$ and substitute $y = X\beta + \varepsilon$. Which term is random?
      - >-
        The mean is $MX\beta$ and the covariance is $\sigma^2 MM^\top$, where
        $M = (X^\top X + \lambda I)^{-1}X^\top$.
      - >-
        The expected squared distance is the squared length of the bias plus the trace of the
        covariance. When $p > n$, the part of $\beta$ that $X$ cannot see is all bias.
    examples: |
      X = np.array([[1.0, 0.0], [0.0, 3.0]])
      beta = np.array([2.0, 1.0])

      assert np.allclose(ridge_bias(X, beta, 1.0), [-1.0, -0.1])  # the weak direction loses most
      assert np.allclose(ridge_covariance(X, 1.0, 4.0), [[1.0, 0.0], [0.0, 0.36]])
      assert np.allclose(ridge_weight_error(X, beta, 1.0, 4.0), (1.01, 1.36))
