"""Repair the slips that make a right answer read as another: a lost bracket, power or total.

A repair is only a reason to ask again. It never makes an answer right.
"""

import re
from collections.abc import Iterator
from itertools import islice

MAX_REPAIRS = 8
_TERM = r"[^-+/()\[\]=,;:<>]{1,40}"
_TOP = rf"(?<![^(\[=,;:])({_TERM}(?:[-+]{_TERM})+)"
_BOTTOM = rf"({_TERM}[-+]{_TERM})"
_WHOLE_BOTTOM = rf"({_TERM}(?:[-+]{_TERM})+)"
#: Each pattern, and what it may have been typed for.
_SLIPS = [
    (rf"/{_BOTTOM}", r"/(\1)"),  # r/1-h
    (rf"/{_WHOLE_BOTTOM}", r"/(\1)"),  # p/n-p-1
    (rf"{_TOP}/", r"(\1)/"),  # n-1/n
    (rf"{_TOP}/{_WHOLE_BOTTOM}", r"(\1)/(\2)"),  # n+1/n-1
    (rf"/({_TERM}[*·]{_TERM})", r"/(\1)"),  # s/4*n
    (r"\^(\w+ ?[-+] ?\w+)", r"^(\1)"),  # q^n-1
    (r"\b(sqrt|log|ln|exp) +([^\s(=,;][^=,;]*)", r"\1(\2)"),  # sqrt p*q/n
    (r"(?<=[)\]|‖])(-1|[23])(?![\d.])", r"^(\1) "),  # (1-h)2, as a superscript is pasted
    (r"(?<=\d) ?[*x·] ?10[eE ]?([-+]?) ?(\d+)", r"e\1\2"),  # 1.09*10e-3, 1.09*103
    (r"(?<=\d) ?[*x·]? ?[eE] ?\^? ?[({]?([-+]?) ?(\d+)[)}]?", r"e\1\2"),  # 1.09*e^-3
    (r"(\d\.\d+)\^[({]?(-\d+)[)}]?", r"\1e\2"),  # 1.09^-3
]
#: The same for a count, which may be given with its total or as a percentage of a hundred.
_COUNT_SLIPS = [(r"(?<![\d.])(\d+) ?(?:%|/ ?\d{2,}(?![\d.]))", r"\1")]


def repairs(text: str, is_count: bool) -> list[str]:
    """The tidied text with one slip repaired, in each way that it can be."""
    found = dict.fromkeys(islice(_repairs(text, is_count), 2 * MAX_REPAIRS))
    return [repaired for repaired in found if repaired != text][:MAX_REPAIRS]


def _repairs(text: str, is_count: bool) -> Iterator[str]:
    for pattern, meaning in _SLIPS + _COUNT_SLIPS if is_count else _SLIPS:
        for slip in re.finditer(pattern, text):
            yield text[: slip.start()] + slip.expand(meaning) + text[slip.end() :]
        if re.search(pattern, text):
            yield re.sub(pattern, meaning, text)
