id: research-scientist
title: Research scientist
summary: Derivations, capacity, double descent and modern results.
order: 3
extends: essentials
items: [
  question-13, card-06, card-08, question-17, card-09, concept-01, question-28, plot-11,
  card-03, concept-02, question-25, question-26, question-37, card-13, concept-06, question-29,
  concept-07, decomposition, card-16, question-03, question-39, concept-22, min-norm, card-04,
  question-18, svd-path
  ]
rules:
  - {topics: [double-descent, capacity, big-picture]}
  - {kinds: [card]}
  - topics: [risk, overfitting, bias-variance, ridge, lasso, regularizers]
    kinds: [question, concept, formula, critique]
