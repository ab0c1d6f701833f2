"""Say the most useful thing that is true of a wrong expression, without giving the key."""

from collections.abc import Iterator
from fractions import Fraction
from functools import reduce
from itertools import islice

import numpy as np

from autograder.maths.compare.equivalence import Disagreement, agree, difference, matched
from autograder.maths.display import shown_name
from autograder.maths.evaluate.arithmetic import Array, Floats, largest
from autograder.maths.evaluate.evaluator import Evaluator, Points
from autograder.maths.evaluate.sampling import sample, shapes, small_points
from autograder.maths.problems import ShapeError, Unreadable
from autograder.maths.read.scope import Scope
from autograder.maths.tree import PRODUCTS, Node, node, number

#: A counterexample with more numbers than this is no longer one to check by hand.
MAX_SHOWN_ENTRIES = 24


@np.errstate(all="ignore")
def explain(key: Node, answer: Node, scope: Scope, found: Disagreement) -> str:
    if found.point is None:
        bars = any(x.op == "abs" and not scope.is_scalar(x) for x in answer.walk())
        note = " |v| acts on each entry; a norm is ||v||, a determinant det(A)." if bars else ""
        return found.shape_advice + note
    try:
        advice = _about_values(key, answer, scope, found.point, found.undefined)
    except (Unreadable, ShapeError):
        advice = ""
    return f"{advice} {_about_brackets(answer)}".strip()


def _about_brackets(answer: Node) -> str:
    for part in answer.walk():
        if part.op == "mul" and part.args[0].op == "div" and not part.args[0].closed:
            return "Note that a/bc is read as (a/b)·c, so bracket a whole denominator."
        if part.op == "pow" and part.args[0].op == "trace" and part.args[1].op == "neg":
            return "Note that tr(A)^-1 is read as 1/tr(A); the trace of an inverse is tr(A^-1)."
    return ""


def _about_values(key: Node, answer: Node, scope: Scope, point: Points, undefined: bool) -> str:
    if undefined:
        if point.sizes and any(part.op in ("inverse", "pow") for part in answer.walk()):
            sizes = ", ".join(f"{name} = {size}" for name, size in point.sizes.items())
            return f"This has no value at a point with {sizes}. Is each inverted matrix invertible?"
        where = f" at {_settings(point)}" if point.values else ""
        return f"This has no value{where}, but the answer has one."
    if not scope.free_symbols(key):
        return "The answer is a constant, and this is not equal to it."
    factor = constant_ratio(key, answer, scope, point.sizes)
    if factor == -1:
        return "This has the wrong sign."
    if factor and factor != 1:
        size = max(abs(factor), 1 / abs(factor))
        sign = ", and has the wrong sign" if factor < 0 else ""
        return f"This is off by a constant factor of {size}{sign}."
    used = scope.free_symbols(answer)
    for name in [] if scope.definitions else scope.free_symbols(key):
        if name not in used and _depends_on(key, name, scope, point.sizes):
            return f"The answer depends on {shown_name(name)}, and this does not."
    kind = _kind_of_error(key, answer, scope, point.sizes)
    return f"{kind} {_counterexample(key, answer, scope, point)}".strip()


def _values(key: Node, answer: Node, scope: Scope, points: Points) -> tuple[Array, Array]:
    evaluator = Evaluator(scope, points, Floats())
    pair = matched(evaluator, evaluator.run(key), evaluator.run(answer))
    wanted, given = (np.broadcast_to(x, (points.length, *x.shape[1:])) for x in pair)
    return wanted, given


def _sampled(key: Node, answer: Node, scope: Scope, sizes: dict[str, int]) -> tuple[Array, Array]:
    """Both values, at the ordinary points where the key has one."""
    points = sample(scope, scope.free_symbols(key, answer), sizes, small_integers=True)
    wanted, given = _values(key, answer, scope, points)
    defined = np.isfinite(wanted).all(axis=(1, 2))
    return wanted[defined], given[defined]


@np.errstate(all="ignore")
def constant_ratio(key: Node, answer: Node, scope: Scope, sizes: dict[str, int]) -> Fraction | None:
    """The simple fraction that the key must be multiplied by to give the answer, if one does."""
    wanted, given = _sampled(key, answer, scope, sizes)
    ratios = (given / wanted)[wanted != 0]
    middle = float(np.sort(ratios)[len(ratios) // 2]) if ratios.size else 0.0
    if not 1e-4 < abs(middle) < 1e4 or not (abs(ratios / middle - 1) < 1e-6).mean() > 0.8:
        return None
    ratio = Fraction(middle).limit_denominator(1000)
    top = node("mul", number(abs(ratio.numerator)), key if ratio > 0 else node("neg", key))
    scaled = node("div", top, number(ratio.denominator))
    return ratio if ratio and not difference(scaled, answer, scope) else None


def _kind_of_error(key: Node, answer: Node, scope: Scope, sizes: dict[str, int]) -> str:
    wanted, given = _sampled(key, answer, scope, sizes)
    same = agree(wanted, given)
    if same.all() or len(same) < 4:
        return ""
    if wanted.shape[1:] != (1, 1):
        if wanted.shape[1] == wanted.shape[2] and agree(wanted, given.swapaxes(1, 2)).all():
            return "This is the transpose of the answer."
    elif same.mean() > 0.15:
        return "This is right for some values, but not for all."
    else:
        if agree(wanted, 1 / given).all():
            return "This is upside down."
        if agree(wanted, given - (given - wanted)[0]).all():
            return "This is off by an added constant."
    for other in islice(_reordered(answer), 8 if scope.has_arrays else 0):
        try:
            if agree(*_sampled(key, other, scope, sizes)).all():
                return "The factors are right, but matrices do not commute: check their order."
        except ShapeError:
            continue
    return ""


def _reordered(tree: Node) -> Iterator[Node]:
    """The tree with its product reversed, or with two neighbouring factors swapped."""
    if tree.op in ("trace", "inverse", "neg", "pow", "transpose"):
        yield from (node(tree.op, x, *tree.args[1:]) for x in _reordered(tree.args[0]))
    factors = _factors(tree)
    swaps = [
        [*factors[:i], factors[i + 1], factors[i], *factors[i + 2 :]]
        for i in range(len(factors) - 1)
    ]
    for order in [factors[::-1], *swaps] if swaps else []:
        yield reduce(lambda left, right: node("mul", left, right), order)


def _factors(tree: Node) -> list[Node]:
    return [x for arg in tree.args for x in _factors(arg)] if tree.op in PRODUCTS else [tree]


def _depends_on(key: Node, name: str, scope: Scope, sizes: dict[str, int]) -> bool:
    if name in sizes:
        return False
    points = sample(scope, scope.free_symbols(key), sizes, small_integers=True)
    moved = points._replace(values=points.values | {name: points.values[name][::-1]})
    before, after = (_values(key, key, scope, batch)[0] for batch in (points, moved))
    return bool((np.isfinite(before + after) & ~np.isclose(before, after)).any())


def _counterexample(key: Node, answer: Node, scope: Scope, confirmed: Points) -> str:
    smallest = min(shapes(scope), key=lambda sizes: sum(sizes.values())) if confirmed.sizes else {}
    candidates = [small_points(scope, confirmed.values, x) for x in (smallest, confirmed.sizes)]
    for points in (*candidates, confirmed):
        if sum(value[0].size for value in points.values.values()) > MAX_SHOWN_ENTRIES:
            return "The shape is right, but not the value. Check the order and each transpose."
        wanted, given = _values(key, answer, scope, points)
        modest = (largest(wanted) + largest(given) < 1e9) & (largest(wanted - given) > 1e-9)
        for place in np.flatnonzero(modest.ravel() & ~agree(wanted, given))[:1]:
            worst = np.unravel_index(np.abs(wanted - given)[place].argmax(), wanted.shape[1:])
            indices = [
                str(i + 1) for i, size in zip(worst, wanted.shape[1:], strict=True) if size > 1
            ]
            subject = f"entry {','.join(indices)} of this" if indices else "this"
            for digits in (4, 7, 10):
                right, yours = (_numeral(x[place][worst], digits) for x in (wanted, given))
                if right != yours:
                    where = _settings(points.pick(place))
                    return f"At {where}, {subject} is {yours}, but should be {right}."
    if len(confirmed.values) and not confirmed.sizes:
        return (
            f"This is not equal to the answer at {_settings(confirmed)}. Keep every constant exact."
        )
    return "This is not quite equal to the answer. Keep every constant exact."


def _numeral(value: float, digits: int = 4) -> str:
    return f"{value + 0.0:.{digits}g}".replace("-", "−").replace("e−", "e-")


def _printed(value: Array) -> str:
    """One point's value: a number, a vector in round brackets, or a matrix by rows."""
    rows = [", ".join(map(_numeral, row)) for row in value]
    if value.shape[1] > 1:
        return "[" + ", ".join(f"[{row}]" for row in rows) + "]"
    return rows[0] if len(rows) == 1 else f"({', '.join(rows)})"


def _settings(point: Points) -> str:
    return ", ".join(f"{shown_name(name)} = {_printed(v[0])}" for name, v in point.values.items())
