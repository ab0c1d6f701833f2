"""One comparison that stands outside any item, as `drillbook compare` takes it."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

import msgspec

from autograder.errors import UserError
from autograder.maths.compare.answer import compare
from autograder.maths.compare.equations import widened
from autograder.maths.problems import Unreadable
from autograder.maths.read.keys import read_key
from autograder.maths.read.scope import Scope

_ARRAY_OPERATIONS = {"transpose", "matmul", "inverse", "pinv", "trace", "det", "norm", "diag"}
_ARRAY_OPERATIONS |= {"sum", "mean", "entry"}


class Case(msgspec.Struct, frozen=True):
    expected: str | int | float | list[float]
    given: Any
    symbols: dict[str, str] = {}
    sig: int | None = None
    where: dict[str, str] = {}
    use: list[str] = []
    without: list[str] = []
    simplified: bool = False

    def judge(self) -> dict[str, Any]:
        key = self.expected if isinstance(self.expected, str) else ""
        scope, assumed = _scope(key, tuple(self.symbols.items()), tuple(self.where.items()))
        form: dict[str, Any] = {"use": self.use, "without": self.without}
        result = compare(
            self.expected, self.given, scope, sig=self.sig, simplified=self.simplified, **form
        )
        verdict = "unreadable" if result.verdict == "unsure" else result.verdict
        fields = {"verdict": verdict, "read_as": result.read_as, "advice": result.advice}
        return {name: v for name, v in (fields | {"assumed_real": assumed}).items() if v}


def read_case(line: str, defaults: Mapping[str, Any]) -> Case:
    try:
        fields = msgspec.json.decode(line, type=dict)
        stated = {name: v for name, v in fields.items() if v is not None or name == "given"}
        return msgspec.convert({**defaults, **stated}, Case)
    except UnicodeError:
        raise UserError("This is not UTF-8 text.") from None
    except (msgspec.MsgspecError, RecursionError) as problem:
        raise UserError(f"{problem}.") from None


@lru_cache(maxsize=256)
def _scope(
    key: str, symbols: tuple[tuple[str, str], ...], where: tuple[tuple[str, str], ...]
) -> tuple[Scope, list[str]]:
    """The scope, widened until the key reads, and the names that were added to it as real."""
    declared = dict(symbols) | dict(where)
    # In an answer, a lone x that is no symbol is a times sign. In a key, it is a symbol.
    assumed = ["x"] if re.search(r" x (?!\s*10\s*\^)", key) and "x" not in declared else []
    stated = Scope(dict(symbols), dict(where))
    scope = stated.with_symbols(assumed)
    try:
        scope = widened(scope, key)
        tree = read_key(key, scope)[0]
    except Unreadable:
        return scope, assumed  # `compare` reports the cause.
    assumed = [name for name in scope.stated if name not in stated.stated]
    # Matrices taken for numbers would commute, and a wrong answer would pass.
    for part in tree.walk():
        transposed = part.op == "pow" and part.args[1].leaves("name") == ["T"]
        if not (part.op in _ARRAY_OPERATIONS or (transposed and "T" in assumed)):
            continue
        if shapeless := [name for name in part.args[0].leaves("name") if name in assumed]:
            raise UserError(
                f"The expected answer uses vectors or matrices, so say what {shapeless[0]} is, "
                "as in --symbol 'X=matrix n p' --symbol 'y=vector n'."
            )
    return scope, assumed
