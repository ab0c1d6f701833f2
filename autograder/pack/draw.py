"""An item as one learner sees it: numbers drawn, keys computed, options shuffled.

Stored notebooks name their draw by a token, so what a token draws must never change.
"""

from pathlib import Path
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from autograder.files import digest
from autograder.pack.formulas import FormulaFault, Formulas, as_shown, evaluating
from autograder.pack.model import Item

MAX_ATTEMPTS = 500
#: Usable draws to try for one that tells all the known mistakes apart.
MAX_AMBIGUOUS = 20
_NOT_TEXT = {"inputs", "draw", "let", "require", "origin", "plot"}


def token(seed: int | str) -> str:
    """The form of a seed that may be published: it gives the draw, but not the seed."""
    return digest(f"draw:{seed}")[:16]


def draw(item: Item, seed: int | str | None = None) -> Item:
    """Without a seed, the item has its default numbers."""
    return draw_token(item, None if seed is None else token(seed))


def draw_token(item: Item, token: str | None) -> Item:
    try:
        drawn = _fresh(item, token) if token and item.draw else _computed(item, Random(0), False)
    except FormulaFault as fault:
        from autograder.pack.reader import error_at

        raise error_at(Path(item.origin), fault.field, fault.message) from None
    return replace(drawn, parts=[part.shuffled(f"{token}:{item.id}") for part in drawn.parts])


def confusable_mistakes(item: Item) -> list[tuple[str, str]]:
    """The ids of pairs of known mistakes that a drawn item's numbers cannot tell apart."""
    return [pair for part in item.parts for pair in part.confusable_mistakes()]


def _fresh(item: Item, token: str) -> Item:
    random = Random(f"{token}:{item.id}")
    ambiguous: list[Item] = []
    for _ in range(MAX_ATTEMPTS):
        try:
            drawn = _computed(item, random, True)
        except FormulaFault as fault:
            if not fault.by_chance:
                raise
            last = fault
            continue
        if not confusable_mistakes(drawn):
            return drawn
        ambiguous.append(drawn)
        if len(ambiguous) == MAX_AMBIGUOUS:
            break
    if ambiguous:  # the marks are still right, and only the feedback is in doubt
        return min(ambiguous, key=lambda drawn: len(confusable_mistakes(drawn)))
    raise FormulaFault(last.field, f"{MAX_ATTEMPTS} draws in a row were unusable. {last.message}")


def _computed(item: Item, random: Random, fresh: bool) -> Item:
    formulas = Formulas(item, random)
    for section in ("inputs", "draw", "let") if fresh else ("inputs", "let"):
        for name, formula in getattr(item, section).items():
            with evaluating(f"{section}.{name}"):
                value = formulas.value(formula)
                formulas.names[name] = value if section == "let" else as_shown(value)
    for index, condition in enumerate(item.require):
        with evaluating(f"require[{index}]"):
            met = formulas.value(condition)
        if not met:
            raise FormulaFault(f"require[{index}]", f"The inputs do not meet `{condition}`.")
    parts = [
        part.computed(formulas, f"parts[{index}]", fresh) for index, part in enumerate(item.parts)
    ]
    drawn = replace(item, parts=parts)
    if item.plot:
        from autograder.pack.plot import drawing_as_data

        with evaluating("plot"):
            drawn = replace(drawn, drawing=drawing_as_data(formulas.value(item.plot)))
    if not (item.inputs or item.let):
        return drawn
    inputs = {name: formulas.names.get(name) for name in (*item.inputs, *item.draw)}
    return replace(_filled(drawn, "", formulas), inputs=inputs)


def _filled(value: Any, at: str, formulas: Formulas) -> Any:
    if isinstance(value, str) and "<<" in value:
        with evaluating(at):
            return formulas.fill(value)
    if isinstance(value, list):
        return [_filled(entry, f"{at}[{index}]", formulas) for index, entry in enumerate(value)]
    if isinstance(value, msgspec.Struct):
        fields = {
            name: _filled(getattr(value, name), f"{at}.{name}".lstrip("."), formulas)
            for name in value.__struct_fields__
            if name not in _NOT_TEXT
        }
        return replace(value, **fields)
    return value
