id: quant
title: Quant
summary: Regression by hand, time series and backtests.
order: 4
extends: essentials
items: [
  concept-11, fault-17, concept-12, fault-18, fault-07, question-35, card-06, drill-14,
  fault-15, purged-splits, plot-14, question-17, fault-19, drill-04, question-30, fault-10, drill-10, fault-11,
  concept-03, question-31, drill-11, card-03, loocv, question-20, card-08, question-02,
  drill-17, question-21, lasso-descent
  ]
rules:
  - topics: [ridge, lasso, overfitting]
    kinds: [question, concept, rapid, drill, formula, plot]
  - {topics: [cross-validation, bias-variance], kinds: [question, drill, rapid]}
  - {topics: [shift], kinds: [concept, exercise]}
