import numpy as np

from autograder.pack.plot import Curve, Dots, Drawing, Panel
from solutions.lasso_descent import lasso_fit
from solutions.ridge import ridge_fit

rng = np.random.default_rng(3)
X = rng.normal(size=(40, 6))
X[:, 1] += 0.5 * X[:, 0]
X = (X - X.mean(axis=0)) / X.std(axis=0)
y = X @ [3, -2, 1.2, 0, 0, 0] + rng.normal(0, 1.5, 40)

PENALTIES = np.logspace(-1, 3, 41)
FITS = {"Ridge": ridge_fit, "Lasso": lasso_fit}
PATHS = {name: np.array([fit(X, y, lam)[0] for lam in PENALTIES]) for name, fit in FITS.items()}


def draw(lam):
    panels, kept = [], {}
    for name, fit in FITS.items():
        w = np.asarray(fit(X, y, lam)[0])
        kept[name] = np.count_nonzero(np.abs(w) > 1e-9)
        series = [Curve(PENALTIES, PATHS[name][:, j], f"w{j + 1}", j + 1) for j in range(6)]
        series += [Dots([lam], [w[j]], colour=j + 1, radius=4) for j in range(6)]
        panels.append(
            Panel(name, series, "λ", "Weight", (0.1, 1000), (-3, 3.5), log_x=True, cursor=lam)
        )
    return Drawing(
        panels,
        f"At λ = {lam:g}, ridge has **{kept['Ridge']}** weights that are not zero, "
        f"and the lasso has **{kept['Lasso']}**.",
    )
