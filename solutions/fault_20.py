"""Rent is linear in the features, so the error in use is that of the noise."""

import numpy as np

from autograder.pack.marks import Scenario

from ._scenarios import case


def scenario(rng: np.random.Generator) -> Scenario:
    X_old, X_new = rng.normal(60, 15, (400, 2)), rng.normal(75, 15, (400, 2))
    y_old, y_new = (X @ [10, 5] + rng.normal(0, 50, 400) for X in (X_old, X_new))
    noise = 50 * np.sqrt(2 / np.pi)
    return case(noise, 10, X_old=X_old, y_old=y_old, X_new=X_new, y_new=y_new)
