id: homework2
title: 'Homework 2: cross-validation and gradient descent'
introduction: >-
  The first half gets leave-one-out error from a single ridge fit, and scores a tuned model honestly.
  The second half trains by gradient descent, and uses held-out rows to decide when to stop. A later
  answer may call your earlier functions. The plots carry no marks.
items:
  [ridge, loocv, nested-cv, tuned-and-scored, question-23, drill-07, early-stopping, stopping-and-ridge]
