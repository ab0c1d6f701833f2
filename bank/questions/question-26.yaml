id: question-26
kind: question
title: Dropout in a linear model
topic: regularizers
level: 2
statement: >-
  Inverted dropout keeps each input independently with probability $q$, dividing it by $q$, and
  otherwise sets it to zero. The model is linear, with no intercept and squared loss.
symbols:
  q: probability
  x: real
  w: real
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      What does dropout actually do to the objective? Take linear regression, where you can work it
      out. Then tell me what happens at prediction time, or how far your result carries over to a
      deep network.
    hints:
      - >-
        Find the mean and the variance of one masked and rescaled input.
      - >-
        Expected squared error is the clean error plus the variance of the prediction.
    model:
      answer: >-
        On average it adds a ridge penalty, in which each weight is charged in proportion to its
        feature's sum of squares.
      why: >-
        Dividing by $q$ keeps each input's mean unchanged, so the mask adds only variance to the
        prediction. Expected squared error is the clean error plus that variance. The masks are
        independent, so each feature contributes separately, and relying heavily on any one of them
        is costly.
      number: >-
        The penalty is $((1 - q)/q)\sum_j w_j^2 \sum_i x_{ij}^2$. With $q = 0.8$ and standardized
        columns on 100 rows, that is ridge with $\lambda = 25$ on the summed loss.
      catch: >-
        In a deep network the equivalence is only a guide. Switch dropout off for prediction, and
        check the convention: PyTorch's `p` is the probability of dropping, $1 - q$.
    rubric:
      - Says that the rescaled mask preserves the mean and adds variance.
      - >-
        Arrives at a ridge-like penalty with factor $(1 - q)/q$, weighted by each feature's sum of
        squares.
      - >-
        Notes that dropout is off at prediction time, or that the result is exact only for a linear
        model.
  - id: variance
    kind: expression
    prompt: >-
      One feature has value $x$ and weight $w$. Over the random mask, what is the variance of its
      contribution to the prediction?
    quantity: variance of the contribution
    key: w^2 x^2 (1 - q)/q
    hints:
      - The contribution is either $wx/q$ or 0.
      - A variable that is 1 with probability $q$, and otherwise 0, has variance $q(1 - q)$.
    explanation: >-
      Multiply the mask's variance, $q(1 - q)$, by $(wx/q)^2$. Summing over features and rows gives
      the penalty.
    mistakes:
      - id: rescaling-forgotten
        answer: w^2 x^2 q (1 - q)
        advice: A kept input is also divided by $q$, which scales the variance.
      - id: keep-and-drop-swapped
        answer: w^2 x^2 q/(1 - q)
        advice: Here $q$ is the chance of keeping. With $q = 1$ there should be no variance.
      - id: second-moment
        answer: w^2 x^2/q
        advice: That is the mean of the square. Subtract the square of the mean.
  - id: serving
    kind: choice
    prompt: >-
      You forget to switch dropout off when serving this linear model. Compared with the intended
      predictions, what do you get?
    hints:
      - Work out the mean of one masked and rescaled input.
    options:
      - text: Random predictions with the correct mean
        right: true
        why: >-
          The rescaling makes up for the dropped inputs on average. The extra variance still raises
          the expected squared error.
      - text: Random predictions, shrunk by $q$ on average
        mistake: dropout-shrinks-predictions
        why: That would be so without the division by $q$.
      - text: Random predictions, inflated by $1/q$ on average
        mistake: rescaling-inflates
        why: The kept inputs are inflated, but only a share $q$ of them is kept.
      - text: The same predictions on each call
        mistake: dropout-lives-in-weights
        why: The weights are fixed, but each call draws a new mask.
  - id: units
    kind: choice
    prompt: >-
      You multiply one feature by 1,000 and minimize the expected dropout loss again, exactly. With
      dropout off, how do the new model's predictions compare with the old one's?
    hints:
      - Try dividing that feature's weight by 1,000. What happens to each term of the expected loss?
    options:
      - text: They are the same, as the penalty rescales with the feature.
        right: true
        why: >-
          Both the fit and the penalty depend only on the products $w_j x_{ij}$. Dropout acts like
          ridge on columns of equal length.
      - text: They lean more on that feature, as its weight is now cheap.
        mistake: dropout-as-plain-ridge
        why: >-
          That is what plain ridge would do. Dropout's charge grows with the column's sum of
          squares.
      - text: They lean less on that feature, as its penalty is now huge.
        mistake: large-features-punished
        why: >-
          The rate is a million times higher, but the squared weight that it needs is a million
          times lower.
follow_up:
  prompt: How does this differ from adding Gaussian noise to the inputs?
  answer: >-
    Additive noise has the same variance whatever the input, so it gives plain ridge. Dropout's
    noise is proportional to the input, so its penalty follows each column's scale. On standardized
    columns they can be made to agree.
