"""Returns are independent of the indicators, so half of the signs are right."""

import numpy as np
import pandas as pd

from autograder.pack.marks import Scenario

from ._scenarios import case, smooth_series


def scenario(rng: np.random.Generator) -> Scenario:
    X = np.column_stack([smooth_series(rng, 2500) for _ in range(6)])
    return case(0.5, 0.09, runs=1, X=X, returns=pd.Series(rng.normal(0, 0.01, 2500)))
