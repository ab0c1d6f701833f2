"""Draws a `Drawing` in characters, for a terminal. Letters tell the curves apart without colour."""

import math
from itertools import pairwise

import plotille

from autograder.pack.chart import Axis, axes_of, x_ticks_of
from autograder.pack.plot import Curve, Dots, Drawing, Panel

ROWS = 22
MAX_COLUMNS = 66
_COLOURS = [None, "blue", "yellow", "green", "magenta", "red", "cyan"]


def drawing_text(drawing: Drawing, width: int, coloured: bool = False) -> str:
    """The panels, one under another, without the caption."""
    return "\n\n".join(_panel_text(panel, width, coloured) for panel in drawing.panels)


class _Grid:
    """A canvas addressed by shares of its two axes. Each end is the middle of a character."""

    def __init__(self, columns: int) -> None:
        self.columns = columns
        self.canvas = plotille.Canvas(columns, ROWS, xmax=2 * columns, ymax=4 * ROWS)

    def dot(self, across: float, up: float) -> tuple[int, int]:
        return round(1 + 2 * (self.columns - 1) * across), round(1.5 + 4 * (ROWS - 1) * up)

    def column(self, across: float) -> int:
        return self.dot(across, 0)[0] // 2

    def row(self, up: float) -> int:
        return self.dot(0, up)[1] // 4

    def dotted(self, start: tuple[int, int], end: tuple[int, int], colour: str | None) -> None:
        count = max(1, round(math.dist(start, end) / 4))
        for step in range(count + 1):
            x, y = (a + (b - a) * step / count for a, b in zip(start, end, strict=True))
            self.canvas.point(x, y, color=colour)

    def add(self, series: Curve | Dots, across: Axis, up: Axis, colour: str | None) -> None:
        shares = [(across.share(x), up.share(y)) for x, y in zip(series.x, series.y, strict=True)]
        dots = [None if math.isnan(x + y) else self.dot(x, y) for x, y in shares]
        if isinstance(series, Dots):
            for dot in filter(None, dots):
                self.canvas.point(*dot, color=colour, marker=series.letter or "o")
            return
        for start, end in pairwise(dots):
            if start and end and series.dashed:
                self.dotted(start, end, colour)
            elif start and end:
                self.canvas.line(*start, *end, color=colour)


def _panel_text(panel: Panel, width: int, coloured: bool) -> str:
    def colour_of(series: Curve | Dots) -> str | None:
        return _COLOURS[series.colour % len(_COLOURS)] if coloured else None

    across, up = axes_of(panel)
    margin = max(len(f"{tick:g}") for tick in up.ticks() or [0]) + 1
    columns = 2 * ROWS if panel.square else MAX_COLUMNS
    grid = _Grid(max(20, min(columns, width - margin - 4)))
    if panel.cursor is not None:
        place = across.share(panel.cursor)
        grid.dotted(grid.dot(place, 0), grid.dot(place, 1), None)
    for series in panel.series:
        grid.add(series, across, up, colour_of(series))

    y_ticks = {grid.row(up.share(tick)): f"{tick:g} ┤" for tick in up.ticks()}
    rows = grid.canvas.plot("\n").replace("\u2800", " ").split("\n")
    lines = [panel.title, panel.y_label]
    lines += [y_ticks.get(ROWS - 1 - n, "│").rjust(margin + 1) + row for n, row in enumerate(rows)]
    rule, numbers = ["─"] * grid.columns, ""
    for tick in x_ticks_of(panel, across):
        column, number = grid.column(across.share(tick)), f"{tick:g}"
        rule[column] = "┬"
        start = margin + 1 + column - len(number) // 2
        if start > len(numbers):
            numbers = numbers.ljust(start) + number
    lines += [" " * margin + "└" + "".join(rule), numbers]
    lines.append(" " * margin + panel.x_label.center(grid.columns))
    for series in panel.series:
        if series.label:
            sample = "⠂ ⠂ " if isinstance(series, Curve) and series.dashed else "⠒⠒⠒ "
            lines.append(plotille.color(sample + series.label, fg=colour_of(series)))
    return "\n".join(line.rstrip() for line in lines if line)
