"""Buying depends on the user alone, so the honest AUC on new users is one half."""

import numpy as np
import pandas as pd

from autograder.pack.marks import Scenario

from ._scenarios import case


def scenario(rng: np.random.Generator) -> Scenario:
    user = rng.integers(0, 400, 1500)
    df = pd.DataFrame({"user": user, "page": rng.integers(0, 200, 1500), "bought": user % 2})
    return case(0.5, 0.06, runs=2, df=df.assign(seconds=rng.exponential(60, 1500)))
