"""Days are independent, so no forecast has an R² above zero."""

import numpy as np
import pandas as pd

from autograder.pack.marks import Scenario

from ._scenarios import case


def scenario(rng: np.random.Generator) -> Scenario:
    df = pd.DataFrame({"date": pd.date_range("2020-01-01", periods=1500)})
    return case(0.0, 0.08, df=df.assign(demand=rng.normal(100, 10, 1500)))
