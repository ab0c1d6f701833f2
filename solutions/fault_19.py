"""Six companies in ten survive and double on average. The others lose everything."""

import numpy as np
import pandas as pd

from autograder.pack.marks import Scenario

from ._scenarios import case


def scenario(rng: np.random.Generator) -> Scenario:
    listed = rng.random(2000) < 0.6
    gain = np.where(listed, rng.normal(1.0, 0.4, 2000), -1.0)
    df = pd.DataFrame({"size": rng.uniform(1e6, 2e8, 2000), "gain": gain, "listed_2025": listed})
    return case(0.6 * 1.0 - 0.4, 0.1, df=df)
