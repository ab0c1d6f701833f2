"""The honest error is that of the final model on new houses."""

from typing import Any

import numpy as np
import pandas as pd

from autograder.pack.marks import Scenario

from ._scenarios import case


def scenario(rng: np.random.Generator) -> Scenario:
    def houses(n: int) -> pd.DataFrame:
        df = pd.DataFrame({"area": rng.normal(100, 25, n), "rooms": rng.integers(2, 6, n)})
        return df.assign(price=3 * df["area"] + 10 * df["rooms"] + rng.normal(0, 20, n))

    df, new = houses(300).sort_values("price"), houses(2000)

    def on_new_houses(names: Any) -> float:
        model = names["model"].fit(names["X"], names["y"])
        return float(np.abs(model.predict(new[["area", "rooms"]]) - new["price"]).mean())

    return case(on_new_houses, 5, df=df)
