"""Judge an answer against a key."""

import numbers
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Literal

import numpy as np

from autograder.errors import UserError
from autograder.maths.compare.advice import explain
from autograder.maths.compare.equivalence import BadKey, difference
from autograder.maths.compare.fingerprint import fingerprint
from autograder.maths.compare.forms import Form
from autograder.maths.compare.numeric import Assessment, entries, judge_numbers, numeral
from autograder.maths.compare.relations import judge_relation
from autograder.maths.display import unicode_of
from autograder.maths.evaluate.algebra import is_matrix, is_scalar
from autograder.maths.evaluate.arithmetic import Array, Floats
from autograder.maths.evaluate.evaluator import Evaluator, Points
from autograder.maths.evaluate.sampling import shapes
from autograder.maths.problems import ShapeError, TooLarge, Unreadable
from autograder.maths.read.reader import MAX_LENGTH, Statement, read
from autograder.maths.read.scope import Scope
from autograder.maths.tree import PRODUCTS, Node

_NAMING = {"name", "trace", "det", "norm", "transpose", "entry", "sum", "reduce", "mean"}


@dataclass(frozen=True)
class Comparison:
    verdict: Literal["right", "wrong", "unreadable"]
    #: Never states the key.
    advice: str = ""
    #: The answer as it was understood, in Unicode.
    read_as: str = ""
    #: Equal for answers of equal value.
    fingerprint: str = ""
    #: The value is right, or right but too coarse, even if its form is refused.
    equal: bool = False


def compare(
    expected: str | float | Sequence[float],
    given: object,
    scope: Scope,
    *,
    sig: int | None = None,
    exact: bool = False,
    use: Sequence[str] = (),
    without: Sequence[str] = (),
    simplified: bool = False,
    advise: bool = True,
) -> Comparison:
    """Judge `given`, which is text or plain data. A key that cannot be used is a UserError.

    `advise=False` leaves out the fingerprint and the advice on a wrong expression, to save time.
    """
    if sig is not None and not 1 <= sig <= 15:
        raise UserError(f"sig is a count of significant figures from 1 to 15, not {sig}.")
    form = Form(tuple(use), tuple(without), simplified)
    form.validate(scope)
    # A key that came as a number has a float's rounding, even when no precision is stated.
    numeric = exact or sig is not None or not isinstance(expected, str)
    try:
        key = _key(_as_text(expected), scope, form, numeric, None if exact else sig)
    except Unreadable as problem:
        raise _bad_key(expected, problem) from None
    try:
        return _compare(key, _as_text(given), advise)
    except Unreadable as problem:
        return Comparison("unreadable", str(problem))
    except BadKey as problem:
        raise _bad_key(expected, problem) from None


def _bad_key(expected: object, cause: object) -> UserError:
    return UserError(f"The expected answer {str(expected)[:80]!r} cannot be used. {cause}")


@dataclass(frozen=True, eq=False)
class _Key:
    statement: Statement
    scope: Scope
    form: Form
    numeric: bool
    sig: int | None


@lru_cache(maxsize=2048)
def _key(text: str, scope: Scope, form: Form, numeric: bool, sig: int | None) -> _Key:
    if re.search(r"\A\s*\(|,\D", text):  # A key such as (2,0,-1) is a list, and has no 2.0 in it.
        text = re.sub(r"(?<=\d),(?=\d)", ", ", text)
    try:
        return _Key(read(text, scope), scope, form, numeric, sig)
    except Unreadable as problem:
        raise _bad_key(text, problem.explain(text)) from None


#: An answer is read once, though it is compared with the key and with each known mistake.
_read = lru_cache(maxsize=256)(read)


@lru_cache(maxsize=4096)  # Much of a class types the same thing.
def _compare(key: _Key, text: str, advise: bool) -> Comparison:
    wanted, scope, shown = key.statement.tree, key.scope, ""
    try:
        answer = _read(text, scope, len(wanted.args) if wanted.op == "list" else None)
        shown = unicode_of(answer.tree, scope)
        if wanted.op == "relation":
            sides, result = [answer.tree], judge_relation(wanted, answer.tree, scope)
        else:
            sides = _claims(wanted, answer, scope)
            result = _overall([_judge(key, side, advise) for side in sides])
            if _labels_differ(key.statement, answer):
                result = Assessment(False, "The left side is not the quantity that was asked for.")
    except Unreadable as problem:
        return Comparison("unreadable", problem.explain(text), shown)
    if result.right and (objection := key.form.objection(wanted, sides[-1], scope)):
        result = Assessment(False, f"That is equal to the answer, but {objection}.", equal=True)
    verdict: Literal["right", "wrong"] = "right" if result.right else "wrong"
    valued = wanted if result.equal and not key.numeric else sides[-1]
    mark = fingerprint(valued, scope) if advise else ""
    return Comparison(verdict, result.advice, shown, mark, result.equal)


def evaluate(text: str, scope: Scope, at: Mapping[str, Any]) -> float | Array:
    """The value of `text` at one point: a float, a 1-D array for a vector, or a matrix."""
    values: dict[str, Array] = {}
    sizes: dict[str, int] = {}
    for name, value in at.items():
        array = np.asarray(value, dtype=float)
        dimensions = scope.domains[name].dimensions if name in scope.domains else ()
        sizes |= {
            d: size for d, size in zip(dimensions, array.shape, strict=False) if d.isidentifier()
        }
        values[name] = array.reshape(1, *(*array.shape, 1, 1)[:2])
    values = {name: np.full((1, 1, 1), float(size)) for name, size in sizes.items()} | values
    evaluator = Evaluator(scope, Points(values, sizes), Floats())
    try:
        result = evaluator.sized(evaluator.run(read(text, scope).sides[-1]))
    except (Unreadable, ShapeError) as problem:
        raise UserError(f"Cannot evaluate {text[:80]!r}. {problem}") from None
    except KeyError as missing:
        raise UserError(f"Cannot evaluate {text[:80]!r}: {missing} has no value.") from None
    if is_scalar(result):
        return float(result.item())
    return result[0, :, 0] if result.shape[2] == 1 else result[0]


def _as_text(given: object, depth: int = 0) -> str:
    if isinstance(given, str):
        return given[: MAX_LENGTH + 1]  # Enough to be refused, and little to keep in a cache.
    if isinstance(given, np.ndarray | np.generic) and given.size <= MAX_LENGTH:
        given = given.tolist()
    if isinstance(given, list | tuple | np.ndarray):
        if depth > 2 or len(given) > MAX_LENGTH // 3 or isinstance(given, np.ndarray):
            raise TooLarge("This list is too large to judge.")
        text = "[" + ", ".join(_as_text(entry, depth + 1) for entry in given) + "]"
        if len(text) > MAX_LENGTH:
            raise TooLarge("This list is too large to judge.")
        return text
    if isinstance(given, bool) or given is None or given != given:
        raise Unreadable(f"{given} is not a number or a formula.")
    if isinstance(given, int) and given.bit_length() > 3000:
        raise TooLarge("This number is too large to judge.")
    if isinstance(given, numbers.Number) or type(given).__module__.startswith("sympy"):
        return str(given)
    raise Unreadable(f"A {type(given).__name__} is not a number or a formula.")


def _claims(key: Node, answer: Statement, scope: Scope) -> list[Node]:
    """The sides that must equal the key: all but a first one that only names the quantity."""
    first, *rest = answer.sides
    if not rest:
        return [first]
    foreign = set(first.leaves("name")) - set(key.leaves("name"))
    # y', σ², tr(S) and X'X can name a quantity. 2x and x + 1 make a claim about one.
    base = first.args[0] if first.op == "pow" else first
    of_arrays = first.op in PRODUCTS and not any(map(scope.is_scalar, first.args))
    is_name = (first.args[0] if first.op == "transpose" else first).op == "name"
    if is_name or (foreign and (base.op in _NAMING or of_arrays)):
        return rest
    return [first, *rest]


def _labels_differ(key: Statement, answer: Statement) -> bool:
    left = answer.label or (len(answer.sides) > 1 and answer.sides[0].op == "name")
    return bool(key.label and left and left != key.label)


def _overall(results: list[Assessment]) -> Assessment:
    """Combine the sides of `8/3 = 2.67`: all must equal the key, and one be precise enough."""
    if all(result.equal for result in results):
        return max(results, key=lambda result: result.right)
    if results[-1].equal:
        advice = "The last side is right, but it is not equal to what comes before it."
        return Assessment(False, advice)
    return results[-1]


def _judge(key: _Key, answer: Node, advise: bool) -> Assessment:
    wanted, scope = key.statement.tree, key.scope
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
    return Assessment(False, explain(wanted, answer, scope, found))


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
    arithmetic = Floats()
    if not all(numeral(entry) and entry.depth < 3 for entry in entries(tree)):
        from autograder.maths.evaluate.precise import Precise

        arithmetic = Precise(240)
    evaluator = Evaluator(scope, Points({}, shapes(scope)[0]), arithmetic)
    with np.errstate(invalid="ignore"):  # NaN is a value here, and is judged
        result = evaluator.sized(evaluator.run(tree)).astype(float)
    if np.isinf(result).any() and "inf" not in tree.leaves("constant"):
        raise TooLarge("This is too large to judge: a numeric answer stops at 10^308.")
    return result
