"""What a matplotlib plot shows, as a value: no colours, styles or order of drawing."""

import re
from collections.abc import Iterable
from typing import Any

import msgspec
import numpy as np

from autograder.values.arrays import array_difference
from autograder.values.table import Context, Mismatch, Show, ValueType, wrong_form


class Plot(msgspec.Struct, frozen=True):
    """One pair of axes."""

    title: str
    xlabel: str
    ylabel: str
    xscale: str
    yscale: str
    legend: list[str]
    #: Each line, and each series of markers, as rows of (x, y).
    lines: list[Any]
    points: list[Any]
    #: What the legend calls each of them, or "".
    line_names: list[str]
    point_names: list[str]
    #: Rows of (centre, height), in order of their centres. A histogram's bins are bars.
    bars: Any
    #: The text under each bar, or "".
    bar_labels: list[str]
    images: list[Any]
    #: The bars touch, so their places on the axis count as well as their heights.
    is_histogram: bool
    #: The days in one step of a time series that pandas drew, which keeps no finer dates. Or 0.
    period: float


def plots_in(drawn: Any) -> list[Plot]:
    """Describe a figure's axes, or those that an artist lies in. Empty for anything else."""
    if type(drawn).__module__.startswith("seaborn."):
        drawn = drawn.figure
    if not any(base.__module__ == "matplotlib.artist" for base in type(drawn).__mro__):
        return []
    every = drawn.axes if isinstance(drawn.axes, list) else [drawn.axes]
    return [_described(axes) for axes in every if axes and axes.get_label() != "<colorbar>"]


def _described(axes: Any) -> Plot:
    lines, points, images = [], [], [np.asarray(image.get_array()) for image in axes.images]
    period = 0.0
    legends = [legend for legend in (axes.get_legend(), *axes.figure.legends) if legend]
    entries = [
        (handle, text.get_text())
        for legend in legends
        for handle, text in zip(legend.legend_handles, legend.get_texts(), strict=False)
    ]
    for line in axes.lines:
        rows = np.array(line.get_xydata(), float)
        if getattr(axes, "freq", None):
            rows[:, 0], period = _days(rows[:, 0], axes.freq)
        if line.get_visible() and line.get_linestyle() != "None":
            lines.append((rows, _name(line, entries)))
        if line.get_visible() and line.get_marker() not in ("None", "", " ", None):
            points.append((rows, _name(line, entries)))
    for collection in axes.collections:
        if type(collection).__name__ == "PathCollection":
            rows = np.ma.filled(collection.get_offsets().astype(float), np.nan)
            points.append((rows, _name(collection, entries)))
        elif type(collection).__name__ == "QuadMesh":
            images.append(np.asarray(collection.get_array()))
    bars, bar_labels = _bars(axes)
    titles = [axes.get_title(place) for place in ("center", "left", "right")]
    return Plot(
        next(filter(None, titles), axes.figure.get_suptitle()),
        axes.get_xlabel() or axes.figure.get_supxlabel(),
        axes.get_ylabel() or axes.figure.get_supylabel(),
        axes.get_xscale(),
        axes.get_yscale(),
        [text for _, text in entries],
        [rows for rows, _ in lines if len(rows)],
        [rows for rows, _ in points if len(rows)],
        [name for rows, name in lines if len(rows)],
        [name for rows, name in points if len(rows)],
        bars[:, :2],
        bar_labels,
        images,
        len(bars) > 1 and np.allclose(np.diff(bars[:, 0]), (bars[1:, 2] + bars[:-1, 2]) / 2),
        period,
    )


def _name(artist: Any, entries: list[tuple[Any, str]]) -> str:
    """The legend's text for an artist: that of the one entry that looks like it, or its own."""

    def look(each: Any) -> list[str]:
        parts = ("get_color", "get_facecolor", "get_linestyle", "get_marker")
        return [str(getattr(each, part)()) for part in parts if hasattr(each, part)]

    alike = [text for handle, text in entries if look(handle) == look(artist)]
    if len(alike) == 1:
        return alike[0]
    return next((text for _, text in entries if text == artist.get_label()), "")


def _days(ordinals: np.ndarray, frequency: Any) -> tuple[np.ndarray, float]:
    """Turn pandas' numbers of periods into matplotlib's days. Also gives one period's length."""
    import pandas as pd
    from matplotlib.dates import date2num

    steps = np.nan_to_num(ordinals).astype(int)
    periods = pd.PeriodIndex.from_ordinals(steps, freq=frequency)
    starts, ends = date2num(periods.start_time), date2num(periods.end_time)
    return starts, float(np.max(ends - starts, initial=0))


def _bars(axes: Any) -> tuple[np.ndarray, list[str]]:
    """Rows of (centre, height, thickness), and the text under each bar."""
    rows, axis = [], axes.xaxis
    for container in axes.containers:
        for bar in getattr(container, "patches", ()):
            x, y = bar.get_center()
            if container.orientation == "horizontal":
                rows.append((y, bar.get_width(), bar.get_height()))
                axis = axes.yaxis
            else:
                rows.append((x, bar.get_height(), bar.get_width()))
    rows.sort()
    ticks = {}
    if rows:
        places = np.round(axis.get_majorticklocs(), 6)
        ticks = dict(zip(places, axis.get_major_formatter().format_ticks(places), strict=False))
    labels = [str(ticks.get(round(centre, 6), "")) for centre, _, _ in rows]
    return np.array(rows, float).reshape(-1, 3), labels


def _sorted(rows: np.ndarray) -> np.ndarray:
    single = rows.astype(np.float32)  # so that rounding does not break a tie
    return rows[np.lexsort((single[:, 1], single[:, 0]))]


def has_line(plot: Plot, rows: np.ndarray, context: Context, period: float = 0) -> bool:
    """Whether some line joins these points, in this order or backwards."""
    ways = [way for line in plot.lines for way in (line, line[::-1])]
    return any(_same_rows(way, rows, context, max(period, plot.period)) for way in ways)


def has_points(plot: Plot, rows: np.ndarray, context: Context) -> bool:
    """Whether one series of markers, or all of them together, are these points in any order."""
    series = [*plot.points, np.concatenate(plot.points)] if plot.points else []
    return any(_same_rows(_sorted(each), _sorted(rows), context, plot.period) for each in series)


def _same_rows(got: np.ndarray, expected: np.ndarray, context: Context, period: float) -> bool:
    along = context.how._replace(absolute=max(context.how.absolute, 0.99 * period))
    return not any(
        array_difference(mine, theirs, Context(how, theirs))
        for mine, theirs, how in zip(got.T, expected.T, (along, context.how), strict=True)
    )


def _is_named(labels: list[str]) -> bool:
    """Whether bars stand for categories, and not for places on a number line."""
    is_text = any(character.isalpha() for label in labels for character in label)
    return is_text and all(labels) and len(set(labels)) == len(labels)


def has_bars(plot: Plot, heights: Any, labels: list[str], context: Context) -> bool:
    """Whether the bars have these heights: under the labels in any order, or else in order."""
    got = plot.bars[:, 1]
    if labels:
        if sorted(plot.bar_labels) != sorted(labels):
            return False
        if context.how.ordered and labels not in (plot.bar_labels, plot.bar_labels[::-1]):
            return False
        got = got[[plot.bar_labels.index(label) for label in labels]]
    wanted = np.asarray(heights, float)
    return not array_difference(got, wanted, Context(context.how, wanted))


class PlotType(ValueType):
    """The data and the scales must agree. Text must be there, and in its own place."""

    classes = "autograder.Plot"

    def parts(self, value: Plot) -> Iterable[Any]:
        return msgspec.structs.astuple(value)

    def build(self, *parts: Any) -> Plot:
        plot = msgspec.convert(dict(zip(Plot.__struct_fields__, parts, strict=True)), Plot)
        for rows in (*plot.lines, *plot.points, plot.bars):
            if type(rows) is not np.ndarray or rows.shape[1:] != (2,) or rows.dtype != float:
                raise ValueError("not the points of a plot")
        named = (plot.bar_labels, plot.line_names, plot.point_names)
        if list(map(len, named)) != list(map(len, (plot.bars, plot.lines, plot.points))):
            raise ValueError("not the names of a plot's data")
        return plot

    def difference(self, got: Any, expected: Plot, context: Context) -> Mismatch | None:
        if not isinstance(got, Plot):
            return wrong_form(got, "a plot")
        fault = _data_fault(got, expected, context) or _naming_fault(got, expected, context)
        for axis in "xy":
            scale = getattr(expected, f"{axis}scale")
            if getattr(got, f"{axis}scale") != scale:
                fault = fault or f"does not have a {scale} scale on its {axis} axis"
        for field, name in _TEXTS.items():
            if getattr(expected, field) and not getattr(got, field):
                fault = fault or f"has no {name}"
        return Mismatch(fault, fault) if fault else None

    def described(self, value: Plot) -> str:
        return "a plot"

    def literal(self, value: Plot, show: Show) -> str:
        data = {name: getattr(value, name) for name in ("lines", "points", "bars", "images")}
        shown = [f"{name} {show(rows)}" for name, rows in data.items() if len(rows)]
        return f"<a plot with {', '.join(shown) or 'no data'}>"


_WORD = re.compile(r"[^\W\d_]+|\d+(?:\.\d+)?")
_TEXTS = {"xlabel": "x label", "ylabel": "y label", "title": "title", "legend": "legend"}


def names_of(plot: Plot, rows: np.ndarray, context: Context, period: float = 0) -> list[str]:
    """What the legend calls each line and each series of markers that has these points."""
    named = zip((*plot.lines, *plot.points), (*plot.line_names, *plot.point_names), strict=True)
    period = max(period, plot.period)
    return [name for own, name in named if _same_rows(_sorted(own), _sorted(rows), context, period)]


def _is_misplaced(text: str, own: str, others: list[str]) -> bool:
    """Whether a text is more like one of the others than like its own: "valid" for "training"."""

    def stems(text: str) -> set[str]:
        return {word[:3] if word.isalpha() else word for word in _WORD.findall(text.casefold())}

    mine, right = stems(text), stems(own)
    return any(mine & (stems(o) - right) and not mine & (right - stems(o)) for o in others)


def _naming_fault(got: Plot, expected: Plot, context: Context) -> str:
    names = (*expected.line_names, *expected.point_names)
    for rows, own in zip((*expected.lines, *expected.points), names, strict=True):
        found = names_of(got, rows, context, expected.period) if own else []
        if found and all(_is_misplaced(name, own, list(names)) for name in found):
            return "has a legend that gives its data the wrong names"
    x, y = expected.xlabel, expected.ylabel
    if x and y and _is_misplaced(got.xlabel, x, [y]) and _is_misplaced(got.ylabel, y, [x]):
        return "has its axis labels swapped"
    return ""


def _data_fault(got: Plot, expected: Plot, context: Context) -> str:
    if not all(has_line(got, rows, context, expected.period) for rows in expected.lines):
        return "lacks a line, or has one through the wrong points"
    # Markers on a line are a matter of style.
    series = [rows for rows in expected.points if not has_line(expected, rows, context)]
    each_alone = all(has_points(got, rows, context) for rows in series)
    if not (each_alone or has_points(got, np.concatenate(series), context)):
        return "does not show the right points"
    if len(expected.bars):
        labels = expected.bar_labels if _is_named(expected.bar_labels) else []
        is_binned = expected.is_histogram and not labels
        misplaced = is_binned and not _same_rows(got.bars, expected.bars, context, 0)
        if misplaced or not has_bars(got, expected.bars[:, 1], labels, context):
            return "does not show the right bars"
    for image in expected.images:
        if all(array_difference(own, image, Context(context.how, image)) for own in got.images):
            return "does not show the right image"
    return ""
