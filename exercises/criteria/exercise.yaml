id: criteria
kind: exercise
title: Cp, AIC, AICc and BIC
topic: capacity
level: 2
order: 3
statement: |
  A fit with $k$ degrees of freedom on $n$ rows has a training MSE that is too low by
  $2\sigma^2 k/n$ on average, compared with new targets at the same inputs. Mallows' $C_p$ adds that
  back. It needs $\sigma^2$, which is estimated from one flexible fit as $\mathrm{RSS}/(n - k)$.

  Information criteria charge the log-likelihood instead. With natural logarithms, and constants
  dropped:

  - $\mathrm{AIC} = n \ln(\mathrm{RSS}/n) + 2k$.
  - AICc adds $2k(k + 1)/(n - k - 1)$ to AIC, and is infinite when $k \ge n - 1$.
  - BIC charges $\ln n$ for each degree of freedom, where AIC charges 2.
parts:
  - id: code
    kind: code
    points: 5
    functions: [noise_variance, mallows_cp, information_criteria]
    rules:
      forbid: [sklearn, statsmodels]
    prompt: |
      Write three functions.

      - `noise_variance(y, fitted, df)` returns the estimate of $\sigma^2$.
      - `mallows_cp(y, fitted, df, sigma2)` returns $C_p$ on the scale of a mean squared error.
      - `information_criteria(y, fitted, df)` returns the triple `(aic, aicc, bic)`. Use `np.inf`
        for infinity.

      `y` and `fitted` have shape `(n,)`, may hold integers, and are never equal. `df` is $k$, with
      `0 < df < n`. It may be a fraction, and already counts the intercept; add nothing for
      $\sigma$. Do not change the arguments.
    hints:
      - >-
        All three start from the residual sum of squares. Keep track of where it is divided by $n$,
        and where by $n - k$.
      - >-
        $C_p$ is the training MSE plus the optimism. `sigma2` is already a variance.
      - >-
        Test the sign of $n - k - 1$ before you divide by it. A negative correction would reward the
        most flexible fits.
    examples: |
      y = np.array([1.0, -1.0, 1.0, -1.0, 1.0, -1.0])
      fitted = np.zeros(6)  # a training MSE of 1

      assert np.isclose(noise_variance(y, fitted, 2), 1.5)
      assert np.isclose(mallows_cp(y, fitted, 2, 1.5), 2.0)
      assert np.allclose(information_criteria(y, fitted, 2), (4.0, 8.0, 2 * np.log(6)))
      assert information_criteria(y, fitted, 5)[1] == np.inf
