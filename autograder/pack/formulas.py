"""The Python expressions in an item: its inputs, its keys and the `<< formula >>` in its text."""

import ast
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from decimal import Decimal
from functools import cache
from random import Random
from types import CodeType
from typing import Any

from autograder.errors import UserError
from autograder.pack.code import import_solution, solution_file
from autograder.pack.model import Item

SHOWN_FIGURES = 6

_PLACEHOLDER = re.compile(r"<<(.+?)>>", re.DOTALL)
_NUMBER_WITH_COMMA = re.compile(r"-?\d+(,\d+)+(\.\d+)?")
_REMEDIES: dict[type[Exception], str] = {
    SyntaxError: " Write Python, with * for products and ** for powers, and no units.",
    NameError: " Check its spelling, or define it under `inputs` or `let`.",
}


class FormulaFault(Exception):
    """A field whose formula cannot be used. `by_chance` when other numbers might cure it."""

    def __init__(self, field: str, message: str, by_chance: bool = True) -> None:
        self.field, self.message, self.by_chance = field, message, by_chance


class MisreadFormula(Exception):
    """Valid Python that its author almost surely meant otherwise. The message is the remedy."""


@contextmanager
def evaluating(field: str) -> Iterator[None]:
    """Turn an error in a field's formula into a `FormulaFault`."""
    try:
        yield
    except UserError:
        raise
    except MisreadFormula as error:
        raise FormulaFault(
            field, f"A formula in `{field}` would be misread. {error}", False
        ) from None
    except Exception as error:
        cause = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        message = f"A formula in `{field}` fails ({cause}).{_REMEDIES.get(type(error), '')}"
        raise FormulaFault(
            field, message, isinstance(error, ArithmeticError | ValueError)
        ) from None


def sig(value: Any, figures: int) -> Any:
    """Round a number, or each in a list, to significant figures."""
    if isinstance(value, list | tuple):
        return [sig(entry, figures) for entry in value]
    return float(f"{value:.{figures}g}")


def show(value: Any, figures: int = SHOWN_FIGURES) -> str:
    if isinstance(value, list | tuple):
        return ", ".join(show(entry, figures) for entry in value)
    if isinstance(value, float):
        short = f"{value + 0.0:.{figures}g}"  # adding zero turns -0.0 into 0.0
        return f"{Decimal(short):f}" if 1e-8 <= abs(value) < 1e15 else short
    return str(value)


def as_shown(value: Any) -> Any:
    """An input as the learner sees it, which is what the keys must be computed from."""
    if isinstance(value, list | tuple):
        return [as_shown(entry) for entry in value]
    return sig(value, SHOWN_FIGURES) if isinstance(value, float) else value


def _mean(values: Iterable[float]) -> float:
    values = list(values)
    return math.fsum(values) / len(values)


_FUNCTIONS: dict[str, Any] = {
    **{name: value for name, value in vars(math).items() if not name.startswith("_")},
    "sig": sig,
    "mean": _mean,
    "sign": lambda value: (value > 0) - (value < 0),
}


@cache
def _compiled(formula: str) -> CodeType:
    if _NUMBER_WITH_COMMA.fullmatch(formula.strip()):
        raise MisreadFormula("Write a number without commas, as 1200.5, and a list in brackets.")
    tree = ast.parse(f"({formula.strip()}\n)", "<formula>", "eval")
    # With whole numbers, `^` would give a wrong key and no error.
    if "^" in formula and any(isinstance(node, ast.BitXor) for node in ast.walk(tree)):
        raise MisreadFormula("In Python, ^ is not a power. Write ** instead.")
    return compile(tree, "<formula>", "eval")


class Formulas:
    """Evaluates an item's formulas over the values set so far. A pack is trusted, as code is."""

    def __init__(self, item: Item, random: Random) -> None:
        self.item = item
        self.random = random
        self.names: dict[str, Any] = {**_FUNCTIONS, "pick": self._pick}

    def _pick(self, options: Sequence[Any], count: int | None = None) -> Any:
        # Only random() is promised to give the same numbers in every version of Python.
        left = list(options)
        picked = [left.pop(int(self.random.random() * len(left))) for _ in range(count or 1)]
        return picked[0] if count is None else picked

    def value(self, formula: Any) -> Any:
        if isinstance(formula, list):
            return [self.value(entry) for entry in formula]
        if "np." in formula:
            import numpy

            self.names.setdefault("np", numpy)
        if "solution." in formula:
            self.names.setdefault("solution", import_solution(solution_file(self.item)))
        result = eval(_compiled(formula), self.names)
        return result.tolist() if hasattr(result, "tolist") else result

    def fill(self, text: str) -> str:
        return _PLACEHOLDER.sub(lambda found: show(self.value(found[1])), text)
