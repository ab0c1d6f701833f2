id: question-12
kind: question
title: When reweighting helps
topic: shift
level: 1
statement: >-
  A model predicts demand from the date and the weather.
inputs:
  share: 0.8
  target: 0.5
  summer: 0.2
  winter: 0.6
draw:
  share: pick([0.7, 0.75, 0.8, 0.9])
  target: pick([0.2, 0.4, 0.5])
  summer: pick([0.1, 0.2, 0.3])
  winter: pick([0.5, 0.6, 0.9])
parts:
  - id: answer
    kind: prose
    points: 3
    prompt: >-
      Your training data are mostly from summer, but the model will run all year. When does that
      matter? How would you reweight the rows, and at what cost?
    hints:
      - >-
        What has changed: the inputs, or the way that the target depends on them?
      - >-
        Would a model that is right in every season care about the mix?
    model:
      answer: >-
        It matters most if the model is too simple to be right everywhere. Then I would weight each
        row by how much more common its input is in deployment than in training.
      why: >-
        A misspecified model must compromise, and it fits best where the rows are dense. Weights
        $p_{\text{test}}(x)/p_{\text{train}}(x)$ make the training loss an estimate of the
        deployment loss, which moves the compromise. A model that can match the truth everywhere
        converges to it either way.
      number: >-
        If 80% of the rows are from summer, against 50% in deployment, summer rows get weight
        $0.5/0.8 = 0.625$ and the others $0.5/0.2 = 2.5$.
      catch: >-
        Uneven weights add variance, and they cannot stand in for a season with no rows at all. They
        also do nothing if the relation between $x$ and $y$ has changed.
    rubric:
      - Identifies covariate shift, and weights by deployment density over training density.
      - Says that weighting helps a misspecified model, and gains little for a correct one.
      - 'Names a cost or condition: more variance, overlap, or an unchanged $p(y \mid x)$.'
  - id: deployed
    kind: number
    prompt: >-
      A fixed model has MSE << summer >> on summer days and << winter >> on winter days. Summer days
      make up << 100 * share >>% of the held-out rows but << 100 * target >>% of deployment, and the
      rest are winter days. Within each season nothing changes. By how much does deployment MSE
      exceed the held-out MSE?
    quantity: error increase; gap; difference
    key: (share - target) * (winter - summer)
    hints:
      - Each MSE is an average of the two seasonal errors, under its own mix.
    explanation: >-
      The held-out MSE is << share * summer + (1 - share) * winter >> and the deployment MSE is
      << target * summer + (1 - target) * winter >>. The model is the same; only the mix has moved.
    mistakes:
      - id: same-rule-same-error
        answer: 0
        advice: >-
          An unchanged $p(y \mid x)$ does not keep the average error fixed when the hard inputs
          become more common.
      - id: level-for-difference
        answer: target * summer + (1 - target) * winter
        advice: That is the deployment MSE itself. Subtract the held-out figure.
  - id: correct
    kind: choice
    prompt: >-
      The truth is exactly linear, the noise has constant variance, and you fit a linear model by
      least squares. Compared with equal weights, what do unequal importance weights do to the
      fitted coefficients, given the training inputs?
    hints:
      - What does the Gauss–Markov theorem say about equal weights in this setting?
    options:
      - text: They stay unbiased, and their variance goes up.
        right: true
        why: >-
          Any positive weights that depend only on $x$ leave a correct linear model unbiased, and
          equal weights have the least variance.
      - text: They lose the bias that the shift had caused.
        mistake: shift-always-biases
        why: A correct model has no such bias. The same line is best in every region.
      - text: They stay unbiased, and their variance goes down.
        mistake: weights-reduce-variance
        why: With constant noise, leaning on some rows more than others wastes information.
      - text: They become biased toward the heavily weighted rows.
        mistake: weights-add-bias
        why: >-
          Those rows follow the same line as the rest, so there is no other value to be pulled
          toward.
follow_up:
  prompt: You do not know the two densities. Where do the weights come from?
  answer: >-
    Train a classifier to tell deployment inputs from training inputs. Its odds, times the ratio of
    training rows to deployment rows, estimate the density ratio. No deployment labels are needed.
