id: question-29
kind: question
title: When more rows hurt
topic: double-descent
level: 3
statement: >-
  There are $p$ independent standard Gaussian features, and $y = x^\top\beta + \varepsilon$ with
  independent noise of variance $\sigma^2$. The fit is minimum-norm least squares on $n$ rows, with
  no intercept. Risk is the expected squared error on a new row, noise included, averaged over
  training sets.
inputs:
  p: 100
  extra: 5
  noise: 0.25
draw:
  p: pick([60, 80, 120, 200])
  extra: pick([3, 5, 6, 11])
  noise: pick([0.25, 0.5, 1])
let:
  half: p // 2
  more: p + extra
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      You doubled the training set and the test error got much worse. The new rows are clean and
      from the same distribution. How can that happen, and what would you do?
    hints:
      - >-
        Compare the number of rows with the number of parameters, before and after.
      - >-
        What happens to the smallest singular value of a nearly square matrix?
    model:
      answer: >-
        The extra rows may have brought $n$ close to the number of parameters. Unpenalized least
        squares is at its worst there, so the error can rise before it falls again.
      why: >-
        With $n$ well below $p$, there are many exact fits and the smallest is tame. As $n$ nears
        $p$ that freedom runs out, the smallest singular value of $X$ nears zero, and noise is
        hugely amplified. Well past $p$, the rows begin to average the noise away.
      number: >-
        Fitted noise adds $\sigma^2 \min(n, p)/(|n - p| - 1)$ to the risk. With $p = 100$, that is
        about $\sigma^2$ at 51 rows, and $100\sigma^2$ at 102.
      catch: >-
        The fault is the estimator's, not the data's. With ridge tuned at each size, more rows do
        not hurt in this setting. The formulas need these Gaussian features, and in practice I would
        first rule out a shift or a bug.
    rubric:
      - Identifies the interpolation threshold, $n$ near $p$.
      - Explains the peak as variance from a nearly singular design.
      - 'Gives a remedy: a tuned penalty, early stopping, or moving well away from $n = p$.'
  - id: risks
    kind: number
    prompt: >-
      Take $p = << p >>$, $\|\beta\|^2 = 1$ and $\sigma^2 = << noise >>$. Give the risk with
      << half >> rows, then with << more >> rows.
    quantity: test risk; R
    labels:
      - n = << half >>; rows
      - n = << more >>; rows
    key: '[noise * (1 + half / (p - half - 1)) + 1 - half / p, noise * (1 + p / (more - p - 1))]'
    hints:
      - >-
        On either side, fitted noise adds $\sigma^2$ times the smaller of $n$ and $p$, over
        $|n - p| - 1$.
      - >-
        With $n < p$, the fit also misses the part of $\beta$ outside the span of the rows. What
        share of the dimensions is that?
    explanation: >-
      With $n < p$ the risk is $\sigma^2(1 + n/(p - n - 1)) + \|\beta\|^2(1 - n/p)$. With
      $n > p$ it is $\sigma^2(1 + p/(n - p - 1))$. Here the larger sample is much the worse.
    mistakes:
      - id: unseen-signal-omitted
        answer: '[noise * (1 + half / (p - half - 1)), noise * (1 + p / (more - p - 1))]'
        advice: With fewer rows than features, part of the true weight vector cannot be seen at all.
      - id: same-input-formula
        answer: '[noise * (1 + half / (p - half - 1)) + 1 - half / p, noise * (1 + p / more)]'
        advice: The second number is for new noise at the old inputs, which hides the peak.
      - id: noise-omitted
        answer: '[noise * half / (p - half - 1) + 1 - half / p, noise * p / (more - p - 1)]'
        advice: These are excess risks. The new row's own noise counts too.
  - id: bias
    kind: choice
    prompt: >-
      For $n < p$, the risk contains the term $\|\beta\|^2(1 - n/p)$. Define bias by averaging the
      fit over both the noise and the training inputs. How much of the term is then squared bias?
    hints:
      - >-
        Given $X$, the mean fit is the projection of $\beta$ on the span of the rows. Is that span
        the same in every sample?
    options:
      - text: $\|\beta\|^2(1 - n/p)^2$
        right: true
        why: >-
          The average fit is $(n/p)\beta$. The rest of the term is variance, from the random span of
          the rows.
      - text: $\|\beta\|^2(1 - n/p)$
        mistake: conditional-bias-confused
        why: >-
          That holds when bias is defined given $X$. Once $X$ varies, the missed part changes from
          sample to sample.
      - text: $0$
        mistake: least-squares-always-unbiased
        why: A projection shortens $\beta$ in every sample, so the mean fit is too short.
      - text: $\|\beta\|^2(n/p)(1 - n/p)$
        mistake: bias-and-variance-swapped
        why: That is the scatter of the fit around its average, which is the variance part.
follow_up:
  prompt: Why do simulations of this peak usually report medians?
  answer: >-
    Within one row of $n = p$ the expected risk is infinite. A sample mean there is ruled by its
    most nearly singular draw and never settles, while the median does.
