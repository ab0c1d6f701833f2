import numpy as np

from autograder.pack.plot import Curve, Dots, Drawing, Panel
from solutions.lasso_descent import lasso_fit
from solutions.ridge import ridge_fit

GRAM = np.array([[1.0, 0.35], [0.35, 1.0]])
ROOT = np.linalg.cholesky(GRAM).T
# Centred columns whose X'X is GRAM.
X = np.vstack([ROOT, -ROOT]) / np.sqrt(2)
ANGLES = np.linspace(0, 2 * np.pi, 121)
CIRCLE = np.array([np.cos(ANGLES), np.sin(ANGLES)])
DIAMOND = np.array([[1, 0, -1, 0, 1], [0, 1, 0, -1, 0]])


def panel(title, best, w, region):
    radius = np.linalg.norm(ROOT @ (w - best))
    ellipse = np.linalg.solve(ROOT, radius * CIRCLE)
    series = [
        Curve(*region, "allowed", filled=True),
        Curve(*(best[:, None] + 0.5 * ellipse), colour=0, dashed=True),
        Curve(*(best[:, None] + ellipse), "equal error", colour=2),
        Dots([best[0]], [best[1]], "least squares", colour=0, radius=4),
        Dots([w[0]], [w[1]], "solution", colour=3, radius=5.5),
    ]
    return Panel(title, series, "w₁", "w₂", (-2.2, 3.8), (-3, 3), square=True)


def draw(lam, second):
    best = np.array([2.0, second])
    lasso = np.asarray(lasso_fit(X, X @ best, lam)[0])
    ridge = np.asarray(ridge_fit(X, X @ best, lam)[0])
    return Drawing(
        [
            panel("Lasso", best, lasso, np.abs(lasso).sum() * DIAMOND),
            panel("Ridge", best, ridge, np.linalg.norm(ridge) * CIRCLE),
        ],
        f"The lasso gives **({lasso[0]:.2f}, {lasso[1]:.2f})**, "
        f"and ridge gives **({ridge[0]:.2f}, {ridge[1]:.2f})**.",
    )
