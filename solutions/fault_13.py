"""Neither column says anything of illness, so the honest accuracy is one half."""

import numpy as np
import pandas as pd

from autograder.pack.marks import Scenario

from ._scenarios import balanced_labels, case


def scenario(rng: np.random.Generator) -> Scenario:
    glucose = np.where(rng.random(500) < 0.5, np.nan, rng.normal(100, 15, 500))
    df = pd.DataFrame({"age": rng.uniform(18, 80, 500), "glucose": glucose})
    return case(0.5, 0.06, df=df.assign(ill=balanced_labels(500)))
