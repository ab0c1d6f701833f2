"""The level drifts. The honest error is measured on the 100 days that follow."""

from typing import Any

import numpy as np

from autograder.pack.marks import Scenario

from ._scenarios import case


def scenario(rng: np.random.Generator) -> Scenario:
    day = np.arange(700)
    level = 0.02 * day + np.cumsum(rng.normal(0, 0.02, 700))

    def on_the_next_days(names: Any) -> float:
        model = names["model"].fit(names["X"], names["y"])
        future = day[600:].reshape(-1, 1)
        return float(np.abs(model.predict(future) - level[600:]).mean())

    return case(on_the_next_days, 0.3, day=day[:600], level=level[:600])
