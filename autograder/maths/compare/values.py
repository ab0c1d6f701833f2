"""Judge one tree against the key: as a number to a precision, or as an expression."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from autograder.maths.compare.equivalence import BadKey, difference
from autograder.maths.compare.forms import Form
from autograder.maths.compare.numeric import Assessment, entries, judge_numbers, numeral
from autograder.maths.evaluate.algebra import is_matrix
from autograder.maths.evaluate.arithmetic import Array, Floats
from autograder.maths.evaluate.evaluator import Evaluator, Points
from autograder.maths.evaluate.sampling import shapes
from autograder.maths.problems import ShapeError, TooLarge, Unreadable
from autograder.maths.read.scope import Scope
from autograder.maths.tree import PRODUCTS, Node

#: How far apart two sides may be when one of them calculates with rounded numbers.
ROUNDED_WORKING = 0.015
_NO_CANCELLATION = {"number", "list", "neg", "percent", "div", "sqrt", *PRODUCTS}


@dataclass(frozen=True, eq=False)
class Key:
    tree: Node
    #: The name before the key's own equals sign, as in `y = 2x`.
    label: str
    scope: Scope
    form: Form
    numeric: bool
    sig: int | None


def sides_agree(first: Node, second: Node, scope: Scope) -> bool:
    """Whether two sides of a learner's equals sign are equal, allowing for rounded numbers."""
    return _agree(first, second, scope, np.inf)


def nearly_equal(first: Node, second: Node, scope: Scope) -> bool:
    """Whether two trees can be one answer said twice, as 1/3 and 0.33 can, but not 8/3 and 3."""
    return _agree(first, second, scope, 2 * ROUNDED_WORKING)


def _agree(first: Node, second: Node, scope: Scope, most: float) -> bool:
    try:
        if scope.free_symbols(first, second):
            return not difference(first, second, scope)
        left, right = (_constant(tree, scope).ravel() for tree in (first, second))
    except (ShapeError, BadKey):
        return False
    if left.shape != right.shape:
        return False
    with np.errstate(all="ignore"):
        slack = np.maximum(_rounding(first, left), _rounding(second, right))
        slack = np.fmin(slack, most * abs(right)) + 1e-9 * abs(right)
        return bool(np.all(abs(left - right) <= slack))


def _rounding(tree: Node, values: Array) -> Array:
    """For each entry, how far its rounding can have moved it."""
    written = entries(tree)
    if len(written) != len(values):
        return 0 * values
    return abs(values) * np.array([_relative_rounding(entry) for entry in written])


def _relative_rounding(tree: Node) -> float:
    digits = numeral(tree)
    if digits is None:
        return ROUNDED_WORKING if any("." in x for x in tree.leaves("number")) else 0.0
    mantissa = digits.lower().partition("e")[0]
    if "." in mantissa:  # Two or more digits may have been cut short rather than rounded.
        units = max(int(mantissa.replace(".", "")), 1)
        return (0.999 if units > 9 else 0.5) / units
    # The zeros that end a whole number may be rounding, once three digits are given.
    return 0.5 / max(int(mantissa.rstrip("0").ljust(min(len(mantissa), 3), "0") or 1), 1)


def judge_tree(key: Key, answer: Node, advise: bool) -> Assessment:
    wanted, scope = key.tree, key.scope
    if key.numeric and not scope.free_symbols(wanted):
        if scope.free_symbols(answer):
            return Assessment(False, "The answer is a number, with no symbols left in it.")
        return _judge_constant(wanted, answer, scope, key.sig)
    found = difference(wanted, answer, scope)
    if found and found.shape_advice and any(part.op == "diag" for part in answer.walk()):
        answer = _with_diagonal_matrices(answer)
        found = difference(wanted, answer, scope)
    if found is None:
        return Assessment(True, equal=True)
    if not advise:
        return Assessment(False)
    if found.point and not scope.free_symbols(wanted, answer):
        advice = _judge_constant(wanted, answer, scope, None).advice
        return Assessment(False, advice or "This is not exactly the answer.")
    from autograder.maths.compare.advice import explain

    return Assessment(False, explain(wanted, answer, scope, found), wrong_shape=not found.point)


def _with_diagonal_matrices(tree: Node) -> Node:
    op = "diagonal_part" if tree.op == "diag" else tree.op
    return replace(tree, op=op, args=tuple(map(_with_diagonal_matrices, tree.args)))


def _judge_constant(key: Node, answer: Node, scope: Scope, sig: int | None) -> Assessment:
    try:
        wanted = _constant(key, scope)
    except (ShapeError, Unreadable) as problem:
        raise BadKey(str(problem)) from None
    if np.isnan(wanted).any():
        raise BadKey("It has no value.")
    try:
        given = _constant(answer, scope)
    except ShapeError as problem:
        return Assessment(False, str(problem))
    if (is_matrix(wanted) or is_matrix(given)) and wanted.shape != given.shape:
        return Assessment(False, "This does not have the answer's shape.")
    return judge_numbers(wanted.ravel().tolist(), given.ravel().tolist(), entries(answer), sig)


@lru_cache(maxsize=2048)
def _constant(tree: Node, scope: Scope) -> Array:
    """The nearest floats. Arithmetic is done to many digits, so cancellation costs none."""
    written = [_written_value(entry) for entry in (tree.args if tree.op == "list" else [tree])]
    if written and all(map(math.isfinite, written)):
        return np.array(written).reshape(1, -1, 1)
    # Floats are enough for one number, and for products and quotients of ordinary size.
    is_exact = all(numeral(entry) and entry.depth < 3 for entry in entries(tree))
    if is_exact or all(part.op in _NO_CANCELLATION for part in tree.walk()):
        result = _evaluated(tree, scope, Floats())
        is_exact = is_exact or bool(np.all((abs(result) > 1e-13) & (abs(result) < 1e13)))
    if not is_exact:
        from autograder.maths.evaluate.precise import Precise

        result = _evaluated(tree, scope, Precise(240))
    if np.isinf(result).any() and "inf" not in tree.leaves("constant"):
        raise TooLarge("This is too large to judge: a numeric answer stops at 10^308.")
    return result


def _written_value(tree: Node) -> float:
    """The value of one written number, with its sign. NaN for any other tree."""
    if tree.op == "neg":
        return -_written_value(tree.args[0])
    return float(tree.value) if tree.op == "number" else math.nan


def _evaluated(tree: Node, scope: Scope, arithmetic: Floats) -> Array:
    evaluator = Evaluator(scope, Points({}, shapes(scope)[0]), arithmetic)
    with np.errstate(invalid="ignore"):  # NaN is a value here, and is judged
        return evaluator.sized(evaluator.run(tree)).astype(float)
