"""The sensors say nothing of faults, so the honest accuracy is one half."""

import numpy as np

from autograder.pack.marks import Scenario

from ._scenarios import balanced_labels, case


def scenario(rng: np.random.Generator) -> Scenario:
    y = rng.permutation(balanced_labels(240))
    return case(0.5, 0.05, runs=7, X=rng.normal(size=(240, 60)), y=y)
