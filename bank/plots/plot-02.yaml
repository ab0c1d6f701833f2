id: plot-02
kind: plot
title: When the flexible model takes over
topic: learning-curves
level: 2
statement: |
  A simple model and a flexible one were each trained on more and more rows. The plot shows
  their validation errors.
inputs:
  simple: 0.45
  flexible: 0.05
  scale: 900
  own: 200
draw:
  simple: pick([0.35, 0.4, 0.45, 0.5, 0.55, 0.6])
  flexible: pick([0.04, 0.06, 0.08, 0.1])
  scale: pick(range(200, 3000, 50))
  own: pick([200, 6400])
let:
  plain: solution.curves(simple, 0.15, 30)[1]
  rich: solution.curves(flexible, 0.9, scale)[1]
  leads: '[a - b for a, b in zip(plain, rich)]'
  wins: '[n for n, lead in zip(solution.SIZES, leads) if lead > 0]'
  lead: leads[solution.SIZES.index(own)]
require:
  - min(abs(x) for x in leads) > 0.055
  - 2 <= len(wins) <= 6
plot: solution.plot(plain, rich)
parts:
  - id: size
    kind: number
    prompt: >-
      What is the smallest marked number of rows at which the flexible model is better?
    quantity: rows; n; training size; size
    unit: rows
    key: wins[0]
    exact: true
    hints:
      - Lower is better. Find where the two lines cross.
    explanation: From that size on, the flexible model's line is the lower one.
    mistakes:
      - id: before-the-crossing
        title: A size before the crossing
        answer: wins[0] / 2
        advice: At that size, the simple model's error is still the lower one.
  - id: choice
    kind: conditional
    prompt: >-
      You have only << own >> training rows, and will get no more. Which model do you use,
      and why?
    hints:
      - Read both curves at your own number of rows.
    options:
      - text: 'The simple model: its lower variance outweighs its higher bias.'
        when: lead < 0
        why: >-
          That holds on the left of the crossing, where rows are too few for the flexible
          model.
        mistake: wrong-side-of-crossing
        title: The wrong side of the crossing
      - text: 'The flexible model: its lower bias outweighs its higher variance.'
        when: lead > 0
        why: >-
          That holds on the right of the crossing, where there are enough rows to keep its
          variance low.
        mistake: wrong-side-of-crossing
        title: The wrong side of the crossing
      - text: 'The simple model: its lower bias outweighs its higher variance.'
        why: >-
          The simple model's curve flattens at a higher error, so it has the higher bias.
        mistake: bias-and-variance-swapped
        title: Bias and variance are swapped
      - text: 'The flexible model: its lower variance outweighs its higher bias.'
        why: >-
          The flexible model gains the most from more rows, so it has the higher variance.
        mistake: bias-and-variance-swapped
        title: Bias and variance are swapped
solution: |
  The lines cross between << wins[0] // 2 >> and << wins[0] >> rows. The simple model soon
  reaches its floor, which its bias sets. The flexible model starts with a high variance, which
  more rows remove. So the best model depends on how much data you have.
