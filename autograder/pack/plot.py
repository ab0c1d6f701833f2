"""A plot as plain data, which needs no plotting library. `chart.py` draws it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from msgspec import to_builtins


@dataclass(frozen=True)
class Curve:
    #: Numbers, as a list or an array. A value that is not finite leaves a gap.
    x: Any
    y: Any
    #: Its name in the legend, if it should have one.
    label: str = ""
    #: From 1 to 6, or 0 for grey.
    colour: int = 1
    dashed: bool = False
    filled: bool = False

    def __post_init__(self) -> None:
        _require_pairs(self)


@dataclass(frozen=True)
class Dots:
    x: Any
    y: Any
    label: str = ""
    colour: int = 1
    radius: float = 3.0
    #: A character to show in each dot, so that curves can be told apart without colour.
    letter: str = ""

    def __post_init__(self) -> None:
        _require_pairs(self)


def _require_pairs(series: Curve | Dots) -> None:
    if len(series.x) != len(series.y):
        raise ValueError(f"A series has {len(series.x)} values of x and {len(series.y)} of y.")


@dataclass(frozen=True)
class Panel:
    title: str
    series: Sequence[Curve | Dots]
    x_label: str = ""
    y_label: str = ""
    #: By default a range holds all the data. Fix it, so that axes keep still as a slider moves.
    x_range: tuple[float, float] | None = None
    y_range: tuple[float, float] | None = None
    log_x: bool = False
    log_y: bool = False
    #: Give both axes the same length.
    square: bool = False
    #: Where to draw a vertical line, such as at the slider's value.
    cursor: float | None = None
    #: The values to mark on the x axis. By default they are round numbers.
    x_ticks: Sequence[float] = ()


@dataclass(frozen=True)
class Drawing:
    panels: Sequence[Panel]
    #: Markdown that says what is shown, also for a reader who cannot see it.
    caption: str


def drawing_as_data(drawing: Drawing) -> dict[str, Any]:
    """The drawing in lists and dictionaries, as an item or an event holds it."""
    if not isinstance(drawing, Drawing):
        raise TypeError("a plot's formula must give a Drawing")
    data: dict[str, Any] = to_builtins(drawing, enc_hook=_listed)
    return data


def drawing_from_data(data: dict[str, Any]) -> Drawing:
    def panel(fields: dict[str, Any]) -> Panel:
        series: Any = [Dots(**s) if "radius" in s else Curve(**s) for s in fields["series"]]
        return Panel(**fields | {"series": series})

    return Drawing([panel(fields) for fields in data["panels"]], data["caption"])


def _listed(numbers: Any) -> Any:
    return numbers.tolist() if hasattr(numbers, "tolist") else list(numbers)
