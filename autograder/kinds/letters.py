"""Reads an answer that gives several options, by their letters or their whole texts."""

import re
from string import ascii_uppercase

_FILLER = re.compile(r"\b(?:and|then|options?|steps?|both|only)\b|->|=>|[\s,;.&+→>()\[\]{}'\"]")
_NUMBERING = re.compile(r"(\d)[.):]")


def letters_in(given: object, texts: list[str]) -> list[str] | None:
    """The letters of `A, C`, `a and c`, `1. C 2. A` or a list, in order. None for other text."""
    if isinstance(given, list | tuple | set | frozenset):
        given = " ".join(map(str, given))
    if not isinstance(given, str):
        return None
    lettered = {text.strip(" .").lower(): ascii_uppercase[at] for at, text in enumerate(texts)}
    # Longest first, as one text may hold another. A text of one letter could be another's label.
    whole = sorted((text for text in lettered if len(text) > 1), key=len, reverse=True)
    pattern = rf"(?<!\w)(?:{'|'.join(map(re.escape, whole)) or '(?!)'})(?!\w)"
    text = re.sub(pattern, lambda found: f" {lettered[found[0]].lower()} ", given.lower())
    numbers = _NUMBERING.findall(text)
    if numbers == [str(number) for number in range(1, len(numbers) + 1)]:
        text = _NUMBERING.sub(" ", text)
    letters = list(_FILLER.sub("", text).upper())
    known = set(letters) <= set(ascii_uppercase[: len(texts)])
    return letters if letters and known and len(set(letters)) == len(letters) else None
