"""Scans tell patients apart, but say nothing of illness."""

import numpy as np
import pandas as pd

from autograder.pack.marks import Scenario

from ._scenarios import case


def scenario(rng: np.random.Generator) -> Scenario:
    patient = rng.permutation(np.repeat(np.arange(100), 6))
    scans = rng.normal(size=(100, 8))[patient] + 0.2 * rng.normal(size=(600, 8))
    df = pd.DataFrame(scans).assign(patient=patient, site=patient % 3, ill=patient % 2)
    return case(0.5, 0.08, df=df, features=list(range(8)))
