"""The exact errors of minimum-norm least squares with independent Gaussian features."""

import math

from autograder.pack.plot import Curve, Dots, Drawing, Panel

COUNTS = list(range(2, 301, 2))


def _errors(p: int, n: int, spread: bool, noise: float) -> tuple[float, float]:
    """Training and test error. The signal has size 1, and what the features miss acts as noise."""
    captured = p / COUNTS[-1] if spread else 1 - math.exp(-p / 6)
    rest = 1 - captured + noise
    if p == n:
        return 0, 100  # the expected test error is infinite
    if p < n:
        return rest * (1 - p / n), rest * (1 + p / (n - p - 1))
    return 0, captured * (1 - n / p) + rest * (1 + n / (p - n - 1))


def risks(n: int, spread: bool, noise: float) -> list[float]:
    return [_errors(p, n, spread, noise)[1] for p in COUNTS]


def plot(n: int, spread: bool, noise: float) -> Drawing:
    train, test = zip(*(_errors(p, n, spread, noise) for p in COUNTS), strict=True)
    series: list[Curve | Dots] = [
        Curve(COUNTS, train, "T: training", 1),
        Curve(COUNTS, test, "N: new rows (test)", 2),
        Dots(COUNTS[6::25], train[6::25], colour=1, letter="T"),
        Dots(COUNTS[12::25], test[12::25], colour=2, letter="N"),
    ]
    panel = Panel(
        "Error against model size",
        series,
        "Features",
        "Squared error",
        x_range=(0, 300),
        y_range=(-0.1, 1.9),
        x_ticks=range(0, 301, 50),
    )
    return Drawing([panel], "The test error leaves the top of the plot at its peak.")
