"""The price is a random walk, so no rule has a Sharpe ratio above zero."""

import numpy as np
import pandas as pd

from autograder.pack.marks import Scenario

from ._scenarios import case


def scenario(rng: np.random.Generator) -> Scenario:
    price = pd.Series(100 * np.cumprod(1 + rng.normal(0, 0.01, 5000)))
    return case(0.0, 0.5, price=price)
