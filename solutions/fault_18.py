"""Every rule is worthless, so its future Sharpe ratio is zero."""

import numpy as np

from autograder.pack.marks import Scenario

from ._scenarios import case


def scenario(rng: np.random.Generator) -> Scenario:
    return case(0.0, 0.35, runs=20, profits=rng.normal(0, 0.01, (1000, 300)))
