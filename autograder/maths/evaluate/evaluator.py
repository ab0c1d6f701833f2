"""Evaluate a tree at a batch of points. Nothing that was typed is ever run as Python."""

from functools import reduce
from typing import NamedTuple

import numpy as np

from autograder.maths.evaluate.algebra import Algebra, Eye, Value, is_scalar
from autograder.maths.evaluate.arithmetic import Array, Floats
from autograder.maths.problems import ShapeError, TooLarge, Unreadable
from autograder.maths.read.scope import Scope
from autograder.maths.read.vocabulary import ENTRYWISE
from autograder.maths.tree import Node, free_indices

MAX_TERMS = 1000


class Points(NamedTuple):
    """Values for the symbols, each of shape (points, rows, columns), and the dimensions' sizes."""

    values: dict[str, Array]
    sizes: dict[str, int]
    length: int = 1

    def pick(self, place: int) -> "Points":
        return Points({name: v[place : place + 1] for name, v in self.values.items()}, self.sizes)


class Evaluator(Algebra):
    def __init__(self, scope: Scope, points: Points, numbers: Floats) -> None:
        super().__init__(numbers, points.sizes)
        self.scope, self.points = scope, points
        self.known: dict[str, Value] = {}
        #: For each running index, its value and the value that picks a first entry.
        self.indices: dict[str, tuple[int, int]] = {}

    def run(self, tree: Node) -> Value:
        with np.errstate(all="ignore"):
            return self.value(tree)

    def value(self, tree: Node) -> Value:
        if special := _SPECIAL.get(tree.op):
            result = special(self, tree)
        else:
            operands = [self.value(arg) for arg in tree.args]
            if tree.op in ENTRYWISE and tree.op != "log":
                result = self.entrywise(tree.op, *operands)
            else:
                result = getattr(self, f"op_{tree.op}")(*operands)
        self.numbers.note(result.scale if isinstance(result, Eye) else result)
        return result

    def node_number(self, tree: Node) -> Value:
        return self.numbers.number(tree.value)

    def node_constant(self, tree: Node) -> Value:
        if tree.value == "F":
            raise Unreadable("'fro' is read only as the order of a norm.")
        return self.numbers.number(tree.value)

    def node_name(self, tree: Node) -> Value:
        name = tree.value
        if name not in self.known:
            definition = self.scope.definitions.get(name)
            if name in self.points.values or definition is None:
                self.known[name] = self.numbers.convert(self.points.values[name])
            else:
                self.known[name] = self.value(definition)
        return self.known[name]

    def node_index(self, tree: Node) -> Value:
        return self.numbers.number(str(self._running(tree)[0]))

    def _running(self, index: Node) -> tuple[int, int]:
        if index.value not in self.indices:
            raise ShapeError(f"Nothing sums over the index {index.value}.")
        return self.indices[index.value]

    def node_transpose_or_power(self, tree: Node) -> Value:
        """Evaluate `x^T` where T is a symbol: a power of a scalar, a transpose of an array."""
        base = self.value(tree.args[0])
        if is_scalar(base):
            return self.op_pow(base, self.value(Node("name", value="T")))
        return self.op_transpose(base)

    def node_norm(self, tree: Node) -> Value:
        return self.norm(self.value(tree.args[0]), tree.value)

    def node_relation(self, tree: Node) -> Value:
        sides = [self.value(side) for side in tree.args]
        return reduce(self.op_hadamard, map(self.holds, tree.value, sides, sides[1:]))

    def _indexable(self, entry: Node) -> Array:
        base = self.sized(self.value(entry.args[0]))
        if len(entry.args) == 2 and base.shape[1] == 1:
            base = base.swapaxes(1, 2)
        if len(entry.args) == 2 and base.shape[2] > 1:
            raise Unreadable("An entry of a matrix needs two indices, as in A_ij.")
        return base

    def node_entry(self, tree: Node) -> Value:
        base = self._indexable(tree)
        places = [0, 0]
        for axis, script in enumerate(tree.args[1:]):
            place, origin = (
                self._running(script) if script.op == "index" else (int(script.value), 1)
            )
            places[axis] = place - origin
            if not 0 <= places[axis] < base.shape[axis + 1]:
                raise self.shape_error("an index runs past the end of {}", base)
        return base[:, places[0], places[1], None, None]

    def _extent(self, index: str, body: Node) -> int:
        """How far an index without bounds runs: the length of what it indexes."""
        lengths = {
            self._indexable(part).shape[axis]
            for part in body.walk()
            if part.op == "entry" and set(free_indices(part.args[0])) <= set(self.indices)
            for axis, script in enumerate(part.args[1:], 1)
            if script.op == "index" and script.value == index
        }
        if len(lengths) > 1:
            raise ShapeError(f"The index {index} runs over things of different lengths.")
        if not lengths:
            raise Unreadable(f"The range of {index} is not clear. Write sum_{{{index}=1}}^n.")
        return lengths.pop()

    def _bound(self, tree: Node) -> Array:
        value = self.sized(self.value(tree))
        if not is_scalar(value):
            raise self.shape_error("{} cannot bound a sum", value)
        return np.floor(value.astype(float) + 1e-6)

    def node_reduce(self, tree: Node) -> Value:
        kind, index, origin = tree.value
        body, *bounds = tree.args
        if bounds:
            low, high = map(self._bound, bounds)
        else:
            low, high = np.ones((1, 1, 1)), np.full((1, 1, 1), self._extent(index, body))
        if not high.max() - low.min() <= MAX_TERMS or not np.isfinite(high - low).all():
            raise TooLarge(f"This is too large to judge: a sum has at most {MAX_TERMS} terms.")
        empty = self.numbers.number({"sum": "0", "prod": "1", "max": "-inf", "min": "inf"}[kind])
        combine = {"sum": self.op_add, "prod": self.op_hadamard}.get(kind)
        outer = self.indices
        total: Value | None = None
        for place in range(int(low.min()), int(high.max()) + 1):
            self.indices = {**outer, index: (place, origin)}
            term = np.where((low <= place) & (place <= high), self.sized(self.value(body)), empty)
            total = term if total is None else (combine or getattr(self, f"op_{kind}"))(total, term)
        self.indices = outer
        return empty if total is None else total


#: The kinds of node whose arguments are not simply evaluated first.
_SPECIAL = {name[5:]: method for name, method in vars(Evaluator).items() if name[:5] == "node_"}
