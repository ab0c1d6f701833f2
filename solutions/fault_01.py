"""The genes say nothing of the disease, so the honest accuracy is one half."""

import numpy as np

from autograder.pack.marks import Scenario

from ._scenarios import balanced_labels, case


def scenario(rng: np.random.Generator) -> Scenario:
    return case(0.5, 0.08, counts=rng.poisson(20, (100, 2000)), y=balanced_labels(100))
