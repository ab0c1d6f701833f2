"""The L1 diamond and the L2 disc, each with the contour of a loss that just touches it."""

import math

from autograder.pack.plot import Curve, Dots, Drawing, Panel

#: The weights that minimize the loss, which is the squared distance from them.
CENTRE = (0.6, 1.9)


def _circle(x: float, y: float, radius: float) -> tuple[list[float], list[float]]:
    angles = [math.tau * step / 90 for step in range(91)]
    return [x + radius * math.cos(a) for a in angles], [y + radius * math.sin(a) for a in angles]


def _panel(title: str, region: tuple[list[float], list[float]], best: tuple[float, float]) -> Panel:
    reach = math.dist(CENTRE, best)
    series: list[Curve | Dots] = [
        Curve([-2.5, 2.5], [0, 0], colour=0, dashed=True),
        Curve([0, 0], [-1.5, 3.5], colour=0, dashed=True),
        Curve(*region, "Allowed weights", colour=1, filled=True),
        Curve(*_circle(*CENTRE, reach), "Contours of the loss", colour=2),
        Curve(*_circle(*CENTRE, reach / 2), colour=2),
        Dots([CENTRE[0]], [CENTRE[1]], colour=2, letter="U"),
        Dots([best[0]], [best[1]], colour=3, letter="W"),
    ]
    return Panel(title, series, "w₁", "w₂", x_range=(-2.5, 2.5), y_range=(-1.5, 3.5), square=True)


def plot() -> Drawing:
    diamond = [1.0, 0, -1, 0, 1], [0.0, 1, 0, -1, 0]
    length = math.hypot(*CENTRE)
    panels = [
        _panel("A limit on the L1 norm", diamond, (0, 1)),
        _panel(
            "A limit on the L2 norm", _circle(0, 0, 1), (CENTRE[0] / length, CENTRE[1] / length)
        ),
    ]
    return Drawing(
        panels, "One example. U is the best fit with no limit, and W the best within it."
    )
