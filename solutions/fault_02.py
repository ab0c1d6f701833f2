"""The features say nothing of fraud, so the honest balanced accuracy is one half."""

import numpy as np

from autograder.pack.marks import Scenario

from ._scenarios import case


def scenario(rng: np.random.Generator) -> Scenario:
    y = (np.arange(800) < 80).astype(int)
    return case(0.5, 0.08, X=rng.normal(size=(800, 5)), y=y)
