"""Failures are rare. The honest precision is measured on new machines."""

import numpy as np

from autograder.pack.marks import Scenario

from ._scenarios import case


def scenario(rng: np.random.Generator) -> Scenario:
    def machines(n: int) -> tuple[np.ndarray, np.ndarray]:
        y = (rng.random(n) < 0.05).astype(int)
        return rng.normal(size=(n, 2)) + 1.2 * y[:, None], y

    (X, y), (X_new, y_new) = machines(8000), machines(20000)
    return case(lambda names: y_new[names["model"].predict(X_new) == 1].mean(), 0.05, X=X, y=y)
