"""Reads an answer that gives several options by their letters."""

import re
from string import ascii_uppercase

_FILLER = re.compile(r"\b(?:and|then|options?|steps?|both|only)\b|->|=>|[\s,;.&+→>()\[\]{}'\"]")


def letters_in(given: object, count: int) -> list[str] | None:
    """The letters of `A, C`, `a and c`, `AC` or a list, in order. None for any other text."""
    if isinstance(given, list | tuple | set | frozenset):
        given = " ".join(map(str, given))
    if not isinstance(given, str):
        return None
    letters = list(_FILLER.sub("", given.lower()).upper())
    known = set(letters) <= set(ascii_uppercase[:count])
    return letters if letters and known and len(set(letters)) == len(letters) else None
