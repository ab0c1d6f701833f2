id: critique-35
kind: critique
title: 'Judge an answer: The winner''s curse'
topic: cross-validation
level: 4
statement: |
  **Interviewer:** The best of 760 configurations just beats the baseline in cross-validation.
  Should we announce it?

  **Candidate:** The best of 760 noisy scores would look good even if none were better.
  Cross-validation protects against that, since each score is on held-out rows. Similar
  configurations have correlated scores, so they count as fewer tries. I would freeze the winner and
  test it on untouched rows.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - One sentence is flawed.
    options:
      - text: >-
          The best of 760 noisy scores would look good even if none were better.
        why: >-
          “The best of 760 noisy scores would look good even if none were better” is sound. The
          minimum selects for luck.
      - text: >-
          Cross-validation protects against that, since each score is on held-out rows.
        right: true
        mistake: cv-prevents-selection-bias
        title: CV prevents selection bias
        why: >-
          “Cross-validation protects against that, since each score is on held-out rows” is flawed.
          Every candidate faces the same rows, and the winner is the one that suits them.
      - text: >-
          Similar configurations have correlated scores, so they count as fewer tries.
        why: >-
          “Similar configurations have correlated scores, so they count as fewer tries” is sound.
          The optimism depends on how many really differ.
      - text: >-
          I would freeze the winner and test it on untouched rows.
        why: >-
          “I would freeze the winner and test it on untouched rows” is sound. Its luck does not
          carry over to them.
