"""Reads which points of a rubric a learner says that they made."""

import re

_NAMES = ["one first", "two second", "three third", "four fourth", "five fifth", "six sixth"]
_NUMBERS = {word: str(number) for number, names in enumerate(_NAMES, 1) for word in names.split()}
_FILLERS = {"and", "the", "point", "points", "only", "just", "of", "them", "these", "i", "did"}


def read_ticks(text: str, count: int) -> set[int] | None:
    """Read a reply such as `2 and 3` or `all but the first`. Return None if it is unclear."""
    everything = set(range(1, count + 1))
    meanings = _NUMBERS | {"last": str(count), "to": "-", "–": "-", "except": "but"}
    text = re.sub(r"(?<=\d)(st|nd|rd|th)\b", "", text.lower())
    words = re.findall(r"\d+(?:\.\d+)?|[^\W\d]+|[^\s,;.!&+#()]", text)
    words = [meanings.get(word, word) for word in words if word not in _FILLERS]
    match words:
        case ["all" | "a" | "everything"]:
            return everything
        case ["all", number] if number == str(count):
            return everything
        case ["both"] if count == 2:
            return everything
        case ["yes" | "y"] if count == 1:
            return everything
        case ["none" | "n" | "no" | "nothing" | "neither" | "0"]:
            return set()
        case ["all", "but", *rest]:
            left_out = _listed(rest, count)
            return everything - left_out if left_out else None
    return _listed(words, count)


def _listed(words: list[str], count: int) -> set[int] | None:
    """Read numbers and ranges. In a rubric of under ten points, `23` means 2 and 3."""
    number = r"\d" if count < 10 else r"\d{1,3}\b"
    entry = rf"({number})(?: - ({number}))? ?"
    text = " ".join(words)
    spans = [(int(first), int(last or first)) for first, last in re.findall(entry, text)]
    if re.sub(entry, "", text) or not all(1 <= first <= last <= count for first, last in spans):
        return None
    return {point for first, last in spans for point in range(first, last + 1)} or None
