"""The rows for numbers and arrays, and how near two numbers must be."""

import math
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from autograder.values.table import Mismatch, Opaque, Tolerance, ValueType, wrong_form

_MAX_ENTRIES = 2**24
_ENTRIES_SHOWN = 2000


def numbers(value: Any) -> np.ndarray | None:
    """The value as an array of numbers, if it is one."""
    try:
        array = np.asarray(value)
    except ValueError:  # ragged
        return None
    return array if array.dtype.kind in "biuf" else None


def magnitude(array: np.ndarray) -> float:
    if array.dtype.kind != "f":
        return 0.0
    return float(np.abs(array).max(initial=0, where=np.isfinite(array)))


def array_difference(got: Any, expected: np.ndarray, tolerance: Tolerance) -> Mismatch | None:
    given = numbers(got)
    if given is None:
        return wrong_form(got, _described(expected))
    if given.shape != expected.shape:
        detail = f"is {_described(given)}, not {_described(expected)}"
        return Mismatch("has the wrong shape", detail)
    if expected.dtype.kind == "f" and expected.size:  # a quick yes for the usual right answer
        allowed = tolerance.relative * abs(expected).max()
        if allowed < np.inf and abs(given - expected).max() <= allowed:
            return None
    # A part that should be near zero carries the rounding errors of its neighbours.
    least = tolerance.largest / 20 if tolerance.largest > 1e-12 else 1e-3
    scale = max(magnitude(expected), least) if expected.dtype.kind == "f" else 1.0
    with np.errstate(all="ignore"):
        error = np.abs(given - expected.astype(float))
    error = np.where((given == expected) | (np.isnan(given) & np.isnan(expected)), 0, error)
    if (error <= tolerance.relative * scale).all():
        return None
    worst = np.unravel_index(np.argmax(error), error.shape)  # NaN counts as the largest
    value = f"{given[worst]:.6g}"
    found = f"has {value} at [{', '.join(map(str, worst))}]" if worst else f"is {value}"
    stage = "has wrong values" if np.isfinite(given[worst]) else "holds NaN or infinity"
    return Mismatch(stage, f"{found}, not {expected[worst]:.6g}")


def _described(value: Any) -> str:
    return f"an array of shape {value.shape}" if np.ndim(value) else "a single number"


class ArrayType(ValueType):
    classes = "numpy.ndarray"

    def simplest(self, value: Any) -> Any:
        array = np.asarray(value)
        if array.dtype.kind == "c" and not array.imag.any():  # what np.linalg.eig may return
            array = array.real
        if array.dtype.kind not in "biufOU":
            return Opaque(type(value).__name__)
        return array if array.ndim and array.dtype.kind in "biuf" else array.tolist()

    def parts(self, value: Any) -> Iterable[Any]:
        if value.dtype.kind not in "biufcU":
            raise TypeError(f"an array of {value.dtype} is not plain data")
        return value.dtype.str, value.tobytes(), *value.shape

    def build(self, *parts: Any) -> Any:
        dtype, data, *shape = parts
        # An empty array can claim any shape, and turning it into lists would fill the memory.
        if len(shape) > 64 or math.prod([max(size, 1) for size in shape]) > _MAX_ENTRIES:
            raise ValueError("the array is too large")
        if len(dtype) > 10 or dtype[1] not in "biufcU" or not dtype[2:].isdigit():
            raise ValueError("not an array of numbers or text")
        return np.frombuffer(data, dtype).reshape(shape).copy()

    def magnitude(self, value: Any) -> float:
        return magnitude(np.asarray(value))

    def difference(self, got: Any, expected: Any, tolerance: Tolerance) -> Mismatch | None:
        if (array := numbers(expected)) is None:  # an integer beyond 64 bits
            return super().difference(got, expected, tolerance)
        return array_difference(got, array, tolerance)

    def described(self, value: Any) -> str:
        return _described(value)

    def literal(self, value: Any, show: Callable[[Any], str]) -> str:
        if value.size > _ENTRIES_SHOWN:
            return f"<array of shape {value.shape}>"
        listed = show(value.tolist())
        return f"np.array({listed})" if isinstance(value, np.ndarray) else listed


class NumpyScalarType(ArrayType):
    classes = "numpy.generic"

    def build(self, *parts: Any) -> Any:
        return super().build(*parts)[()]


class NumberType(ArrayType):
    """msgpack has these itself, but for integers beyond 64 bits."""

    classes = "builtins.float builtins.int"

    def simplest(self, value: Any) -> Any:
        return int(value) if isinstance(value, int) else float(value)

    def parts(self, value: Any) -> Iterable[Any]:
        return [hex(value)]

    def build(self, *parts: Any) -> Any:
        return int(parts[0], 16)

    def literal(self, value: Any, show: Callable[[Any], str]) -> str:
        is_finite = isinstance(value, int) or math.isfinite(value)
        return repr(value) if is_finite else f"float('{value}')"
