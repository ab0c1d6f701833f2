"""An item's symbols: their domains, and every way in which each may be spelt."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import permutations, product
from typing import NamedTuple

from autograder.errors import UserError
from autograder.maths.problems import Unreadable
from autograder.maths.read.tidy import tidy
from autograder.maths.read.vocabulary import ACCENTS, NICKNAMES

MAX_SYMBOLS = 60
MAX_SIZE = 12
_RANKS = {"real": 0, "positive": 0, "probability": 0, "integer": 0}
_RANKS |= {"vector": 1, "positive vector": 1, "matrix": 2}


class Domain(NamedTuple):
    kind: str
    #: Each a dimension's name, or a size in digits.
    dimensions: tuple[str, ...] = ()


class Symbols:
    def __init__(self, domains: Mapping[str, str], defined: Iterable[str] = ()) -> None:
        self.domains = {name: _domain(name, text) for name, text in domains.items()}
        self.defined = tuple(defined)
        self.declared = (*self.domains, *self.defined)
        if len(self.declared) > MAX_SYMBOLS:
            raise UserError(f"There are more than {MAX_SYMBOLS} symbols.")
        sizes = {size for domain in self.domains.values() for size in domain.dimensions}
        self.fixed_sizes = {int(size) for size in sizes if size.isdecimal()}
        self.dimensions = sorted(size for size in sizes if not size.isdecimal())
        for name in self.dimensions:
            # A dimension can be used in an answer, as the whole number that it is.
            if self.domains.setdefault(name, Domain("integer")).dimensions or name in self.defined:
                raise UserError(f"{name} is a dimension, so it can only be a number.")
        self.has_arrays = bool(sizes)
        names = (*self.domains, *self.defined)
        self.spellings = {other: name for name in names for other in _spellings(name)}
        self.spellings |= {plain_name(name): name for name in names}

    def takes_index(self, name: str) -> bool:
        return name in self.defined or bool(self.domains[name].dimensions)


def _domain(name: str, text: str) -> Domain:
    kind, *dimensions = str(text).split() or [""]
    if kind == "positive" and dimensions[:1] == ["vector"]:
        kind = f"positive {dimensions.pop(0)}"
    fits = all(
        1 <= int(size) <= MAX_SIZE if re.fullmatch("[0-9]{1,9}", size) else size.isidentifier()
        for size in dimensions
    )
    if _RANKS.get(kind) != len(dimensions) or not fits:
        raise UserError(
            f"The symbol {name!r} has the domain {text!r}. Use real, positive, probability, "
            "integer, `vector n`, `positive vector n` or `matrix n p`; "
            f"a size in digits is at most {MAX_SIZE}."
        )
    return Domain(kind, tuple(dimensions))


@lru_cache(maxsize=1024)
def plain_name(name: str) -> str:
    """Spell a name in ASCII: `λ₁` and `\\lambda_{1}` are both `lambda_1`."""
    try:
        plain = tidy(name[:100]).text.strip()
    except Unreadable:
        plain = ""
    if not re.fullmatch(r"[A-Za-z][A-Za-z0-9]{0,30}(_[A-Za-z0-9]{1,20}){0,3}", plain):
        raise UserError(f"{name!r} cannot name a symbol. Use a name such as x, lambda_1 or w_hat.")
    return plain


def name_parts(name: str) -> tuple[str, list[str]]:
    """The base of a name, and its accents and subscripts: `yhat_i` is y with hat and i."""
    base, *marks = plain_name(name).split("_")
    if match := re.fullmatch(rf"([A-Za-z]+?)({'|'.join(ACCENTS)}|\d+)", base):
        return match[1], [match[2], *marks]
    return base, marks


def _spellings(name: str) -> Iterator[str]:
    base, marks = name_parts(name)
    for full, nicknames in NICKNAMES.items():
        if base == full or base in nicknames:
            bases = [full, *nicknames]
            break
    else:
        bases = [base]
    for first, order in product(bases, permutations(marks)):
        for joints in product(("_", ""), repeat=len(order)):
            yield first + "".join(joint + mark for joint, mark in zip(joints, order, strict=True))
