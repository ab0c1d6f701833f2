"""Draws a `Panel` as SVG. Text takes the page's colour, and a style sheet may recolour series."""

import math
from dataclasses import dataclass
from html import escape
from itertools import groupby

from autograder.pack.plot import Curve, Dots, Panel

COLOURS = ["#7a8494", "#2f6fde", "#d9650a", "#0f9468", "#b44bc4", "#c4364f", "#94800a"]
_LEFT, _TOP, _RIGHT, _BOTTOM = 52, 8, 14, 42
_WIDTH, _HEIGHT = 334, 230


@dataclass(frozen=True)
class Axis:
    """The ends are logarithms if the axis is logarithmic."""

    low: float
    high: float
    log: bool

    def share(self, value: float) -> float:
        """Place a value from 0 to 1 along the axis. The result is NaN if it has no place."""
        if not math.isfinite(value) or (self.log and value <= 0):
            return math.nan
        place = ((math.log10(value) if self.log else value) - self.low) / (self.high - self.low)
        return min(max(place, -50.0), 50.0)

    def ticks(self) -> list[float]:
        rough = (self.high - self.low) / 6
        unit = 10.0 ** math.floor(math.log10(rough))
        step = next(unit * size for size in (1, 2, 5, 10) if unit * size >= rough)
        step = max(step, 1) if self.log else step
        first, last = math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9)
        places = [count * step for count in range(first, last + 1)]
        return [10**place for place in places] if self.log else places


def _axis(values: list[float], fixed: tuple[float, float] | None, log: bool) -> Axis:
    usable = [v for v in fixed or values if math.isfinite(v) and (v > 0 or not log)]
    places = [math.log10(value) if log else value for value in usable] or [0.0]
    low, high = min(places), max(places)
    margin = 0.0 if fixed else 0.04 * (high - low)
    return Axis(low - margin, high + margin, log) if high > low else Axis(low - 1, low + 1, log)


def axes_of(panel: Panel) -> tuple[Axis, Axis]:
    """The x axis and the y axis."""
    across = _axis([float(x) for s in panel.series for x in s.x], panel.x_range, panel.log_x)
    up = _axis([float(y) for s in panel.series for y in s.y], panel.y_range, panel.log_y)
    return across, up


def x_ticks_of(panel: Panel, across: Axis) -> list[float]:
    return [tick for tick in panel.x_ticks if 0 <= across.share(tick) <= 1] or across.ticks()


def panel_size(panel: Panel) -> tuple[int, int]:
    """The width and the height of a panel's SVG, with its axes' labels."""
    return _LEFT + _WIDTH + _RIGHT, _TOP + (_WIDTH if panel.square else _HEIGHT) + _BOTTOM


def panel_svg(panel: Panel) -> str:
    width, height = _WIDTH, _WIDTH if panel.square else _HEIGHT
    across, up = axes_of(panel)
    frame = []
    for tick in x_ticks_of(panel, across):
        x = across.share(tick) * width
        frame += [_line(x, 0, x, height, 0.1), _text(f"{tick:g}", x, height + 17, "middle")]
    for tick in up.ticks():
        y = (1 - up.share(tick)) * height
        frame += [_line(0, y, width, y, 0.1), _text(f"{tick:g}", -7, y + 4, "end")]
    frame.append(_text(panel.x_label, width / 2, height + 37, "middle"))
    frame.append(
        f'<g transform="rotate(-90)">{_text(panel.y_label, -height / 2, -40, "middle")}</g>'
    )
    marks = []
    if panel.cursor is not None:
        x = across.share(panel.cursor) * width
        marks.append(_line(x, 0, x, height, 0.7))
    for series in panel.series:
        pairs = zip(map(float, series.x), map(float, series.y), strict=True)
        points = [(across.share(x) * width, (1 - up.share(y)) * height) for x, y in pairs]
        marks.append(_series(series, points))
    box = "{} {} {} {}".format(-_LEFT, -_TOP, *panel_size(panel))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" role="img" font-size="12.5" '
        f'aria-label="{escape(panel.title)}">{"".join(frame)}'
        f'<svg width="{width}" height="{height}">{"".join(marks)}</svg></svg>'  # this one clips
    )


def _series(series: Curve | Dots, points: list[tuple[float, float]]) -> str:
    runs = [list(run) for gap, run in groupby(points, lambda p: math.isnan(sum(p))) if not gap]
    if isinstance(series, Dots):
        shapes = "".join(_dot(series, x, y) for run in runs for x, y in run)
    else:
        path = "".join("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in run) for run in runs)
        shapes = (
            f'<path d="{path}" stroke="currentColor" stroke-width="2" stroke-linejoin="round" '
            f'stroke-dasharray="{"5 4" if series.dashed else "none"}" '
            f'fill-opacity="{0.15 if series.filled else 0}"/>'
        )
    colour = series.colour % len(COLOURS)
    return f'<g class="series-{colour}" color="{COLOURS[colour]}" fill="currentColor">{shapes}</g>'


def _dot(dots: Dots, x: float, y: float) -> str:
    circle = f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{6 if dots.letter else dots.radius}"/>'
    place = f'x="{x:.1f}" y="{y + 3.2:.1f}" text-anchor="middle" font-size="9"'
    letter = f'<text {place} class="dot-letter" fill="#fff">{escape(dots.letter)}</text>'
    return circle + letter if dots.letter else circle


def _line(x1: float, y1: float, x2: float, y2: float, opacity: float) -> str:
    path = f"M{x1:.1f} {y1:.1f}L{x2:.1f} {y2:.1f}"
    return f'<path d="{path}" stroke="currentColor" opacity="{opacity}"/>'


def _text(words: str, x: float, y: float, anchor: str) -> str:
    place = f'x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}"'
    return f'<text {place} fill="currentColor" opacity="0.75">{escape(words)}</text>'
