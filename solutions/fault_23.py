"""The features say nothing of the class, so the honest accuracy is one half."""

import numpy as np

from autograder.pack.marks import Scenario

from ._scenarios import balanced_labels, case


def scenario(rng: np.random.Generator) -> Scenario:
    return case(
        0.5, 0.07, runs=2, X=rng.normal(size=(400, 5)), y=rng.permutation(balanced_labels(400))
    )
