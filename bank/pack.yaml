format: 2
id: generalization
title: Generalization
demo: [drill-05, ridge, soft-threshold, loocv, df, question-18, ess]
