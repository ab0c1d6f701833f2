id: question-37
kind: question
title: L2 and weight decay under Adam
topic: libraries
level: 4
statement: >-
  An L2 penalty adds a multiple of $\|w\|^2$ to the loss.
inputs:
  rate: 0.001
  decay: 0.1
  steps: 10000
draw:
  rate: pick([0.001, 0.002, 0.005])
  decay: pick([0.01, 0.05, 0.1])
  steps: pick([2000, 5000, 10000])
require:
  - 0.1 <= rate * decay * steps <= 2.5 and abs(rate * decay * steps - 0.7) > 0.05
symbols:
  eta: probability
  lambda: probability
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: Are L2 regularization and weight decay the same thing? Why does AdamW exist?
    hints:
      - >-
        Write one step of plain gradient descent with an L2 penalty, and collect the terms in $w$.
      - >-
        What does Adam do to each coordinate of the gradient, the penalty's share included?
    model:
      answer: >-
        They are the same for plain gradient descent, and different for Adam. AdamW exists to apply
        the decay directly to the weights, outside the adaptive step.
      why: >-
        An L2 penalty adds a multiple of $w$ to the gradient. Plain descent turns that into the same
        proportional shrinkage for every weight. Adam divides each coordinate of the gradient,
        penalty included, by its recent typical size, so weights with large gradients are barely
        decayed.
      number: >-
        AdamW's step is $w \leftarrow (1 - \eta\gamma)w - \eta\,\hat m/(\sqrt{\hat v} + \epsilon)$,
        where $\gamma$ is the decay and the moments come from the data loss alone. Under Adam with
        L2, a weight whose gradients are 100 times larger gets about a hundredth of the shrinkage.
      catch: >-
        A coefficient tuned for one does not carry over to the other. In PyTorch,
        `Adam(weight_decay=...)` is the L2 form by default, and AdamW's shrinkage is still
        multiplied by the learning rate. Biases and normalization gains are usually exempted.
    rubric:
      - Shows that the two coincide for plain gradient descent.
      - >-
        Explains that Adam rescales the penalty's gradient weight by weight, which makes the
        shrinkage uneven.
      - Says that AdamW applies the decay outside the adaptive update.
  - id: factor
    kind: expression
    prompt: >-
      Plain gradient descent with step size $\eta$, and no momentum, minimizes
      $L(w) + \lambda\|w\|^2$. One step can be written $w \leftarrow c\,w - \eta\nabla L(w)$. What
      is $c$?
    quantity: c; factor
    key: 1 - 2 eta lambda
    hints:
      - Differentiate the penalty, and collect the terms in $w$.
    explanation: >-
      The penalty's gradient is $2\lambda w$. PyTorch's SGD adds `weight_decay` times $w$ to the
      gradient, so this penalty needs `weight_decay` equal to $2\lambda$.
    mistakes:
      - id: factor-two-lost
        answer: 1 - eta lambda
        advice: That would suit a penalty with a factor of one half in front.
      - id: step-size-omitted
        answer: 1 - 2 lambda
        advice: The penalty's gradient is multiplied by the step size, like the rest.
      - id: sign-flipped
        answer: 1 + 2 eta lambda
        advice: Descent moves against the gradient, so the penalty should shrink the weights.
  - id: uneven
    kind: choice
    prompt: >-
      Two weights have the same value. The data gradients of the noisy weight have long been large,
      and those of the quiet weight small. Under Adam with a mild L2 penalty in the loss, which does
      the penalty pull toward zero faster?
    hints:
      - What does Adam divide each coordinate's step by?
    options:
      - text: The quiet one, because its steps are divided by a much smaller number.
        right: true
        why: >-
          The penalty's gradient is the same for both, and Adam scales it down much more for the
          noisy weight.
      - text: The noisy one, because its larger gradients give it larger steps.
        mistake: large-gradients-more-decay
        why: >-
          Adam normalizes the steps. A large history of gradients means a large divisor for the
          penalty's share.
      - text: Neither, because the penalty has the same gradient for both.
        mistake: l2-is-decay
        why: >-
          The gradients are equal, but Adam gives each weight its own effective step size. Equal
          shrinkage is what AdamW provides.
      - text: Neither, because the rescaling cancels the penalty.
        mistake: adam-cancels-penalty
        why: >-
          The penalty still changes the direction and size of the step. It is made uneven, not
          removed.
  - id: left
    kind: number
    prompt: >-
      PyTorch's `AdamW` runs with a constant `lr` of << rate >> and `weight_decay` of << decay >>.
      One weight's data gradient is a tensor of zeros at every step. What fraction of its starting
      value is left after << steps >> steps?
    quantity: fraction left; left; remaining; factor; (1 - lr wd)^t
    key: (1 - rate * decay)**steps
    hints:
      - The adaptive part of the update is zero, so only the decay acts.
      - The proportion removed at each step is the product of the two settings.
    explanation: >-
      Each step multiplies the weight by << 1 - rate * decay >>. Over the run that is about
      $e^{-<< rate * decay * steps >>}$.
    mistakes:
      - id: no-gradient-no-change
        answer: 1
        advice: Decoupled decay acts on the weight itself, whatever its gradient is.
      - id: factor-two-added
        answer: (1 - 2 * rate * decay)**steps
        advice: No squared penalty is being differentiated here, so no 2 appears.
      - id: decay-not-compounded
        answer: 1 - rate * decay * steps
        advice: Each step removes a share of what is left, not of the starting value.
follow_up:
  prompt: >-
    You halve AdamW's learning rate and change nothing else. What happens to the regularization?
  answer: >-
    In PyTorch the shrinkage at each step halves as well, since it is the product of the two
    settings. The weights forget their past over about $1/(\eta\gamma)$ steps, so compare that
    horizon with the length of the run.
