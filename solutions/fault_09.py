"""Cancelling causes calls in March. Nothing known before then predicts it."""

import numpy as np
import pandas as pd

from autograder.pack.marks import Scenario

from ._scenarios import balanced_labels, case


def scenario(rng: np.random.Generator) -> Scenario:
    left = balanced_labels(800)
    df = pd.DataFrame({"age": rng.uniform(20, 70, 800), "plan": rng.integers(0, 2, 800)})
    df = df.assign(calls_feb=rng.poisson(1, 800), calls_mar=rng.poisson(1 + 2 * left), left=left)
    return case(0.5, 0.05, df=df)
