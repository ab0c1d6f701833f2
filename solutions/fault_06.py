"""The features say nothing of the class, so the honest accuracy is one half."""

import numpy as np

from autograder.pack.marks import Scenario

from ._scenarios import balanced_labels, case


def scenario(rng: np.random.Generator) -> Scenario:
    return case(0.5, 0.04, runs=5, X=rng.normal(size=(120, 20)), y=balanced_labels(120))
