id: critique-29
kind: critique
title: 'Judge an answer: When more rows hurt'
topic: double-descent
level: 3
statement: |
  **Interviewer:** I doubled the training set, and the test error of least squares got worse. How?

  **Candidate:** The new rows may have brought $n$ close to the number of parameters. The design is
  then nearly singular. The extra error is mostly bias, since the model now underfits. A ridge
  penalty, tuned at each size, would remove the peak.
parts:
  - id: flaws
    kind: select
    prompt: Which of the candidate's sentences are false, or describe a wrong method?
    hints:
      - One sentence is flawed.
    options:
      - text: >-
          The new rows may have brought $n$ close to the number of parameters.
        why: >-
          “The new rows may have brought $n$ close to the number of parameters” is sound.
          Unpenalized least squares is at its worst there.
      - text: >-
          The design is then nearly singular.
        why: >-
          “The design is then nearly singular” is sound. Its smallest singular value is near zero.
      - text: >-
          The extra error is mostly bias, since the model now underfits.
        right: true
        mistake: peak-is-bias
        why: >-
          “The extra error is mostly bias, since the model now underfits” is flawed. It is variance:
          noise is divided by a tiny singular value.
      - text: >-
          A ridge penalty, tuned at each size, would remove the peak.
        why: >-
          “A ridge penalty, tuned at each size, would remove the peak” is sound. It keeps the
          divisors away from zero.
