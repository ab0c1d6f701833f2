from functools import cache

import numpy as np

from autograder.pack.plot import Curve, Dots, Drawing, Panel
from solutions.legendre import polynomial_predict

NOISE = 0.3
DEGREES = range(16)
GRID = np.linspace(0, 1, 301)
TRUTH = np.sin(2 * np.pi * GRID)


@cache
def fits(n):
    """Return n points, and for each degree the fitted curve and its two errors."""
    rng = np.random.default_rng(5)
    x = (np.arange(n) + 0.5) / n
    y = np.sin(2 * np.pi * x) + rng.normal(0, NOISE, n)
    curves = [np.asarray(polynomial_predict(x, y, d, GRID)) for d in DEGREES]
    train = [np.mean((y - polynomial_predict(x, y, d, x)) ** 2) for d in DEGREES]
    test = [NOISE**2 + np.mean((curve - TRUTH) ** 2) for curve in curves]
    return x, y, curves, train, test


def draw(degree, n):
    x, y, curves, train, test = fits(n)
    fit = [
        Curve(GRID, TRUTH, "truth", colour=0, dashed=True),
        Curve(GRID, curves[degree], "fit", colour=3),
        Dots(x, y, "training points"),
    ]
    errors = [
        Curve([0, 15], [NOISE**2] * 2, "noise", colour=0, dashed=True),
        Curve(DEGREES, train, "training"),
        Curve(DEGREES, test, "test", colour=2),
        Dots([degree], [train[degree]], radius=4.5),
        Dots([degree], [test[degree]], colour=2, radius=4.5),
    ]
    return Drawing(
        [
            Panel("The fit", fit, "x", "y", (0, 1), (-2, 2)),
            Panel(
                "Its errors",
                errors,
                "Degree",
                "Mean squared error",
                y_range=(0, 0.7),
                cursor=degree,
            ),
        ],
        f"At degree {degree}, the training error is **{train[degree]:.3f}** and the test error is "
        f"**{test[degree]:.3f}**. On these points, degree {np.argmin(test)} tests best.",
    )
