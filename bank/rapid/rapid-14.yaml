id: rapid-14
kind: rapid
title: What a VC dimension claims
topic: capacity
level: 2
parts:
  - id: pick
    kind: choice
    prompt: A family of classifiers has VC dimension 5. What must be true?
    hints:
      - The definition asks for the largest set that can be shattered.
    options:
      - text: It can label some set of 5 points in all possible ways.
        right: true
        why: One such set is enough, and no set of 6 has the property.
      - text: It can label any given set of 5 points in all possible ways.
        mistake: vc-every-set
        title: VC every set
        why: Awkward arrangements, such as points in a row, may defeat it.
      - text: It has 5 parameters that can be adjusted independently.
        mistake: vc-counts-parameters
        title: VC counts parameters
        why: >-
          The two can differ without limit: one frequency in a sine gives infinite VC dimension.
