id: ml-engineer
title: ML engineer
summary: Leakage, validation, drift and library code.
order: 2
extends: essentials
items: [
  question-32, fault-08, concept-03, sklearn-pipeline, concept-15, target-encoding, fault-07, concept-05,
  question-34, concept-04, fault-25, grouped-splits, question-23, concept-18, plot-05,
  question-36, fault-22, fold-preprocessing, question-24, question-37, early-stopping, plot-08,
  question-27, estimator, concept-08, question-02, nested-cv
  ]
rules:
  - {kinds: [fault, plot]}
  - {topics: [libraries, from-scratch]}
  - topics: [cross-validation, shift, regularizers, learning-curves]
    kinds: [question, concept, rapid, critique, exercise]
