import numpy as np

from autograder.pack.plot import Curve, Dots, Drawing, Panel
from solutions.kfold import cv_predictions, cv_score, kfold_indices

ROWS = 30
rng = np.random.default_rng(2)
X = rng.normal(size=(ROWS, 8))
y = X @ rng.normal(size=8) + rng.normal(size=ROWS)


def draw(k, shuffle):
    folds = kfold_indices(ROWS, k, shuffle)
    predictions = np.asarray(cv_predictions(X, y, 1.0, folds))
    mse, se = cv_score(y, predictions, folds)
    held = np.zeros((k, ROWS), bool)
    for number, fold in enumerate(folds):
        held[number, fold] = True
    split = [
        Dots(*(np.argwhere(~held.T) + 1).T, "fitted on", colour=0, radius=1.8),
        Dots(*(np.argwhere(held.T) + 1).T, "held out", colour=2, radius=4),
    ]
    errors = [np.mean((y - predictions)[rows] ** 2) for rows in held]
    ends = [0.5, k + 0.5]
    scores = [
        Curve(
            [*ends, *ends[::-1]],
            [mse - se] * 2 + [mse + se] * 2,
            "± one SE",
            0,
            dashed=True,
            filled=True,
        ),
        Curve(ends, [mse, mse], "estimate"),
        Dots(range(1, k + 1), errors, "one fold", colour=2, radius=4),
    ]
    top = max(5, 1.05 * max(errors))
    return Drawing(
        [
            Panel("The folds", split, "Row", "Fold", (0, ROWS + 1), (0.5, k + 0.5)),
            Panel("Their errors", scores, "Fold", "Mean squared error", (0.5, k + 0.5), (0, top)),
        ],
        f"With {k} folds, each fit sees about {ROWS - ROWS // k} rows. The estimate is "
        f"**{mse:.2f}**, with a standard error of {se:.2f}.",
    )
