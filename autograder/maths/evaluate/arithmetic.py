"""The number system that a tree is evaluated in. `precise` has the other one.

A value is an array of shape (points, rows, columns), so one pass evaluates a whole batch.
Whatever is undefined is NaN.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from autograder.maths.problems import TooLarge

Array = np.ndarray

_MATRIX_FUNCTIONS: dict[str, Callable[[Array], Array]] = {
    "inv": np.linalg.inv,
    "det": np.linalg.det,
    "pinv": lambda matrices: np.linalg.pinv(matrices, rcond=1e-12),
    "svdvals": lambda matrices: np.linalg.svd(matrices, compute_uv=False),
    "right_vectors": lambda matrices: np.linalg.svd(matrices, False)[2].swapaxes(1, 2),
}


def _factorial(x: float) -> float:
    try:
        return math.gamma(x + 1)
    except (ValueError, OverflowError):
        return math.nan


class Floats:
    """Arithmetic in floats, which is fast and nearly always precise enough."""

    epsilon: Any = 1e-16
    #: Steps of evaluation allowed. Work is counted and never timed, so load changes no verdict.
    budget = 60_000

    def __init__(self) -> None:
        self.spent = 0
        #: The sizes of the values met that depend on no symbol.
        self.constants: set[float] = set()

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self.budget:
            raise TooLarge("This is too large to judge: it takes too many steps to evaluate.")

    def note(self, value: Array) -> None:
        self.spend(1)
        if value.size == 1:
            self.constants.add(abs(value.item()))

    def multiply(self, a: Array, b: Array) -> Array:
        self.spend(1)
        return a @ b

    def number(self, text: str) -> Array:
        named = {"e": math.e, "pi": math.pi}
        return np.array([[[named.get(text) or float(text)]]])

    def convert(self, array: Array) -> Array:
        return array.astype(float, copy=False)

    def apply(self, name: str, *values: Array) -> Array:
        """One of NumPy's entrywise functions, `factorial` or `erf`."""
        if name in ("factorial", "erf"):
            return np.vectorize(math.erf if name == "erf" else _factorial, otypes=[float])(*values)
        return getattr(np, name)(*values)

    def undefined(self, value: Array) -> Array:
        return np.isnan(value)

    def inverse(self, matrices: Array) -> Array:
        result = self.each("inv", matrices, matrices.shape[1:])
        condition = largest(matrices) * largest(result)
        # Rounding hides that a matrix is singular, and its inverse is then noise.
        return np.where(condition * self.epsilon < 1e-4, result, self.number("nan"))

    def each(self, name: str, matrices: Array, shape: tuple[int, ...]) -> Array:
        """Apply one of `_MATRIX_FUNCTIONS` to each matrix. `shape` is that of one result."""
        try:
            if np.isfinite(matrices).all():
                return _MATRIX_FUNCTIONS[name](matrices).reshape(-1, *shape)
        except np.linalg.LinAlgError:
            pass
        if len(matrices) == 1:
            return np.full((1, *shape), np.nan)
        return np.concatenate([self.each(name, matrix[None], shape) for matrix in matrices])


def largest(value: Array) -> Array:
    return np.abs(value).max(axis=(1, 2), keepdims=True)
