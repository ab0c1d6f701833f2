"""Rewrite numbers that are typed in words or with a multiplier: `a third`, `25.5k`, `4x200`."""

import re

from autograder.maths.read.symbols import Symbols
from autograder.maths.read.tidy import Tidied

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_PARTS = "half third quarter fifth sixth seventh eighth ninth tenth"
_VALUES = {word: value for value, word in enumerate(_SMALL.split())}
_VALUES |= {word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)}
_DIVISORS = {word: value for value, word in enumerate(_PARTS.split(), 2)}
_DIVISORS |= {"fourth": 4, "halve": 2, "twentieth": 20, "hundredth": 100}
POWERS = {"k": 3, "K": 3, "thousand": 3, "M": 6, "million": 6, "billion": 9, "bn": 9}

_WORD = "|".join([*_VALUES, "hundred", "thousand"])
_WHOLE = rf"(?i)\b(?:a |(?!hundred|thousand))(?:{_WORD})(?:(?:[- ]|(?<=d) and )(?:{_WORD}))*\b"
_FRACTION = rf"(?i)(?:\b(\d+|an?)[- ]({'|'.join(_DIVISORS)})s?|\bhalf)\b"
_MULTIPLIER = rf"(?<![\w.^])(\d+(?:[.,]\d{{1,2}}|\.\d+)?) ?({'|'.join(POWERS)})\b"
_MAY_CHANGE = re.compile(rf"(?i)[\d)]\s*[a-z]|{_WORD}|{'|'.join(_DIVISORS)}").search


def in_digits(source: Tidied, symbols: Symbols) -> Tidied:
    """The text with its numbers in digits."""
    if not _MAY_CHANGE(source.text):
        return source
    source = source.part(0)
    if not symbols.declared:
        source.rewrite(_MULTIPLIER, lambda m: f"{m[1].replace(',', '.')}e{POWERS[m[2]]}")
    source.rewrite(r"(?<=\d)(?:st|nd|rd|th)\b", "")
    if "x" not in symbols.spellings:
        source.rewrite(r"(?<=[\d)])(?<!\b0)\s*x\s*(?=[\d(])", "*")
    if re.search(r"[A-Za-z]{3}", source.text):
        source.rewrite(_WHOLE, lambda found: _whole_number(found[0]))
        source.rewrite(r"(?i)(?<=\d) and a half\b", ".5")
        source.rewrite(_FRACTION, _fraction)
        source.rewrite(r"(?<=\d)\s*per ?cent\b", "%")
    return source


def _whole_number(text: str) -> str:
    """`two hundred and five` in digits. Words that make no one number are left as they are."""
    total, group, room = 0, 0, 100
    for word in re.split(r"[- ]", text.lower()):
        if word == "hundred" and group < 100:
            group, room = (group or 1) * 100, 100
        elif word == "thousand" and not total:
            total, group, room = (group or 1) * 1000, 0, 100
        elif _VALUES.get(word, 100) < room:
            group, room = group + _VALUES[word], 10 if _VALUES[word] >= 20 else 0
        elif word not in ("a", "and"):
            return text
    return str(total + group)


def _fraction(found: re.Match[str]) -> str:
    count = found[1] if (found[1] or "").isdecimal() else "1"
    return f"({count}/{_DIVISORS[(found[2] or 'half').lower()]})"
