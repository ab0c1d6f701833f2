"""A number with a unit. Any unit of the right dimension is accepted, and pint converts it."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from msgspec.structs import replace

from autograder.kinds.number import NumberPart
from autograder.pack.fields import Fault, Text
from autograder.pack.model import Item
from autograder.verdict import Verdict

_MAX_LENGTH = 300
#: Where a number may end and its unit begin. The `e` of `3e5` begins none.
_BOUNDARY = re.compile(r"(?<=[\d)}])\s*(?![eE][-+]?\d)(?=[^\W\d]|[°%/])")
#: Names with small powers. pint would work out a tower of powers, however large.
_UNIT = re.compile(r"(?:(?:[^\W\d]|[°%])++(?:\^-?\d(?![\d^]))?|[ */()])+")
_SUPERSCRIPTS = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻−·⋅", "0123456789--**")


class UnitPart(NumberPart, frozen=True, kw_only=True, tag="unit"):
    #: The unit of the key and of the known mistakes, such as `m/s`.
    unit: Text

    def _judge(self, item: Item, given: object) -> Verdict:
        text = _without_latex(str(given))
        for boundary in _BOUNDARY.finditer(text) if len(text) <= _MAX_LENGTH else ():
            number, written = text[: boundary.start()], text[boundary.end() :]
            if written == self.unit or any(map(_parsed, _readings(written))):
                verdict = self._judge_with_unit(item, number, written)
                return replace(verdict, read_as=f"{verdict.read_as or number} {written}")
        if super()._judge(item, given).status == "unreadable":
            return self.verdict("unreadable", advice="Give a number, and then its unit.")
        return self.verdict("unsure", advice="The unit is missing. Add it after the number.")

    def _judge_with_unit(self, item: Item, number: str, written: str) -> Verdict:
        if written == self.unit:
            return super()._judge(item, number)
        own = _parsed(_tidied(self.unit))

        def fitting(spelling: str) -> list[Any]:
            units = filter(None, map(_parsed, _readings(spelling)))
            return [unit for unit in units if unit.is_compatible_with(own)]

        if units := fitting(written):
            verdicts = [NumberPart._judge(self._in(own, unit), item, number) for unit in units]
            if verdicts[0].status == "right" or not any(v.status == "right" for v in verdicts):
                return verdicts[0]
        elif not any(map(fitting, (written.lower(), written.upper(), written.title()))):
            return self.verdict("wrong", advice="That unit measures another kind of quantity.")
        return self.verdict("unsure", advice="Check the unit's capitals, or write it in full.")

    def _in(self, own: Any, unit: Any) -> "UnitPart":
        """This part with its key and its known mistakes in another unit."""

        def converted(value: float) -> float:
            return float(_registry().Quantity(value, own).m_as(unit))

        mistakes = [replace(mistake, answer=converted(mistake.answer)) for mistake in self.mistakes]
        return replace(self, key=converted(self.key), mistakes=mistakes)

    def key_text(self, item: Item) -> str:
        return f"{super().key_text(item)} {self.unit}"

    def wrong_answers(self) -> dict[str, str]:
        return {f"{given} {self.unit}": id for given, id in super().wrong_answers().items()}

    def public_form(self) -> dict[str, Any]:
        return super().public_form() | {"unit": "candela"}  # the dimension is part of the answer

    def how_to_answer(self, item: Item) -> str:
        return f"{super().how_to_answer(item)} Put a unit after it."

    def draw_fault(self, item: Item) -> str:
        return self._as_number().draw_fault(item)

    def _as_number(self) -> NumberPart:
        return NumberPart(**{name: getattr(self, name) for name in NumberPart.__struct_fields__})

    def unscorable(self) -> Fault | None:
        if isinstance(self.key, list):
            return "key", "A number with a unit has one key. Give each number a part of its own."
        return None

    def faults(self, item: Item) -> Iterator[Fault]:
        yield from super().faults(item)
        if not _parsed(_tidied(self.unit)):
            yield "unit", f"`{self.unit}` is not a known unit. Write it as in `kg m/s^2`."


@cache
def _registry() -> Any:
    import pint

    return pint.UnitRegistry()


def _without_latex(text: str) -> str:
    text = re.sub(r"\\(?:text|mathrm|operatorname)\s*\{((?:[^{}]|\{[^{}]*\})*)\}", r" \1", text)
    text = re.sub(r"\^\{?\\circ\}?\s*", "°", text)
    return re.sub(r"\\[,;: ]|~", " ", text).strip("$ .\n")


def _tidied(unit: str) -> str:
    """One spelling of powers: `s⁻²`, `s**-2`, `s^{-2}` and `s-2` all become `s^-2`."""
    unit = unit.translate(_SUPERSCRIPTS).replace("**", "^").replace(r"\cdot", "*")
    unit = re.sub(r"(?<=[^\W\d])\^?(?:[{(](-?\d+)[})]|(-?\d+))", r"^\1\2", unit)
    return " ".join(unit.replace(".", "*").replace("° ", "°").split())


def _readings(written: str) -> list[str]:
    """What a unit may mean. `J/kg K` may be `J/(kg K)`, `ms^-1` may be `m s^-1`, `C` may be °C."""
    unit = _tidied(written)
    top, bar, bottom = unit.partition("/")
    return [
        unit,
        f"{top}/({bottom})" if bar else unit,
        re.sub(r"\b(kg|k?[mN])(?=[msh]\b)", r"\1 ", unit),
        re.sub(r"^(?:deg(?:rees?)? ?)?([CF])$", r"°\1", unit),
        re.sub(r"(?i)^(?:degrees? )?(celsius|fahrenheit)$", lambda found: found[1].lower(), unit),
    ]


@cache
def _parsed(unit: str) -> Any:
    """pint's unit, or None if the text is none."""
    if not _UNIT.fullmatch(unit):
        return None
    try:
        return _registry().parse_units(f"1{unit}" if unit.startswith("/") else unit)
    except Exception:  # pint lets its tokenizer's errors through
        return None
