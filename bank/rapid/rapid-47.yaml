id: rapid-47
kind: rapid
title: A KL penalty as shrinkage
topic: big-picture
level: 2
parts:
  - id: pick
    kind: choice
    prompt: >-
      Fine-tuning on a reward adds a KL penalty against the starting model. Toward what does it
      shrink?
    hints:
      - For which model is the penalty zero?
    options:
      - text: The starting model's output probabilities
        right: true
        why: >-
          It plays the part of a prior centred on the reference model, as ridge is one centred on
          zero.
      - text: The starting model's weights, layer by layer
        mistake: kl-as-weight-distance
        title: KL as weight distance
        why: >-
          The penalty compares what two models output. Weights may move far at no cost if the
          outputs stay put.
      - text: A network whose weights are all zero
        mistake: kl-as-weight-decay
        title: KL as weight decay
        why: That is what weight decay does. This penalty compares output distributions.
      - text: The uniform distribution over the outputs
        mistake: kl-as-entropy-bonus
        title: KL as entropy bonus
        why: That is what an entropy bonus or label smoothing does.
