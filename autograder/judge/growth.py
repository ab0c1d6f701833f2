"""Whether the work of a learner's function grows faster than the exercise allows."""

import ast
import math
from collections.abc import Callable
from typing import Any

from autograder.judge.failure import CannotCheck, CheckFailed
from autograder.judge.rules import own_statements
from autograder.judge.trial import Trial
from autograder.pack.statements import DEFINITIONS

#: Each order, with a small and a large size.
_ORDERS: dict[str, tuple[Callable[[int], float], int, int]] = {
    "1": (lambda n: 1, 32, 4096),
    "log n": (math.log2, 32, 4096),
    "n": (lambda n: n, 64, 2048),
    "n log n": (lambda n: n * math.log2(n), 64, 2048),
    "n^2": (lambda n: n**2, 16, 192),
    "n^3": (lambda n: n**3, 8, 64),
}
#: Room for lower-order terms and for luck in the inputs.
_MARGIN, _SPARE_STEPS = 2.5, 20
_NO_LIMIT = 10**6


def assert_growth(trial: Trial, name: str, steps: Callable[[int, tuple[str, int]], Any]) -> None:
    """Count the steps at two sizes. `steps` takes a size, the code to count in, and a limit."""
    rules = trial.reference.part.rules
    if not (rules.growth and name):
        raise CannotCheck("`grows` needs a function, and `growth` under the exercise's `rules`.")
    order, small, large = _ORDERS[rules.growth]
    code = [
        statement
        for statement in own_statements(trial.cells, [name], trial.substitutes)
        if isinstance(statement, DEFINITIONS)
        or isinstance(getattr(statement, "value", 0), ast.Lambda)
    ]
    source = "\n".join(map(ast.unparse, code))
    few = steps(small, (source, _NO_LIMIT))
    allowed = int(_MARGIN * (few + _SPARE_STEPS) * order(large) / order(small))
    if few > _NO_LIMIT or steps(large, (source, allowed)) > allowed:
        summary = f"The work of `{name}` grows faster than {rules.order}, which the rules forbid."
        counts = f"It took {few:,} steps for n = {small}, and over {allowed:,} for n = {large}."
        failure = CheckFailed(summary, f"{summary} {counts}")
        failure.resembles = lambda other: True
        raise failure
