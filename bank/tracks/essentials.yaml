id: essentials
title: Essentials
summary: What almost every interview on this subject asks.
order: 1
items: [
  opener-03, plot-06, opener-04, opener-06, opener-02, opener-05, opener-09, plot-01, rapid-07,
  opener-12, opener-10, plot-07, fault-01, question-11, plot-13, question-05, ridge, opener-01,
  rapid-38, question-10, question-08, question-07, fault-03, question-06, opener-07, rapid-09,
  kfold, concept-16, rapid-32, fault-05, question-01, question-22, opener-08, fault-02, card-02,
  fault-09, plot-12, question-09, concept-14, soft-threshold, fault-06, critique-05, plot-10,
  concept-10, question-19, rapid-18, fault-04, concept-17, concept-13, critique-10
  ]
rules:
  - kinds: [opener]
  - {kinds: [plot, fault], max_level: 1}
