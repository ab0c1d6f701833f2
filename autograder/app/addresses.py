"""Reads the options in a page's address, and says in plain words what is wrong with them."""

from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta

from autograder.errors import UserError


class _Option(NamedTuple):
    #: The name under which its value is returned.
    field: str
    type: Any
    #: Completes "It should be ...".
    wanted: str = "text"
    #: It may be repeated, or list its values with commas.
    many: bool = False


_LEVEL = Annotated[int, Meta(ge=1, le=4)], "1, 2, 3 or 4"
_SWITCH = bool, "`true` or `false`"
QUIZ = {
    "kind": _Option("kinds", str, many=True),
    "topic": _Option("topics", str, many=True),
    "level": _Option("levels", *_LEVEL, many=True),
    "item": _Option("ids", str, many=True),
    "count": _Option("count", Annotated[int, Meta(ge=1)], "a whole number, 1 or more"),
    "seed": _Option("seed", str),
    **{name: _Option(name, *_SWITCH) for name in ("rapid", "weak", "from_memory")},
}
INTERVIEW = {
    "level": _Option("level", *_LEVEL),
    "minutes": _Option("minutes", Annotated[float, Meta(gt=0, le=600)], "above 0, and at most 600"),
    "seed": _Option("seed", str),
}


def read_options(query: dict[str, list[str]], known: dict[str, _Option]) -> dict[str, Any]:
    """Convert a parsed query to values, by field."""
    found = {}
    for name, texts in query.items():
        if not (option := known.get(name)):
            names = ", ".join(f"`{each}`" for each in known)
            raise UserError(f"This address has an unknown option, `{name}`. It may have {names}.")
        pieces = ",".join(texts).split(",") if option.many else texts[-1:]
        values = [_convert(name, piece.strip(), option) for piece in pieces if piece.strip()]
        if values:
            found[option.field] = values if option.many else values[0]
    return found


def _convert(name: str, text: str, option: _Option) -> Any:
    try:
        return msgspec.convert(text, option.type, strict=False)
    except msgspec.ValidationError:
        raise UserError(
            f"In this address, `{name}` is `{text}`. It should be {option.wanted}."
        ) from None
