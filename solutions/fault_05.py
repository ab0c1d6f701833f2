"""The words say nothing of spam, so the honest accuracy is one half."""

import numpy as np

from autograder.pack.marks import Scenario

from ._scenarios import balanced_labels, case


def scenario(rng: np.random.Generator) -> Scenario:
    return case(
        0.5, 0.08, counts=rng.poisson(3, (200, 1000)), y=rng.permutation(balanced_labels(200))
    )
