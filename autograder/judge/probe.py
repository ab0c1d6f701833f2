"""The helpers that an exercise's checks import."""

from collections.abc import Callable, Mapping
from typing import Any, NoReturn

import numpy as np

from autograder.judge import chance
from autograder.judge.failure import CheckFailed
from autograder.judge.plot_checks import DrawnPlot, plot_of
from autograder.judge.stand_in import assert_same, opened
from autograder.values import TOLERANCE, Strictness

__all__ = [
    "CheckFailed",
    "DrawnPlot",
    "assert_close",
    "assert_distribution",
    "assert_frequencies",
    "assert_mean",
    "fail",
    "plot_of",
]


def fail(message: str, mistake: str | None = None) -> NoReturn:
    """Fail the check. Students see the message, so it must hold no input or result."""
    raise CheckFailed(message, mistake=mistake)


def assert_close(
    got: Any,
    expected: Any,
    what: str = "the result",
    tolerance: float = TOLERANCE,
    *,
    absolute: float = 0.0,
    in_order: bool = False,
    without_index: bool = False,
) -> None:
    """Fail unless two values agree, as `matches` compares them. Messages call the first `what`."""
    how = Strictness(tolerance, absolute, in_order, not without_index)
    assert_same(*opened(got, expected), what, how)


def assert_frequencies(draws: Any, chances: Mapping[Any, float], what: str = "the draws") -> None:
    """Fail unless independent draws take each value about as often as its chance says."""
    sample = chance.Sample(draws, what)
    if odd := chance.odd_frequency(sample.values, chances):
        sample.fail("do not come up as often as they should", odd)


def assert_mean(draws: Any, mean: float, low: float, high: float, what: str = "the draws") -> None:
    """Fail unless independent draws, all between `low` and `high`, have about this mean."""
    sample = chance.Sample(draws, what)
    values = sample.numbers()
    if values.min() < low or values.max() > high:
        sample.fail("leave their range", f"They run from {values.min():.4g} to {values.max():.4g}")
    share, expected = (values.mean() - low) / (high - low), (mean - low) / (high - low)
    if chance.is_unlikely(share, expected, len(values), chance.FALSE_ALARM):
        sample.fail("have the wrong mean", f"It is {values.mean():.4g}, not about {mean:.4g}")


def assert_distribution(
    draws: Any, expected: Callable[[np.ndarray], Any] | Any, what: str = "the draws"
) -> None:
    """Fail unless independent draws follow a distribution: its CDF, or a sample of right draws."""
    sample = chance.Sample(draws, what)
    if odd := chance.odd_distribution(sample.numbers(), expected, chance.FALSE_ALARM):
        sample.fail("do not follow the right distribution", odd)
