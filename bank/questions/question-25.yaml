id: question-25
kind: question
title: Noise on the inputs
topic: regularizers
level: 2
statement: >-
  A linear model without an intercept is trained on $n$ rows. On every pass, each entry of $X$ gets
  fresh independent noise with mean zero and standard deviation $s$.
symbols:
  s: positive
  n: integer
  w: vector p
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      Why would adding noise to the inputs make a model generalize better? Can you make that precise
      for linear regression?
    hints:
      - >-
        Write one row's error as the clean error plus the effect of the noise.
      - >-
        Square it and take the expectation. What is the variance of the noise's effect?
    model:
      answer: >-
        It punishes a model for being sensitive to its inputs. For a linear model with squared loss
        it is, in expectation, exactly ridge.
      why: >-
        Noise $\delta$ on a row shifts its prediction by $\delta^\top w$, which has mean zero and
        variance $s^2\|w\|^2$. The cross term with the residual averages out, so each row's expected
        loss rises by that variance. Large weights amplify the noise, and are charged for it.
      number: >-
        The expected residual sum of squares is the clean one plus $ns^2\|w\|^2$. With 30 rows and
        $s = 0.1$, that is ridge with $\lambda = 0.3$.
      catch: >-
        The identity is for the average over the noise, so a few fixed noisy copies only approximate
        it. For a nonlinear model it becomes, for small noise, roughly a penalty on the input
        gradient. The noise should suit each feature's scale.
    rubric:
      - >-
        Says that input noise is equivalent to ridge in expectation, for a linear model and squared
        loss.
      - >-
        Shows that the cross term vanishes and that the variance term leaves a multiple of
        $\|w\|^2$.
      - Gives $\lambda = ns^2$ for the summed loss, or $s^2$ for the mean loss, and says which.
  - id: extra
    kind: expression
    prompt: >-
      The loss is the mean squared error over the $n$ rows. For a fixed vector of weights $w$, by
      how much does
      the noise raise its expected value?
    quantity: loss increase; penalty; difference
    key: s^2 ||w||^2
    hints:
      - Find the variance of the change in one row's prediction.
      - Every row contributes the same amount, and the loss averages over the rows.
    explanation: >-
      Each row's expected squared error rises by $\text{Var}(\delta^\top w) = s^2\|w\|^2$, and so
      does their mean. For the summed loss it would be $n$ times that.
    mistakes:
      - id: summed-loss
        answer: n s^2 ||w||^2
        advice: That is the increase in the sum. This loss is a mean.
      - id: sd-for-variance
        title: SD in place of variance
        answer: s ||w||^2
        advice: A squared loss picks up the variance of the noise.
      - id: weights-ignored
        answer: s^2
        advice: The noise reaches the prediction through the weights.
  - id: targets
    kind: choice
    prompt: >-
      Instead, you add fresh zero-mean noise of variance $s^2$ to the targets, and leave $X$ clean.
      What does that do to the expected squared loss as a function of $w$?
    hints:
      - Expand the square. Does the new term involve $w$?
    options:
      - text: It adds a constant, so the best weights are unchanged.
        right: true
        why: >-
          Target noise is not multiplied by the weights, so its variance is the same for every $w$.
      - text: It adds a ridge penalty, so the best weights are shrunk.
        mistake: any-noise-is-ridge
        why: >-
          The penalty arose because input noise passes through the weights. Target noise does not.
      - text: It adds nothing, so the expected loss is as it was.
        mistake: zero-mean-no-effect
        why: The cross term averages zero, but the square of the noise does not.
      - text: It adds a reward for size, so the best weights are inflated.
        mistake: noise-inflates-weights
        why: >-
          A fit to one noisy copy has larger weights on average. The expected loss over fresh noise
          favours no such thing.
follow_up:
  prompt: What if each feature gets noise of a different size?
  answer: >-
    Each weight gets its own penalty, $ns_j^2 w_j^2$ for the summed loss. With a general noise
    covariance $\Sigma$ the penalty is $n\,w^\top\Sigma w$. This is also why measurement error in a
    feature flattens its slope.
