import numpy as np

from autograder.pack.plot import Curve, Dots, Drawing, Panel
from solutions.min_norm import min_norm_fit

ROWS, FEATURES, SETS = 20, 80, 25
SIZES = np.arange(2, FEATURES + 1, 2)
TRUE = np.full(FEATURES, FEATURES**-0.5)
rng = np.random.default_rng(0)
X = rng.normal(size=(SETS, ROWS, FEATURES))
UNIT_NOISE = rng.normal(size=(SETS, ROWS))


def weights(targets):
    """Fit every size of model to every training set. Unused features get the weight 0."""
    found = np.zeros((len(SIZES), SETS, FEATURES))
    for place, p in enumerate(SIZES):
        found[place, :, :p] = [min_norm_fit(X[s, :, :p], targets[s]) for s in range(SETS)]
    return found


# The fit is linear in the targets, so these two give it at any level of noise.
FROM_SIGNAL, FROM_NOISE = weights(X @ TRUE), weights(UNIT_NOISE)


def draw(p, noise):
    w = FROM_SIGNAL + noise * FROM_NOISE
    residuals = np.einsum("srf,psf->psr", X, w - TRUE) - noise * UNIT_NOISE
    train = np.median(np.mean(residuals**2, axis=2), axis=1)
    test = np.median(noise**2 + np.sum((w - TRUE) ** 2, axis=2), axis=1)
    length = np.median(np.linalg.norm(w, axis=2), axis=1)
    at = list(SIZES).index(p)
    errors = [
        Curve(SIZES, train, "training"),
        Curve(SIZES, test, "test", colour=2),
        Dots([p], [test[at]], colour=2, radius=4.5),
    ]
    lengths = [Curve(SIZES, length, "‖w‖", colour=3), Dots([p], [length[at]], colour=3, radius=4.5)]
    return Drawing(
        [
            Panel(
                "Errors", errors, "Features p", "Mean squared error", (0, 82), (-0.2, 8), cursor=p
            ),
            Panel("Size of the weights", lengths, "Features p", "‖w‖", (0, 82), (0, 8), cursor=p),
        ],
        f"With {p} features, the training error is **{train[at]:.2f}**, the test error is "
        f"**{test[at]:.2f}**, and the weights have length {length[at]:.2f}.",
    )
