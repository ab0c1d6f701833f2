"""A number, or a list of numbers."""

import dataclasses
import math
from collections.abc import Callable, Iterator
from itertools import permutations
from typing import TYPE_CHECKING, Annotated, Any, Self

from msgspec import Meta
from msgspec.structs import replace

from autograder.kinds.mathematics import (
    MathematicsPart,
    Mistake,
    agrees,
    names_in,
    scope_of,
    typeset_readings,
)
from autograder.pack.fields import Fault
from autograder.pack.formulas import FormulaFault, Formulas, evaluating, show
from autograder.pack.marks import Experiment
from autograder.pack.model import Item
from autograder.verdict import Verdict

if TYPE_CHECKING:
    from autograder.maths.compare.answer import Comparison
    from autograder.maths.read.asked import Asked

# A key outside this range is a rounding error or a near division by zero.
SMALLEST, LARGEST = 1e-10, 1e13
#: A key that nobody types.
MADE_UP = -7.654321e11


class NumberPart(MathematicsPart, frozen=True, kw_only=True, tag="number"):
    """Its key is a formula. In a drawn item, the key is a float or a list of floats."""

    #: Significant figures, which the prompt is made to state.
    sig: Annotated[int, Meta(ge=1, le=10)] = 3
    #: A count or another whole number, which must be exact.
    exact: bool = False
    #: For a list: the names of each entry, or one line such as `k = 1, 3, 5`.
    labels: list[str] | str = []

    proven_in = ("card",)

    def compare(self, item: Item, key: Any, given: object, advise: bool = False) -> "Comparison":
        from autograder.maths.compare.answer import compare

        precision: dict[str, Any] = {"exact": True} if self.exact else {"sig": self.sig}
        scope, asked = scope_of(None), self.asked(item)
        return compare(key, given, scope, **precision, asked=asked, advise=advise)

    def _judge(self, item: Item, given: object) -> Verdict:
        from autograder.maths.compare.numeric import within
        from autograder.maths.tree import is_plain_number

        # The commonest answer, a right number in plain digits, need not wait for NumPy to load.
        text = str(given).strip() if isinstance(given, str | float) else ""
        is_plain = isinstance(self.key, float) and is_plain_number(text, self.exact)
        if is_plain and within(self.key, float(text), None if self.exact else self.sig):
            return self.verdict("right", read_as=text)
        return super()._judge(item, given)

    def asked(self, item: Item) -> "Asked":
        values = tuple((name, x) for name, x in item.inputs.items() if type(x) in (int, float))
        asked = super().asked(item)
        counts = [part.key for part in item.parts if isinstance(part, NumberPart) and part.exact]
        total = max((count for count in counts if isinstance(count, float)), default=None)
        return dataclasses.replace(
            asked, labels=self._labels(), whole=self.exact, values=values, total=total
        )

    def _labels(self) -> tuple[tuple[str, ...], ...]:
        """The names of each entry. `k = 1, 3` stands for `k = 1` and `k = 3`."""
        if isinstance(self.labels, list):
            return tuple(map(names_in, self.labels))
        symbol, _, values = self.labels.partition("=")
        return tuple((f"{symbol.strip()} = {value.strip()}",) for value in values.split(","))

    def preview(self, item: Item, given: str) -> list[str]:
        from autograder.maths.compare.answer import possible_readings

        scope, length = scope_of(None), len(self.key) if isinstance(self.key, list) else None
        return typeset_readings(possible_readings(given, scope, self.asked(item), length), scope)

    def _fits(self, item: Item, answer: Any, found: Any) -> bool:
        return agrees(answer, found if isinstance(found, Experiment) else Experiment(found))

    def as_typed(self, answer: Any) -> str:
        figures = 15 if self.exact else self.sig + 2
        return ", ".join(show(entry, figures).removesuffix(".0") for entry in _entries(answer))

    def wrong_answers(self) -> dict[str, str]:
        """A round mistake that could be the key rounded too far is written with all its digits."""
        typed = {}
        for mistake in reversed(self.mistakes):
            text, entries = self.as_typed(mistake.answer), _entries(mistake.answer)
            pairs = zip(_entries(self.key), entries, strict=False)
            if not self.exact and all(abs(key - x) <= _last_place(key, 1) / 2 for key, x in pairs):
                text = ", ".join(f"{entry:#.{self.sig + 2}g}" for entry in entries)
            typed[text] = mistake.id
        return typed

    def public_form(self) -> dict[str, Any]:
        key = [MADE_UP] * len(self.key) if isinstance(self.key, list) else MADE_UP
        return {"key": key, "sig": self.sig, "exact": self.exact, "unit": self.unit}

    def how_to_answer(self, item: Item) -> str:
        figures = "1 significant figure" if self.sig == 1 else f"{self.sig} significant figures"
        if isinstance(self.key, list):
            precision = "exactly" if self.exact else f"each to {figures}"
            wanted = f"{len(self.key)} numbers, separated by commas, {precision}"
        else:
            wanted = "the exact number" if self.exact else f"a number, to {figures}"
        return f"Give {wanted}. Fractions and arithmetic are accepted."

    def faults(self, item: Item) -> Iterator[Fault]:
        yield from super().faults(item)
        if self.labels and len(self._labels()) != len(_entries(self.key)):
            yield "labels", "Give one label for each entry of the key."

    def computed(self, formulas: Formulas, at: str, fresh: bool) -> Self:
        collides = self._collides if fresh else None
        key, mistakes = computed_answers(self.key, self.mistakes, formulas, at, _numbers, collides)
        return replace(self, key=key, mistakes=mistakes)

    def confusable_mistakes(self) -> list[tuple[str, str]]:
        return [
            (first.id, second.id)
            for first, second in permutations(self.mistakes, 2)
            if first.id != second.id and self._collides(first.answer, second.answer)
        ]

    def _collides(self, answer: Any, other: Any) -> bool:
        """Whether the other answer, once rounded, could be taken for the first."""
        keys, others = _entries(answer), _entries(other)
        return len(keys) == len(others) and all(
            abs(key - value) <= (1e-9 if self.exact else 1.5 * _last_place(key, self.sig))
            for key, value in zip(keys, others, strict=True)
        )

    def draw_fault(self, item: Item) -> str:
        for key in _entries(self.key):
            if key and not SMALLEST < abs(key) < LARGEST:
                return f"The key is {key:g}."
        return super().draw_fault(item)


def _entries(answer: Any) -> list[Any]:
    return answer if isinstance(answer, list) else [answer]


def _last_place(value: float, figures: int) -> float:
    return 10.0 ** (math.floor(math.log10(abs(value))) + 1 - figures) if value else 1e-9


def _numbers(value: Any) -> float | list[float]:
    many = isinstance(value, list | tuple)
    numbers = [float(entry) for entry in (value if many else [value])]
    if not all(map(math.isfinite, numbers)):
        raise ValueError("the value is not finite")
    return numbers if many else numbers[0]


def computed_answers(
    key: Any,
    mistakes: list[Mistake],
    formulas: Formulas,
    at: str,
    numbers: Callable[[Any], Any],
    collides: Callable[[Any, Any], bool] | None,
) -> tuple[Any, list[Mistake]]:
    """Work out a key and its known mistakes, and refuse a mistake that `collides` with the key."""
    with evaluating(f"{at}.key"):
        key = numbers(formulas.value(key))
    computed = []
    for index, mistake in enumerate(mistakes):
        field = f"{at}.mistakes[{index}].answer"
        with evaluating(field):
            answer = numbers(formulas.value(mistake.answer))
        if collides and collides(key, answer):
            raise FormulaFault(field, f"The mistake `{mistake.id}` lands on the key.")
        computed.append(replace(mistake, answer=answer))
    return key, computed
