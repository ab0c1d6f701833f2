"""The features say nothing of the class, so the honest accuracy is one half."""

import numpy as np

from autograder.pack.marks import Scenario

from ._scenarios import balanced_labels, case


def scenario(rng: np.random.Generator) -> Scenario:
    y = rng.permutation(balanced_labels(120))
    return case(0.5, 0.09, runs=2, X=rng.normal(size=(120, 200)), y=y)
