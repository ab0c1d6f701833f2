"""What the read-the-plot items share: model curves, exact paths, and lines marked with letters."""

import math
from collections.abc import Sequence

from autograder.pack.plot import Curve, Dots, Panel

Numbers = Sequence[float]

SIZES = [100, 200, 400, 800, 1600, 3200, 6400]
FEATURES = "PQRS"


def lettered(x: Numbers, y: Numbers, letter: str, name: str, colour: int) -> list[Curve | Dots]:
    """A line with its letter at every point."""
    label = f"{letter}: {name}" if name else letter
    return [Curve(x, y, label, colour), Dots(x, y, colour=colour, letter=letter)]


def training_and_validation(x: Numbers, train: Numbers, valid: Numbers) -> list[Curve | Dots]:
    return [*lettered(x, train, "T", "training", 1), *lettered(x, valid, "V", "validation", 2)]


def level(x: Numbers, height: float, label: str = "") -> Curve:
    return Curve([x[0], x[-1]], [height, height], label, colour=0, dashed=True)


def learning_curves(floor: float, start: float, scale: float) -> tuple[list[float], list[float]]:
    """Training and validation error at `SIZES`. Half of the gap has closed at `scale` rows."""
    left = [1 / (1 + (n / scale) ** 0.9) for n in SIZES]
    return [floor * (1 - share) for share in left], [floor + start * share for share in left]


def learning_panel(
    series: list[Curve | Dots], title: str = "Learning curves", y_label: str = "Error"
) -> Panel:
    """The y axis is the same in every draw, so that a margin in an item is one on the screen."""
    x_label = "Training rows (log scale)"
    return Panel(title, series, x_label, y_label, y_range=(-0.05, 1), log_x=True, x_ticks=SIZES)


def validation_curves(
    count: int, best: float, lowest: float, slope: float
) -> tuple[list[float], list[float]]:
    """Training and validation error for settings 0, 1, ... of rising flexibility.

    The validation error is `lowest` at setting `best`, and one step away it is higher by `slope`.
    """
    valid = [lowest + slope * abs(step - best) ** 0.85 for step in range(count)]
    gaps = [0.06 + 0.08 / (1 + 2 ** (best - step)) for step in range(count)]
    train = [
        valid[step] - gaps[step] if step <= best else (lowest - 0.1) * 0.6 ** (step - best)
        for step in range(count)
    ]
    return train, valid


def path(
    least_squares: Numbers, correlation: float, pair: Sequence[int], l1: float, l2: float
) -> list[float]:
    """Minimize RSS + l1 |w|₁ + l2 |w|² for columns of unit length, by coordinate descent.

    The two features in `pair` are correlated, and all others are orthogonal.
    """
    partner = {pair[0]: pair[1], pair[1]: pair[0]}
    weights, change = list(least_squares), 1.0
    while change > 1e-6:
        before = list(weights)
        for j, own in enumerate(least_squares):
            other = partner.get(j)
            pull = own
            if other is not None:
                pull += correlation * (least_squares[other] - weights[other])
            weights[j] = math.copysign(max(abs(pull) - l1 / 2, 0), pull) / (1 + l2)
        change = math.dist(before, weights)
    return weights


def path_series(penalties: Numbers, weights: Sequence[Numbers]) -> list[Curve | Dots]:
    """A line for each feature. The letters take turns, and keep away from the zero line."""
    series: list[Curve | Dots] = [level(penalties, 0)]
    for j, letter in enumerate(FEATURES):
        own = [row[j] for row in weights]
        marked = [i for i in range(j + 1, len(own), 6) if abs(own[i]) > 0.5]
        places = [penalties[i] for i in marked], [own[i] for i in marked]
        series.append(Curve(penalties, own, f"Feature {letter}", j + 1))
        series.append(Dots(*places, colour=j + 1, letter=letter))
    return sorted(series, key=lambda each: isinstance(each, Dots))
