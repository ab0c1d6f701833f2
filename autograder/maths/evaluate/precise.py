"""Arithmetic to any number of digits, for the points at which floats cannot decide."""

from functools import cache
from typing import Any

import mpmath
import numpy as np

from autograder.maths.evaluate.arithmetic import Array, Floats
from autograder.maths.problems import TooLarge

#: No value may have more digits than this before its point, or more zeros after it.
MAX_EXPONENT = 1_000_000
_DIGITS_PER_BIT = 0.30103
_LARGEST_ARGUMENT = {
    **dict.fromkeys(("exp", "sinh", "cosh", "tanh", "erf", "factorial"), 1e7),
    **dict.fromkeys(("sin", "cos", "tan"), 1e30),
}


class Overflow(TooLarge):
    def __init__(self) -> None:
        super().__init__(f"This is too large to judge: values stop at 10^{MAX_EXPONENT}.")


@cache
def _context(digits: int) -> Any:
    context = mpmath.MPContext()  # Its own, so that nobody else's precision is touched.
    context.dps = digits
    return context


def _padded(numeral: str) -> str:
    return "0" + numeral if numeral.startswith(".") else numeral  # mpmath cannot read .0


class Precise(Floats):
    budget = 100_000

    def __init__(self, digits: int, spent: int = 0) -> None:
        super().__init__()
        self.spent = spent
        self.digits = digits
        self.mp = _context(digits)
        self.epsilon = self.mp.mpf(10) ** (6 - digits)
        #: The powers of ten between which every value met has lain.
        self.lowest = self.highest = 0

    def spend(self, steps: int) -> None:
        super().spend(steps * (1 + self.digits // 300))

    def note(self, value: Array) -> None:
        self.spend(3 + value.size // 2)
        sizes = [self.mp.mag(x) for x in value.flat if x and self.mp.isfinite(x)]
        if sizes:
            size = int(max(sizes) * _DIGITS_PER_BIT)
            if abs(size) > MAX_EXPONENT:
                raise Overflow
            self.lowest, self.highest = min(self.lowest, size), max(self.highest, size)

    def multiply(self, a: Array, b: Array) -> Array:
        self.spend(a.size * b.shape[2] // 4)
        return a @ b

    def number(self, text: str) -> Array:
        value = +getattr(self.mp, text) if text in ("e", "pi") else self.mp.mpf(_padded(text))
        return np.array([[[value]]], dtype=object)

    def convert(self, array: Array) -> Array:
        if array.dtype == object:
            return array
        return np.frompyfunc(self.mp.mpf, 1, 1)(array.astype(float))

    def undefined(self, value: Array) -> Array:
        return np.frompyfunc(self.mp.isnan, 1, 1)(value).astype(bool)

    def apply(self, name: str, *values: Array) -> Array:
        if name not in ("divide", "maximum", "minimum", "abs", "sign"):
            cost = self.digits**2 // 200 if name in ("factorial", "erf") else 2
            self.spend(cost * max(value.size for value in values) * (1 + self.digits // 300))
        return np.frompyfunc(lambda *xs: self._entry(name, *xs), len(values), 1)(*values)

    def _entry(self, name: str, *xs: Any) -> Any:
        mp = self.mp
        if any(mp.isnan(x) for x in xs):
            return mp.nan
        self._refuse_overflow(name, *xs)
        if name in ("maximum", "minimum"):
            return max(xs) if name == "maximum" else min(xs)
        if name == "cbrt":
            return mp.sign(xs[0]) * mp.cbrt(abs(xs[0]))
        if name in ("floor", "ceil") and abs(xs[0] - mp.nint(xs[0])) < self.epsilon * abs(xs[0]):
            return mp.nint(xs[0])
        function = {"divide": "fdiv", "abs": "fabs"}.get(name, name.replace("arc", "a"))
        try:
            result = getattr(mp, function)(*xs)
        except (ZeroDivisionError, ValueError):
            return mp.nan
        pole = mp.isinf(result) and all(mp.isfinite(x) for x in xs)
        return mp.nan if pole or isinstance(result, mp.mpc) else mp.mpf(result)

    def _refuse_overflow(self, name: str, x: Any, y: Any = None) -> None:
        """Refuse beforehand what would take too long to compute."""
        mp = self.mp
        if not (x and mp.isfinite(x)):
            return
        if name == "power" and mp.isfinite(y) and abs(y) > 1000:
            too_large = abs(y) > 1e30 or abs(y * mp.log10(abs(x))) > MAX_EXPONENT
        else:
            too_large = abs(x) > _LARGEST_ARGUMENT.get(name, mp.inf)
        if too_large:
            raise Overflow

    def each(self, name: str, matrices: Array, shape: tuple[int, ...]) -> Array:
        self.spend(matrices.size * max(matrices.shape) * (1 if name == "inv" else 4))
        results = np.full((len(matrices), *shape), self.mp.nan, dtype=object)
        for result, entries in zip(results, matrices, strict=True):
            if all(self.mp.isfinite(entry) for entry in entries.flat):
                try:
                    result[:] = getattr(self, f"_{name}")(self.mp.matrix(entries.tolist()))
                except (ZeroDivisionError, TypeError, RuntimeError):
                    continue  # These are mpmath's ways of saying that a matrix is singular.
        return results

    def _inv(self, matrix: Any) -> Any:
        return self.mp.inverse(matrix).tolist()

    def _det(self, matrix: Any) -> Any:
        return self.mp.mpf(self.mp.det(matrix))

    def _svdvals(self, matrix: Any) -> Any:
        values = self.mp.svd_r(matrix, compute_uv=False).tolist()
        return values[: min(matrix.rows, matrix.cols)]

    def _right_vectors(self, matrix: Any) -> Any:
        return self.mp.svd_r(matrix)[2][: min(matrix.rows, matrix.cols), :].T.tolist()

    def _pinv(self, matrix: Any) -> Any:
        left, values, right = self.mp.svd_r(matrix)
        cutoff = max(values) * self.epsilon * 1e4
        inverted = self.mp.diag([1 / value if value > cutoff else 0 for value in values])
        return (right.T * inverted * left.T).tolist()
