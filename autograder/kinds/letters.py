"""Read an answer that gives several options, by their letters, their texts or pieces of those."""

import re
from collections.abc import Mapping
from string import ascii_uppercase

from autograder.kinds.option_text import (
    MAX_LENGTH,
    may_add_option,
    options_described,
    without_frame,
)

_FILLER = re.compile(
    r"\b(?:and|first|then|next|finally|(?:option|step|statement|sentence)s?|both|only)\b"
    r"|\A(?:the )?order(?: is|:)|-+>|=>|(?<=\b[a-h])-(?=[a-h]-[a-h]\b)|(?<=-[a-h])-(?=[a-h]\b)"
    r"|[\s,;.&+→>()\[\]{}'\"]"
)
_NUMBERING = re.compile(r"(?<![\d.])(\d)[.):](?!\d)")
#: What separates two entries, outside brackets.
_BETWEEN = re.compile(
    r"(?i)(?:[,;&\n→]| \+ (?=[a-z]{3})|->|=>|\.\s|\b(?:and|then|finally)\b)(?![^()]*\))"
)
_LETTERED = re.compile(
    r"(?i)(?:option |step )?(?:\(?([a-h])(?:\s*[):]|\s+[-–—]|(?=\s*\()|\Z)(.*)|(.+)\(([a-h])\))"
)


def letters_in(given: object, texts: list[str], ordered: bool = False) -> list[str] | None:
    """The letters of `A, C`, `1. C 2. A`, `B (pruning) and the depth` or a list, in order.

    None if the answer is not certain. `ordered` says that the texts are steps, each to be used.
    """
    if isinstance(given, list | tuple | set | frozenset):
        given = ", ".join(map(str, given))
    if not isinstance(given, str) or len(given) > MAX_LENGTH + sum(map(len, texts)):
        return None
    options = dict(zip(ascii_uppercase, texts, strict=False))
    text = _without_numbering(_with_letters_for_texts(given, options))
    text, reason = without_frame(text)
    if ordered and re.search(r"(?i)\b[a-h]\b.*\bfirst\b|\bfinally\b.*\b[a-h]\b.*\b[a-h]\b", text):
        return None  # The words give another order than the letters do.
    letters = list(_FILLER.sub("", text.lower()).upper())
    if not set(letters) <= set(options) or len(set(letters)) < len(letters):
        letters = _described(
            _entries(without_frame(_without_numbering(given))[0]), options, ordered
        )
    if reason and may_add_option(reason, options, letters):
        return None
    return letters if letters and len(set(letters)) == len(letters) else None


def _with_letters_for_texts(text: str, options: Mapping[str, str]) -> str:
    lettered = {option.strip(" .").lower(): letter for letter, option in options.items()}
    # Longest first, as one text may hold another. A text of one letter could be another's label.
    whole = sorted((option for option in lettered if len(option) > 1), key=len, reverse=True)
    pattern = rf"(?i)(?<!\w)(?:{'|'.join(map(re.escape, whole)) or '(?!)'})(?!\w)"
    return re.sub(pattern, lambda found: f" {lettered.get(found[0].lower(), found[0])} ", text)


def _without_numbering(text: str) -> str:
    numbers = _NUMBERING.findall(text)
    in_order = numbers == [str(number) for number in range(1, len(numbers) + 1)]
    return _NUMBERING.sub(",", text) if in_order else text


def _entries(text: str) -> list[str]:
    text = re.sub(r"(?m)(?:^|(?<=[,;] )|(?<=and ))\s*([A-Ha-h])[.)] (?=\w\w)", r"\1: ", text)
    entries = [entry.strip(" \t\r.-*•") for entry in _BETWEEN.split(text)]
    return [entry for entry in entries if entry]


def _meant(entry: str, options: Mapping[str, str], ordered: bool) -> set[str]:
    """The options that one entry may mean. Words beside a letter must describe that option."""
    if not (found := _LETTERED.fullmatch(entry)):
        return options_described(entry, options, ordered)
    letter, gloss = (found[1] or found[4]).upper(), found[2] or found[3] or ""
    agrees = not gloss.strip() or letter in options_described(gloss, options, ordered)
    return {letter} if agrees and letter in options else set()


def _described(entries: list[str], options: Mapping[str, str], ordered: bool) -> list[str]:
    """The letter of each option described, or nothing unless every entry is certain."""
    has_letters = any(map(_LETTERED.fullmatch, entries))
    letters: list[str] = []
    for entry in entries:
        meant, is_lettered = _meant(entry, options, ordered), _LETTERED.fullmatch(entry)
        # An option's own text may have commas, so an entry may go on with the one before it.
        if not is_lettered and meant == set(letters[-1:]) != set():
            continue
        if len(meant) != 1 or (has_letters and not is_lettered):
            return []
        letters += meant
    return letters
