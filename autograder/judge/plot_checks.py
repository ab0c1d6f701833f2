"""Short checks on what a learner's plot shows."""

from typing import Any, NoReturn

import numpy as np

from autograder.judge.failure import CheckFailed
from autograder.judge.stand_in import contents_of, first_object
from autograder.values import TOLERANCE, Strictness, difference, is_plain
from autograder.values.plots import Plot, has_bars, has_line, has_points, names_of
from autograder.values.table import Context


def plot_of(drawn: Any, panel: int | None = None) -> "DrawnPlot":
    """Read a figure or a pair of axes. `panel` picks one of a figure's axes, counted from 0."""
    drawn = first_object(drawn)
    found = None if is_plain(drawn) else contents_of(drawn)
    plots = [each for each in (found if isinstance(found, list) else [found]) if type(each) is Plot]
    if not plots:
        raise CheckFailed("Nothing is drawn, or what is given is not a matplotlib plot.")
    if panel is None and len(plots) > 1:
        raise CheckFailed("The figure has more than one pair of axes.")
    if (panel or 0) >= len(plots):
        raise CheckFailed("The figure has too few pairs of axes.")
    return DrawnPlot(plots[panel or 0])


class DrawnPlot:
    """Has the fields of a `Plot`, such as `xlabel` and `lines`, and asserts what it shows."""

    def __init__(self, plot: Plot) -> None:
        self._plot = plot

    def __getattr__(self, name: str) -> Any:
        return getattr(vars(self).get("_plot"), name)

    def assert_line(self, x: Any, y: Any, tolerance: float = TOLERANCE, label: str = "") -> None:
        """Some line joins these points, in this order or backwards."""
        if not has_line(self._plot, _rows(x, y), _context(tolerance)):
            self._fail("The plot has no line through the right points.")
        self._assert_named(_rows(x, y), _context(tolerance), label)

    def assert_points(self, x: Any, y: Any, tolerance: float = TOLERANCE, label: str = "") -> None:
        """The plot marks these points, in any order."""
        if not has_points(self._plot, _rows(x, y), _context(tolerance)):
            self._fail("The plot does not mark the right points.")
        self._assert_named(_rows(x, y), _context(tolerance), label)

    def assert_bars(
        self, heights: Any, tolerance: float = TOLERANCE, in_order: bool = False
    ) -> None:
        """The bars have these heights: a list in order, or a dict or a Series by label."""
        labels = []
        if hasattr(heights, "items"):
            labels, heights = [str(key) for key in dict(heights)], list(dict(heights).values())
        if not has_bars(self._plot, heights, labels, _context(tolerance, in_order)):
            self._fail("The plot does not show the right bars.")

    def assert_labels(
        self, x: Any = False, y: Any = False, title: Any = False, legend: Any = False
    ) -> None:
        """Each is True for any text, or the word or words that it must have, in any case."""
        plot = self._plot
        for name, text, wanted in (
            ("x label", plot.xlabel, x),
            ("y label", plot.ylabel, y),
            ("title", plot.title, title),
            ("legend", " ".join(plot.legend), legend),
        ):
            if wanted and not text.strip():
                self._fail(f"The plot has no {name}.")
            words: Any = [] if isinstance(wanted, bool) else np.ravel(wanted)
            for word in map(str, words):
                if _folded(word) not in _folded(text):
                    self._fail(f"The plot's {name} does not mention “{word}”.")

    def assert_scales(self, x: str = "linear", y: str = "linear") -> None:
        for axis, scale, wanted in (("x", self._plot.xscale, x), ("y", self._plot.yscale, y)):
            if scale != wanted:
                self._fail(f"The plot's {axis} axis does not have a {wanted} scale.")

    def _assert_named(self, rows: np.ndarray, context: Context, label: str) -> None:
        names = names_of(self._plot, rows, context) if label else [""]
        if not any(_folded(label) in _folded(name) for name in names):
            self.assert_labels(legend=True)
            self._fail(f"The legend does not call the right data “{label}”.")

    def _fail(self, summary: str) -> NoReturn:
        failure = CheckFailed(summary)
        failure.evidence = plot = self._plot
        failure.resembles = lambda other: not difference(plot, other)
        raise failure


def _folded(text: str) -> str:
    return text.casefold().replace("_", " ")


def _rows(x: Any, y: Any) -> np.ndarray:
    """Points as matplotlib stores them: dates as days, and categories in order of appearance."""
    from matplotlib.dates import date2num

    columns = []
    for values in map(np.asarray, (x, y)):
        if len(values) and isinstance(values[0], str):
            places = {label: place for place, label in enumerate(dict.fromkeys(values))}
            values = np.array([places[label] for label in values])
        elif values.dtype.kind == "M" or (len(values) and hasattr(values[0], "toordinal")):
            values = date2num(values)
        columns.append(values.astype(float))
    return np.column_stack(columns)


def _context(tolerance: float, ordered: bool = False) -> Context:
    return Context(Strictness(tolerance, ordered=ordered), None)
