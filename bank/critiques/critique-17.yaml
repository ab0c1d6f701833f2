id: critique-17
kind: critique
title: 'Judge an answer: Ridge, direction by direction'
topic: ridge
level: 2
statement: |
  **Interviewer:** What does ridge shrink most, at a given penalty?

  **Candidate:** Along each singular direction, ridge keeps the fraction $d^2/(d^2 + \lambda)$. So
  it shrinks the directions with the largest singular values most. The least-squares coefficient
  along a direction has variance $\sigma^2/d^2$. The fraction also adapts to how much signal each
  direction holds.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - Two sentences are flawed.
    options:
      - text: >-
          Along each singular direction, ridge keeps the fraction $d^2/(d^2 + \lambda)$.
        why: >-
          “Along each singular direction, ridge keeps the fraction $d^2/(d^2 + \lambda)$” is sound.
          That is the ridge filter.
      - text: >-
          So it shrinks the directions with the largest singular values most.
        right: true
        mistake: strong-directions-shrunk
        why: >-
          “So it shrinks the directions with the largest singular values most” is flawed. The
          fraction is near 1 for large $d$. The weak directions are shrunk most.
      - text: >-
          The least-squares coefficient along a direction has variance $\sigma^2/d^2$.
        why: >-
          “The least-squares coefficient along a direction has variance $\sigma^2/d^2$” is sound.
          Little spread in the features gives a noisy coefficient.
      - text: >-
          The fraction also adapts to how much signal each direction holds.
        right: true
        mistake: filter-sees-targets
        why: >-
          “The fraction also adapts to how much signal each direction holds” is flawed. For a given
          $\lambda$ it depends on $X$ alone, and never on $y$.
