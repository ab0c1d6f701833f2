"""Tests of random draws. Their bounds hold for every sample size, and are no approximations."""

import math
from collections import Counter
from collections.abc import Mapping
from numbers import Real
from typing import Any, NoReturn

import numpy as np

from autograder.judge.failure import CannotCheck, CheckFailed
from autograder.values import TOLERANCE, plain
from autograder.values.arrays import numbers
from autograder.values.table import brief

#: The most that one test's chance of failing a right answer can be.
FALSE_ALARM = 1e-9
#: Fewer draws could pass almost any test.
MIN_DRAWS = 500
#: The level at which draws no longer count as those of a known mistake. It affects no score.
_RESEMBLANCE = 1e-4
#: The most unlisted values that are taken for roundings. With more, the draws are plainly wrong.
_MAX_ROUNDED = 1000


class Sample:
    """The learner's draws, as a flat list."""

    def __init__(self, draws: Any, what: str) -> None:
        self._subject = what[:1].upper() + what[1:]
        draws = plain(draws if hasattr(type(draws), "shape") else list(draws))
        self.values = [
            tuple(np.ravel(draw).tolist()) if isinstance(draw, list | np.ndarray) else draw
            for draw in (draws.tolist() if hasattr(draws, "tolist") else draws)
        ]
        if len(self.values) < MIN_DRAWS:
            raise CheckFailed(
                f"{self._subject} are too few.",
                f"{self._subject} number {len(self.values)}, and this test needs {MIN_DRAWS}.",
            )

    def numbers(self) -> np.ndarray:
        array = numbers(self.values)
        if array is None or array.ndim != 1 or not np.isfinite(array).all():
            raise CheckFailed(f"{self._subject} are not all single, finite numbers.")
        return array.astype(float)

    def fail(self, fault: str, detail: str) -> NoReturn:
        summary = f"{self._subject} {fault}."
        failure = CheckFailed(summary, f"{summary} {detail}.")
        failure.evidence, failure.resembles = self, self._resembles
        raise failure

    def _resembles(self, other: "Sample") -> bool:
        """Whether two samples could come from one distribution."""
        ranks = {value: k for k, value in enumerate(sorted({*self.values, *other.values}))}
        mine, theirs = (np.array([ranks[v] for v in each.values]) for each in (self, other))
        return not odd_distribution(mine, theirs, _RESEMBLANCE)


def is_unlikely(share: float, chance: float, count: int, level: float) -> bool:
    """Whether a mean of `count` draws in [0, 1] is too far from `chance`, by Chernoff's bound."""
    divergence = 0.0
    for seen, expected in ((share, chance), (1 - share, 1 - chance)):
        if seen > 0:
            divergence += seen * math.log(seen / expected) if expected > 0 else math.inf
    return count * divergence > math.log(2 / level)


def _is_rounding_of(drawn: Any, listed: Any) -> bool:
    """Whether a draw is a listed value but for rounding, as in single precision."""
    if isinstance(drawn, tuple) and isinstance(listed, tuple) and len(drawn) == len(listed):
        return all(a == b or _is_rounding_of(a, b) for a, b in zip(drawn, listed, strict=True))
    comparable = isinstance(drawn, float) and isinstance(listed, Real)
    return comparable and math.isclose(drawn, listed, rel_tol=TOLERANCE)


def odd_frequency(values: list[Any], chances: Mapping[Any, float]) -> str:
    """Describe a value that came up too often or too seldom. Empty if there is none."""
    if not math.isclose(sum(dict(chances).values()), 1, abs_tol=1e-6):
        raise CannotCheck("The chances do not add up to 1. List every value that can be drawn.")
    counts, chances = Counter(values), dict(chances)
    for drawn in list(counts.keys() - chances.keys())[:_MAX_ROUNDED]:
        if near := [listed for listed in chances if _is_rounding_of(drawn, listed)]:
            counts[near[0]] += counts.pop(drawn)
    for value in [*chances, *counts.keys() - chances.keys()]:
        share, chance = counts[value] / len(values), chances.get(value, 0.0)
        if is_unlikely(share, chance, len(values), FALSE_ALARM / len(chances)):
            return f"{brief(value)} came up in {share:.1%} of them, not about {chance:.1%}"
    return ""


def odd_distribution(values: np.ndarray, expected: Any, level: float) -> str:
    """Describe the widest gap between two CDFs, if it is beyond the DKW bound."""

    def share_up_to(sample: np.ndarray, points: np.ndarray) -> np.ndarray:
        return np.searchsorted(np.sort(sample), points, side="right") / len(sample)

    def band(sample: np.ndarray, level: float) -> float:
        return math.sqrt(math.log(2 / level) / (2 * len(sample)))

    points = np.unique(values).astype(float)
    points = np.concatenate([points, np.nextafter(points, -np.inf)])
    # A draw may be off by rounding, which would otherwise move a whole step of the CDF.
    ends = [points - TOLERANCE * abs(points), points + TOLERANCE * abs(points)]
    if callable(expected):
        low, high = map(np.vectorize(expected, [float]), ends)
        allowed = band(values, level)
    else:
        other = np.asarray(expected, float)
        low, high = (share_up_to(other, end) for end in ends)
        allowed = band(values, level / 2) + band(other, level / 2)
    seen = share_up_to(values, points)
    wanted = np.clip(seen, low, high)
    worst = int(np.argmax(abs(seen - wanted)))
    if abs(seen[worst] - wanted[worst]) <= allowed:
        return ""
    return (
        f"{seen[worst]:.1%} of them are at most {points[worst]:.4g}, not about {wanted[worst]:.1%}"
    )
