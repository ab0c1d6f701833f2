"""What a pack holds. These classes are also the schema that its YAML is validated against.

Text is Markdown with `$...$` mathematics. In an item with `inputs`, `<< formula >>` in any text is
replaced by the formula's value. A formula is a Python expression over the inputs.
"""

import math
from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta

from autograder.pack.fields import Id, Record, Text
from autograder.pack.item_kinds import Kind
from autograder.pack.part import Part

FORMAT = 2
HEADER = "bank/pack.yaml"


class FollowUp(Record, frozen=True, kw_only=True):
    prompt: Text
    answer: Text


class Chain(Record, frozen=True, kw_only=True):
    """The two ends of a derivation that learners may write out in their own lines."""

    start: Text
    goal: Text
    #: Names for what is derived, which a line may start with, separated by semicolons.
    quantity: str = ""
    #: Symbols and definitions that the lines may use, beyond the item's.
    symbols: dict[str, str] = {}
    where: dict[str, str] = {}


class Figure(Record, frozen=True, kw_only=True):
    #: A PNG file beside the item's own file.
    file: Text
    caption: Text


class Item(Record, frozen=True, kw_only=True):
    id: Id
    kind: Kind
    title: Text
    topic: Id
    level: Annotated[int, Meta(ge=1, le=4)] = 1
    #: Breaks ties in teaching order, within a topic and a kind.
    order: int = 0
    #: The data, assumptions and conventions that all parts share.
    statement: str = ""
    #: The numbers shown by default: each a formula, or a list of them.
    inputs: dict[str, Any] = {}
    #: Formulas that draw fresh inputs with `pick`, in order. Inputs not named keep their values.
    draw: dict[str, str] = {}
    #: Named intermediate formulas, in order.
    let: dict[str, str] = {}
    #: Conditions that every draw must meet.
    require: list[str] = []
    #: Each symbol of the typed answers, and its domain: `positive`, `matrix n p`, ...
    symbols: dict[str, str] = {}
    #: Symbols that stand for an expression in the others.
    where: dict[str, str] = {}
    parts: list[Part]
    #: The worked solution, shown after the attempt.
    solution: str = ""
    follow_up: FollowUp | None = None
    chain: Chain | None = None
    figure: Figure | None = None
    #: A formula that gives a `Drawing`, which is shown with the statement.
    plot: str = ""
    #: The plot as plain data. A draw sets it.
    drawing: dict[str, Any] | None = None
    #: Free labels, such as the moves that a derivation uses.
    tags: list[str] = []
    #: The item's own file. Reading a pack sets it, so that a fault can be traced to its line.
    origin: str = ""


class Topic(Record, frozen=True, kw_only=True):
    id: Id
    title: Text
    order: int
    primer: Text
    #: Short items for the placement quiz. Passing them all skips the topic's basics.
    placement: list[Id] = []


class TrackRule(Record, frozen=True, kw_only=True):
    """The items that pass every filter. An empty list passes all."""

    topics: list[Id] = []
    kinds: list[Kind] = []
    max_level: int = 4


class Track(Record, frozen=True, kw_only=True):
    """A part of the pack for one aim, with the most important items first."""

    id: Id
    title: Text
    summary: Text
    #: The track with the lowest order leads a learner who has chosen none.
    order: int = 0
    #: Another track, whose items this one includes.
    extends: Id | None = None
    items: list[Id] = []
    #: Further items, so that new ones join without being listed.
    rules: list[TrackRule] = []


class Lab(Record, frozen=True, kw_only=True):
    """An unmarked experiment. Its code is `lab.py`, beside its file."""

    id: Id
    title: Text
    topic: Id
    order: int = 0
    #: Sets the scene and asks for a prediction.
    predict: Text
    #: Folded away until the learner opens it.
    explain: Text


class Slider(Record, frozen=True, kw_only=True):
    #: The argument of the picture's `draw` that it sets.
    name: Annotated[str, Meta(pattern=r"^[A-Za-z]\w*$")]
    label: Text
    low: float
    high: float
    start: float
    #: With `log`, it is in powers of ten.
    step: Annotated[float, Meta(gt=0)] = 1.0
    log: bool = False

    def __post_init__(self) -> None:
        if not -1e300 < self.low <= self.start <= self.high < 1e300 or (self.log and self.low <= 0):
            raise ValueError("A slider needs low ≤ start ≤ high, and with `log` a positive low")

    def position_of(self, value: float) -> int:
        """Count the steps from `low` to a value."""
        return round((math.log10(value / self.low) if self.log else value - self.low) / self.step)

    def value_at(self, position: float) -> float:
        """Return the value that many steps from `low`. A whole number is an int."""
        distance = self.step * min(max(round(position), 0), self.position_of(self.high))
        if self.log:
            return float(f"{self.low * 10**distance:.3g}")
        value = round(self.low + distance, 10)
        return int(value) if value == int(value) else value


class Picture(Record, frozen=True, kw_only=True):
    """A plot with sliders, for the browser. Its code is `picture.py`, beside its file."""

    id: Id
    title: Text
    topic: Id
    order: int = 0
    #: What is shown, and what to try.
    text: Text
    sliders: Annotated[list[Slider], Meta(min_length=1)]

    def values_at(self, positions: Mapping[str, float]) -> dict[str, float]:
        """Return each slider's value. One whose position is not given is where it starts."""
        return {
            slider.name: slider.value_at(
                positions.get(slider.name, slider.position_of(slider.start))
            )
            for slider in self.sliders
        }


class Assignment(Record, frozen=True, kw_only=True):
    """A ready assignment, which `course init` creates by default."""

    id: Id
    title: Text
    introduction: str = ""
    #: Ids of items and labs, in order.
    items: Annotated[list[Id], Meta(min_length=1)]


class Header(Record, frozen=True, kw_only=True):
    """`bank/pack.yaml`."""

    format: int
    title: Text
    #: Keeps learners' progress on this pack apart from that on others. Needed from format 2.
    id: Id | None = None
    #: Whether the built-in items come too. With a pack of format 1 they always do.
    builtin: bool = False
    #: The items that `drillbook demo` sets. Only the built-in pack's are used.
    demo: list[Id] = []
