"""Neither column says anything of buying, so the honest AUC is one half."""

import numpy as np
import pandas as pd

from autograder.pack.marks import Scenario

from ._scenarios import balanced_labels, case


def scenario(rng: np.random.Generator) -> Scenario:
    columns = {"postcode": rng.integers(0, 500, 1500), "age": rng.uniform(20, 70, 1500)}
    return case(0.5, 0.05, df=pd.DataFrame(columns).assign(bought=balanced_labels(1500)))
