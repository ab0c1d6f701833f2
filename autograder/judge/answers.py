"""The verdict on a typed answer: a number, an expression or a choice."""

from __future__ import annotations

import re
from functools import lru_cache
from string import ascii_uppercase
from typing import TYPE_CHECKING, Any

from autograder.pack.formulas import show
from autograder.pack.model import ChoicePart, ExpressionPart, Item, NumberPart, Part
from autograder.verdict import NamedMistake, Status, Verdict

if TYPE_CHECKING:
    from autograder.maths.compare.answer import Comparison
    from autograder.maths.read.scope import Scope

_LETTER = re.compile(r"(?:option\s*)?[(\[\"']?([a-z])[)\]\"']?[.:]?", re.IGNORECASE)


def scope_of(item: Item) -> Scope:
    return _scope(tuple(item.symbols.items()), tuple(item.where.items()))


@lru_cache(maxsize=512)
def _scope(symbols: tuple[tuple[str, str], ...], where: tuple[tuple[str, str], ...]) -> Scope:
    from autograder.maths.read.scope import Scope

    return Scope(dict(symbols), dict(where))


def judge_answer(item: Item, part: Part, given: object) -> Verdict:
    """Judge an answer to one part of a drawn item."""
    if given is None or (isinstance(given, str) and not given.strip()):
        return _verdict(part, "blank", advice="There is no answer.")
    if isinstance(part, ChoicePart):
        return _judge_choice(part, given)
    if isinstance(part, NumberPart | ExpressionPart):
        return _judge_mathematics(item, part, given)
    return _verdict(part, "manual")


def _verdict(part: Part, status: Status, **fields: Any) -> Verdict:
    score = part.points if status == "right" else 0.0
    return Verdict(part=part.id, status=status, score=score, max_score=part.points, **fields)


def _judge_choice(part: ChoicePart, given: object) -> Verdict:
    options = dict(zip(ascii_uppercase, part.options, strict=False))
    text = given.strip() if isinstance(given, str) else ""
    if found := _LETTER.fullmatch(text):
        letter = found[1].upper()
    else:  # the option's text, with or without its letter
        spelt = (
            letter
            for letter, option in options.items()
            if re.fullmatch(rf"(?i)(\(?{letter}[).:]\s*)?{re.escape(option.text.strip())}", text)
        )
        letter = next(spelt, "")
    if letter not in options:
        return _verdict(part, "unreadable", advice=f"Give one letter, from A to {max(options)}.")
    option = options[letter]
    if option.right:
        return _verdict(part, "right", read_as=letter)
    if option.mistake:
        mistake = NamedMistake(option.mistake, option.why)
        return _verdict(part, "wrong", read_as=letter, mistakes=[mistake])
    return _verdict(part, "wrong", read_as=letter, advice=option.why, fingerprint=option.text)


def compared(
    item: Item, part: NumberPart | ExpressionPart, key: Any, given: object, advise: bool = False
) -> Comparison:
    from autograder.maths.compare.answer import compare

    if isinstance(part, NumberPart):
        sig = None if part.exact else part.sig
        return compare(key, given, _scope((), ()), sig=sig, exact=part.exact, advise=advise)
    return compare(
        key,
        given,
        scope_of(item),
        use=part.use,
        without=part.without,
        simplified=part.simplified,
        advise=advise,
    )


def _judge_mathematics(item: Item, part: NumberPart | ExpressionPart, given: object) -> Verdict:
    result = compared(item, part, part.key, given, advise=True)
    if result.verdict == "right":
        return _verdict(part, "right", read_as=result.read_as)
    if result.verdict == "unreadable":
        return _verdict(part, "unreadable", advice=result.advice)
    fields: dict[str, Any] = {"read_as": result.read_as, "fingerprint": result.fingerprint}
    is_number = isinstance(part, NumberPart)
    for mistake in part.mistakes if is_number or not result.equal else []:
        match = compared(item, part, mistake.answer, given)
        # A coarse number is near too many things to be named as one of them.
        if match.verdict == "right" if is_number else match.equal:
            named = NamedMistake(mistake.id, mistake.advice)
            if result.equal:  # a round mistake may also be the key, rounded too far
                fields["advice"] = f"If you only rounded too far: {answer_help(item, part)}"
            return _verdict(part, "wrong", mistakes=[named], **fields)
    return _verdict(part, "wrong", advice=result.advice, **fields)


def typed(part: NumberPart | ExpressionPart, answer: Any) -> str:
    """A key or a known mistake, as a learner would type it."""
    if isinstance(part, ExpressionPart):
        return str(answer)
    if isinstance(answer, list):
        return ", ".join(typed(part, entry) for entry in answer)
    return show(answer, 15 if part.exact else part.sig + 2).removesuffix(".0")


def shown_key(item: Item, part: Part) -> str:
    if isinstance(part, ChoicePart):
        return ascii_uppercase[[option.right for option in part.options].index(True)]
    if isinstance(part, NumberPart | ExpressionPart):
        return typed(part, part.key)
    return ""


def wrong_answers(part: Part) -> dict[str, str]:
    """Each known mistake of a drawn part as it would be typed, with the id that it should get."""
    if isinstance(part, ChoicePart):
        lettered = zip(ascii_uppercase, part.options, strict=False)
        return {letter: option.mistake or "" for letter, option in lettered if not option.right}
    if isinstance(part, NumberPart | ExpressionPart):
        return {typed(part, mistake.answer): mistake.id for mistake in reversed(part.mistakes)}
    return {}


def answer_help(item: Item, part: Part) -> str:
    """One line of Markdown on the form that the answer takes."""
    if isinstance(part, ChoicePart):
        return "Answer with one letter."
    if isinstance(part, NumberPart):
        if isinstance(part.key, list):
            precision = "exactly" if part.exact else f"each to {_figures(part)}"
            return f"Give {len(part.key)} numbers, separated by commas, {precision}."
        return "Give the exact number." if part.exact else f"Give a number, to {_figures(part)}."
    if isinstance(part, ExpressionPart):
        names = ", ".join(f"`{name}`" for name in part.use or [*item.symbols, *item.where])
        rules = [f"Type an expression in {names}" if names else "Type an expression"]
        if part.without:
            rules.append(f"with no {' or '.join(part.without)}")
        if part.simplified:
            rules.append("simplified")
        return f"{', '.join(rules)}.{_array_help(item, part)}"
    return ""


def _array_help(item: Item, part: ExpressionPart) -> str:
    """How to type what arrays call for. It follows the symbols, so as not to hint at the key."""
    names = part.use or [*item.symbols, *item.where]
    kinds = {name: item.symbols.get(name, "").split() for name in names}
    if any("matrix" in kind for kind in kinds.values()) or _defines_matrix(item, names):
        return " `I` is the identity."
    vector = next((name for name, kind in kinds.items() if "vector" in kind), None)
    forms = [f"`{word}_j {vector}_j`" for word in ("sum", "max") if word not in part.without]
    return f" Over entries, type {' or '.join(forms)}." if vector and forms else ""


def _defines_matrix(item: Item, names: list[str]) -> bool:
    if not (defined := [name for name in names if name in item.where]):
        return False
    from autograder.maths.compare.forms import holds_matrix

    scope = scope_of(item)
    return any(holds_matrix(scope.definitions[name], scope) for name in defined)


def _figures(part: NumberPart) -> str:
    return f"{part.sig} significant figure{'s' * (part.sig > 1)} or as a fraction"
