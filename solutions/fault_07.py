"""Days are independent, so no forecast has an R² above zero."""

import numpy as np
import pandas as pd

from autograder.pack.marks import Scenario

from ._scenarios import case


def scenario(rng: np.random.Generator) -> Scenario:
    return case(0.0, 0.08, df=pd.DataFrame({"sales": rng.normal(100, 10, 1000)}))
