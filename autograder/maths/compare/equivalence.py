"""Decide whether two trees are equal wherever the first is defined.

Floats settle the points at which the two agree. A disagreement in floats may be only rounding, so
it counts once it is confirmed at a precision fitted to the sizes that the calculation meets.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal, NamedTuple

import numpy as np

from autograder.maths.evaluate.algebra import Eye, Value
from autograder.maths.evaluate.arithmetic import Array, Floats, largest
from autograder.maths.evaluate.evaluator import Evaluator, Points
from autograder.maths.evaluate.sampling import sample, shapes
from autograder.maths.problems import ShapeError, TooLarge, Unreadable
from autograder.maths.read.scope import Scope
from autograder.maths.tree import FLOAT_DIGITS, Node, significant_digits

TOLERANCE = 1e-10
FIRST_DIGITS = 60
MAX_SPAN = 450
#: An answer that overflows at this many of the first, modest points is refused at once.
MAX_OVERFLOWS = 12

#: Operations that can behave differently in a region that ordinary points do not reach.
_BRANCHING = {
    *("max", "min", "abs", "sign", "relu", "dagger", "relation", "floor", "ceil", "sqrt"),
    *("arcsin", "arccos", "arctan"),
}
Outcome = Literal["same", "different", "undefined", "skipped"]


class BadKey(Exception):
    """The expected answer itself cannot be evaluated."""


@dataclass(frozen=True)
class Disagreement:
    """Why two trees are not equal: their shapes, or a point at which they differ."""

    shape_advice: str = ""
    point: Points | None = None
    #: The answer has no value at the point.
    undefined: bool = False


@lru_cache(maxsize=2048)  # Many spellings give one tree.
def difference(key: Node, answer: Node, scope: Scope) -> Disagreement | None:
    try:
        return _EqualityTest(key, answer, scope).run()
    except ShapeError as error:
        return Disagreement(shape_advice=str(error))


def matched(evaluator: Evaluator, wanted: Value, given: Value) -> tuple[Array, Array]:
    """Both values as arrays of one shape."""
    if isinstance(wanted, Eye) and isinstance(given, Eye):
        return wanted.scale, given.scale
    with suppress(ShapeError):
        first, second = evaluator.sized(wanted, given), evaluator.sized(given, wanted)
        if first.shape[1:] == second.shape[1:]:
            return first, second
    shape = "a square matrix" if isinstance(wanted, Eye) else evaluator.describe(wanted)
    raise ShapeError(f"This is {evaluator.describe(given)}, but the answer is {shape}.")


def agree(wanted: Array, given: Array) -> Array:
    """For each point, whether floats find the two equal."""
    with np.errstate(all="ignore"):
        return (largest(wanted - given) <= TOLERANCE * largest(wanted)).ravel()


class _Batch(NamedTuple):
    """Points, and all that the key alone settles about them."""

    points: Points
    wanted: Value
    defined: Array
    constants: set[float]


def _batch(key: Node, scope: Scope, points: Points) -> _Batch:
    floats = Floats()
    try:
        wanted = Evaluator(scope, points, floats).run(key)
    except (ShapeError, Unreadable) as error:
        raise BadKey(str(error)) from None
    defined = np.broadcast_to(_is_finite(wanted), points.length)
    return _Batch(points, wanted, defined, floats.constants)


@lru_cache(maxsize=2048)
def _ordinary(key: Node, scope: Scope, names: tuple[str, ...], shape: tuple, small: bool) -> _Batch:
    return _batch(key, scope, sample(scope, names, dict(shape), None, small))


def _is_finite(value: Value) -> Array:
    return np.isfinite(value.scale if isinstance(value, Eye) else value).all(axis=(1, 2))


class _EqualityTest:
    def __init__(self, key: Node, answer: Node, scope: Scope) -> None:
        self.key, self.answer, self.scope = key, answer, scope
        self.names = scope.free_symbols(key, answer)
        parts = scope.parts([key, answer])
        self.definitions_used = [
            Node("name", value=x) for x in answer.leaves("name") if x in scope.defined
        ]
        numerals = [part.value for part in parts if part.op == "number"]
        self.rounded = any("." in x and significant_digits(x) >= FLOAT_DIGITS for x in numerals)
        self.long_numerals = any(significant_digits(x) > 4 for x in numerals)
        self.uses_arrays = any(map(scope.takes_index, self.names)) or any(
            part.op in ("identity", "ones", "diag") for part in parts
        )
        self.branches = any(map(_branches, parts))
        # A symbol that may count the terms of a sum must be kept small.
        self.small_integers = any(part.op == "reduce" and len(part.args) > 1 for part in parts)
        self.floats = Floats()
        self.spent = 0
        self.defined = self.agreed = 0
        self.overflow: TooLarge | None = None

    def run(self) -> Disagreement | None:
        for batch in self._batches():
            if self.key == self.answer and self.names and batch.defined.any():
                return None
            if found := self._examine(batch):
                return found
        if not self.defined and self.definitions_used and self.key != self.answer:
            difference(self.key, self.key, self.scope)  # Raises if the key is at fault.
            return Disagreement("This uses a quantity that has no value where the answer has one.")
        if not self.defined:
            raise BadKey("It is undefined at every point tried.")
        if 2 * self.agreed < self.defined:
            raise self.overflow or TooLarge("This is too large to judge: its values span too far.")
        return None

    def _batches(self) -> Iterator[_Batch]:
        # Where no array is used, a dimension is free to range like any other whole number.
        sizes = shapes(self.scope) if self.uses_arrays else [{}]
        for size in sizes:
            shape = tuple(size.items())
            yield _ordinary(self.key, self.scope, tuple(self.names), shape, self.small_integers)
        if self.names and (self.branches or self.defined < 4 or self._odd_constants()):
            constants = sorted(mark for mark in self.floats.constants if mark > 0)
            for size in sizes[:2]:
                points = sample(self.scope, self.names, size, constants, self.small_integers)
                yield _batch(self.key, self.scope, points)

    def _odd_constants(self) -> bool:
        return self.long_numerals or any(x and not 0.01 <= x <= 12 for x in self.floats.constants)

    def _examine(self, batch: _Batch) -> Disagreement | None:
        points, wanted, defined, constants = batch
        self.floats.constants |= constants
        evaluator = Evaluator(self.scope, points, self.floats)
        # Skip points where a definition in use has no value: H = X(X'X)^-1 X' needs a tall X.
        for name in self.definitions_used:
            defined = defined & _is_finite(evaluator.run(name))
        if not self.names:
            return self._settle(points, [0], [])
        if not defined.any():
            return None
        same = agree(*matched(evaluator, wanted, evaluator.run(self.answer))) & defined
        doubtful, trusted = np.flatnonzero(defined & ~same).tolist(), np.flatnonzero(same).tolist()
        if self._odd_constants():
            # Floats may have lost a tiny term altogether, so their agreement is not enough.
            checks = 24 if self.branches and not points.sizes else 2
            doubtful, trusted = doubtful + trusted[:checks], trusted[checks:]
        return self._settle(points, doubtful, trusted)

    def _settle(
        self, points: Points, doubtful: list[int], trusted: list[int]
    ) -> Disagreement | None:
        self.defined += len(trusted)
        self.agreed += len(trusted)
        for place in doubtful:
            point = points.pick(place)
            outcome = self._precisely(point)
            # A gap of one point, as (n^2 - p^2)/(n - p) has at n = p, is forgiven.
            if outcome == "undefined" and self.names and self._precisely(point, True) == "same":
                outcome = "same"
            if outcome in ("different", "undefined"):
                return Disagreement(point=point, undefined=outcome == "undefined")
            self.agreed += 1 if outcome == "same" else 0
        return None

    def _precisely(self, point: Points, nudged: bool = False) -> Outcome:
        from autograder.maths.evaluate.precise import Overflow

        try:
            numbers, wanted, given = self._evaluate(point, FIRST_DIGITS, nudged)
            lowest, highest = numbers.lowest, numbers.highest
            span = highest - lowest
            if wanted is not None and 2 * span + 30 > FIRST_DIGITS and span <= MAX_SPAN:
                digits = FIRST_DIGITS * 2 ** ((2 * span + 29) // FIRST_DIGITS).bit_length()
                numbers, wanted, given = self._evaluate(point, digits, nudged)
        except Overflow as overflow:
            self.overflow = overflow
            self.defined += 1
            if self.defined > MAX_OVERFLOWS and not self.agreed:
                raise
            return "skipped"
        if wanted is None:
            return "skipped"
        self.defined += 0 if nudged else 1
        if numbers.undefined(given).any():
            return "undefined" if span <= MAX_SPAN else "skipped"
        if (wanted == given).all():
            return "same"
        gap, ten = _gap(wanted, given), numbers.mp.mpf(10)
        if span > MAX_SPAN:
            # Only a gap far above the noise of the largest value, or a close match, tells.
            if gap > ten ** (highest - 40):
                return "different"
            return "same" if gap < largest(wanted).item() * 1e-40 else "skipped"
        if numbers.highest > highest + 30:
            return "skipped" if self.agreed else "different"  # It divides by rounding error.
        if self.rounded:
            allowed = 1e-12 * (ten**highest if self.names else largest(wanted).item())
            return "same" if gap <= allowed else "different"
        if gap > ten ** (lowest - 15):
            return "different"
        if gap < ten ** (highest - numbers.digits + 10):
            return "same"
        # Too small to be sure of: rounding shrinks with more digits, and a real gap stays.
        _, wanted, given = self._evaluate(point, 2 * numbers.digits, nudged)
        stays = wanted is not None and abs(_gap(wanted, given) - gap) < gap / 1000
        return "different" if stays else "same"

    def _evaluate(self, point: Points, digits: int, nudged: bool) -> tuple[Any, Any, Any]:
        """The arithmetic used and both values, or None for them where the key is undefined."""
        from autograder.maths.evaluate.precise import Precise

        numbers = Precise(digits, self.spent)
        if nudged:
            values = {
                name: value if name in point.sizes else value * (1 + 1e-9 * (turn + 2) ** 0.5)
                for turn, (name, value) in enumerate(point.values.items())
            }
            point = point._replace(values=values)
        evaluator = Evaluator(self.scope, point, numbers)
        try:
            wanted = evaluator.run(self.key)
            if numbers.undefined(wanted.scale if isinstance(wanted, Eye) else wanted).any():
                return numbers, None, None
            return numbers, *matched(evaluator, wanted, evaluator.run(self.answer))
        finally:
            self.spent = numbers.spent


def _gap(wanted: Array, given: Array) -> Any:
    return max((abs(x) for x in (wanted - given).flat if x == x), default=0)


def _branches(part: Node) -> bool:
    if part.op in ("pow", "entry_pow"):
        exponent = part.args[1]
        return any(x.op == "div" or "." in str(x.value) for x in exponent.walk())
    return part.op in _BRANCHING
