"""The path of ridge with two nearly equal features."""

from collections.abc import Sequence

from autograder.pack.plot import Drawing, Panel

from ._plots import path, path_series

PENALTIES = [10 ** (step / 10 - 3) for step in range(41)]


def plot(order: Sequence[int], side: int, big: float, rho: float) -> Drawing:
    """`order` lists the correlated pair, and then the other two features."""
    sizes = dict(zip(order, [big, -1.2, 2.6, -2.6], strict=True))
    start = [side * sizes[j] for j in range(4)]
    series = path_series(PENALTIES, [path(start, rho, order[:2], 0, l2) for l2 in PENALTIES])
    panel = Panel(
        "Coefficient path", series, "λ (log scale)", "Weight", y_range=(-4.4, 4), log_x=True
    )
    return Drawing([panel], "Each weight against the penalty.")
