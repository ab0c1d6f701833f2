"""One delivery in twelve is very late. The honest error is measured on new deliveries."""

import numpy as np

from autograder.pack.marks import Scenario

from ._scenarios import case


def scenario(rng: np.random.Generator) -> Scenario:
    def deliveries(n: int) -> tuple[np.ndarray, np.ndarray]:
        X = rng.normal(size=(n, 3))
        return X, 30 + 2 * X[:, 0] + rng.normal(0, 3, n) + 80 * (rng.random(n) < 0.08)

    (X, y), (X_new, y_new) = deliveries(4000), deliveries(20000)
    return case(lambda names: np.abs(names["model"].predict(X_new) - y_new).mean(), 1.5, X=X, y=y)
