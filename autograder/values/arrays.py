"""The rows for numbers and arrays, and how near two numbers must be."""

import math
from collections.abc import Iterable, KeysView
from contextlib import suppress
from typing import Any

import numpy as np

from autograder.values.table import (
    ENTRIES_SHOWN,
    MAX_ENTRIES,
    Context,
    Mismatch,
    Show,
    ValueType,
    first_difference,
    row_of,
    wrong_form,
    wrong_value,
)

_NUMERIC = "biufc"
#: No larger number is ever taken for a rounding error around zero.
_LARGEST_ROUNDING = 1e-6


def numbers(value: Any) -> np.ndarray | None:
    """The value as an array of numbers, if it is one."""
    try:
        array = np.asarray(list(value) if isinstance(value, KeysView) else value)
        if array.dtype.kind == "O" and array.ndim:
            array = np.asarray(array.tolist())
    except (ValueError, TypeError, RuntimeError):  # ragged, or a tensor that NumPy cannot read
        return None
    return array if array.dtype.kind in _NUMERIC else None


def magnitude(array: np.ndarray) -> float:
    if array.dtype.kind not in "fc":
        return 0.0
    return float(np.abs(array).max(initial=0, where=np.isfinite(array)))


def _allowed_errors(given: np.ndarray, expected: np.ndarray, context: Context) -> Any:
    """How far each entry may be off: by its own size, and a little for its neighbours' rounding."""
    relative = context.how.relative
    if expected.dtype.kind not in "fc":
        return relative
    size = np.where(np.isfinite(expected), np.abs(expected), 0).astype(float)
    largest, overall = size.max(), context.largest
    # Only small neighbours count, so that a price beside a ratio does not loosen the ratio.
    neighbours = max(min(largest, 1), min(overall, 1) / 20) if overall > 1e-12 else 1e-3
    others = np.sort(size[size > _LARGEST_ROUNDING * min(largest, 1)])
    typical = others[(len(others) - 1) // 4] if len(others) else 0  # the lower quartile
    at_most = 3 * math.sqrt(relative) * size  # 1% of the entry, at the default tolerance
    allowed = np.minimum(relative * max(neighbours, typical), at_most)

    condition = np.full(size.shape, np.nan)
    is_doubtful = is_small(size) & (abs(given - expected) > relative * size)
    if context.how.conditions and is_doubtful.any():
        condition[is_doubtful] = context.how.conditions(size[is_doubtful])
    allowed = np.maximum(relative * size, np.fmin(allowed, relative * size * condition))

    # With nothing else to go by, size decides. Not even a squared error is below 1e-40.
    zero_below = max(relative**2 * min(overall, 1), 1e-14 * overall) if overall > 1e-12 else overall
    looks_zero = np.isnan(condition) & (size > 1e-40) & (size <= zero_below)
    is_zero = (size == 0) | ((looks_zero | np.isinf(condition)) & (size <= _LARGEST_ROUNDING))
    is_single = given.dtype in (np.float32, np.complex64)
    for_zeros = max(relative * neighbours, largest * (1e-6 if is_single else 1e-14))
    return np.where(is_zero, np.maximum(for_zeros, np.minimum(100 * size, 1e-5)), allowed)


def is_small(size: np.ndarray) -> Any:
    """Which sizes are so small that they may be rounding errors, or mostly made of them."""
    return (size > 0) & (size <= max(_LARGEST_ROUNDING, size.max(initial=0) / 1000))


def wrong_entry(
    given: np.ndarray, expected: np.ndarray, context: Context
) -> tuple[int, ...] | None:
    """Find the place of the worst entry that is not near enough, in arrays of one shape."""
    if given.dtype == expected.dtype and given.tobytes() == expected.tobytes():
        return None
    with np.errstate(all="ignore"):
        if expected.dtype.kind in "fc":
            error = np.abs(given - expected)
            size = np.abs(expected)
            # Most answers are plainly right or plainly wrong.
            if (error - context.how.relative * size).max() <= 0:
                return None
            most = max(context.how.relative, 1e-5) * (size.max() + 1) + context.how.absolute
            if error.max() > most:
                return _place_of_largest(error)
        else:  # large whole numbers that differ may be equal as floats
            error = np.abs(given - expected.astype(float))
            if given.dtype.kind not in "fc":
                error = np.maximum(error, given != expected)
        same = (given == expected) | (np.isnan(given) & np.isnan(expected))
        allowed = _allowed_errors(given, expected, context)
        wrong = ~(same | (error <= np.maximum(allowed, context.how.absolute)))
    if not wrong.any():
        return None
    return _place_of_largest(np.where(wrong, error, -1))


def _place_of_largest(error: np.ndarray) -> tuple[int, ...]:
    """NaN counts as the largest."""
    return tuple(map(int, np.unravel_index(np.argmax(error), error.shape)))


def wrong_number(given: Any, expected: Any, place: str) -> Mismatch:
    figures = 6 if f"{given:.6g}" != f"{expected:.6g}" else 17
    found = f"has {given:.{figures}g} at {place}" if place else f"is {given:.{figures}g}"
    stage = "has wrong values" if np.isfinite(given) else "holds NaN or infinity"
    return Mismatch(stage, f"{found}, not {expected:.{figures}g}")


def wrong_shape(given: Any, expected: Any) -> Mismatch:
    return Mismatch("has the wrong shape", f"is {_described(given)}, not {_described(expected)}")


def array_difference(got: Any, expected: np.ndarray, context: Context) -> Mismatch | None:
    given = numbers(got.detach() if hasattr(type(got), "detach") else got)
    if given is None:
        return wrong_form(got, _described(expected))
    if given.shape != expected.shape:
        return wrong_shape(given, expected)
    if not expected.size or (worst := wrong_entry(given, expected, context)) is None:
        return None
    return wrong_number(given[worst], expected[worst], str(list(worst)) if worst else "")


def _described(value: Any) -> str:
    return f"an array of shape {value.shape}" if getattr(value, "ndim", 0) else "a single number"


def _entries(array: np.ndarray) -> list[Any]:
    """The entries in a flat list. `tolist` would turn some dates into numbers."""
    return list(array.flat) if array.dtype.kind in "mM" else array.ravel().tolist()


class ArrayType(ValueType):
    classes = "numpy.ndarray"

    def simplest(self, value: Any) -> Any:
        if hasattr(value, "mask") and value.mask.any():
            value = np.where(value.mask, np.nan, value.data)
        array = np.asarray(value)
        if array.dtype.kind == "c" and not array.imag.any():  # what np.linalg.eig may return
            array = array.real
        if array.dtype.kind == "O" and (numeric := numbers(array)) is not None:
            return numeric
        if array.dtype.kind in "mM":
            return array[()]
        return array if array.ndim and array.dtype.kind != "V" else array.tolist()

    def parts(self, value: Any) -> Iterable[Any]:
        if value.dtype.kind in "OVT":
            return "object", _entries(np.asarray(value)), *value.shape
        return value.dtype.str, value.tobytes(), *value.shape

    def build(self, *parts: Any) -> Any:
        dtype, data, *shape = parts
        # An empty array can claim any shape, and turning it into lists would fill the memory.
        if not data and math.prod(filter(None, map(abs, map(int, shape[:65])))) > MAX_ENTRIES:
            raise ValueError("the array is too large")
        if dtype == "object":
            return np.fromiter(data, object, len(data)).reshape(shape)
        if len(dtype) > 12 or dtype[1] not in "biufcUSmM" or "," in dtype:
            raise ValueError("not an array of numbers, dates or text")
        return np.frombuffer(data, dtype).reshape(shape).copy()

    def magnitude(self, value: Any) -> float:
        return magnitude(np.asarray(value))

    def difference(self, got: Any, expected: Any, context: Context) -> Mismatch | None:
        if expected.dtype.kind in _NUMERIC:
            return array_difference(got, np.asarray(expected), context)
        if isinstance(got, list | tuple):
            with suppress(ValueError):  # its parts differ in shape
                got = np.array(got, object)
        if not hasattr(got, "shape"):
            return wrong_form(got, _described(expected))
        if got.shape != expected.shape:
            return wrong_shape(got, expected)
        places = (f"item {list(place)}" for place in np.ndindex(expected.shape))
        pairs = zip(places, _entries(np.asarray(got)), _entries(expected), strict=False)
        return first_difference(pairs, context)

    def described(self, value: Any) -> str:
        return _described(value)

    def literal(self, value: Any, show: Show) -> str:
        if max(value.size, *value.shape, 0) > ENTRIES_SHOWN:
            return f"<array of shape {value.shape}>"
        if value.dtype.kind in "mM":
            is_date = value.dtype.kind == "M"
            entries = np.datetime_as_string(value, "auto") if is_date else value.astype(int)
            return f"np.array({show(entries.tolist())}, {str(value.dtype)!r})"
        return f"np.array({show(value.tolist())})"


class NumpyScalarType(ArrayType):
    classes = "numpy.generic numpy.str_"

    def build(self, *parts: Any) -> Any:
        return super().build(*parts)[()]

    def difference(self, got: Any, expected: Any, context: Context) -> Mismatch | None:
        item = expected.item()
        if isinstance(item, np.generic):  # extended precision
            return super().difference(got, expected, context)
        return row_of(item).difference(got, item, context)

    def literal(self, value: Any, show: Show) -> str:
        return repr(value) if isinstance(value.item(), np.generic) else show(value.item())


class NumberType(ArrayType):
    """msgpack has most of these itself, but no complex number and no integer beyond 64 bits."""

    classes = "builtins.float builtins.int builtins.complex"

    def simplest(self, value: Any) -> Any:
        if isinstance(value, complex):
            return complex(value)
        return int(value) if isinstance(value, int) else float(value)

    def parts(self, value: Any) -> Iterable[Any]:
        if isinstance(value, complex):
            return value.real, value.imag
        return [hex(value) if isinstance(value, int) else float(value)]

    def build(self, *parts: Any) -> Any:
        if len(parts) == 2:
            return complex(*parts)
        return int(parts[0], 16) if isinstance(parts[0], str) else float(parts[0])

    def difference(self, got: Any, expected: Any, context: Context) -> Mismatch | None:
        if type(got) is type(expected):  # a quick yes for the usual right answer
            near = context.how.relative * abs(expected) if type(got) is float else 0
            if abs(got - expected) <= near < math.inf:
                return None
        if (array := numbers(expected)) is None:  # beyond 64 bits, and not equal
            return wrong_value(got, expected)
        return array_difference(got, array, context)

    def literal(self, value: Any, show: Show) -> str:
        if isinstance(value, complex):
            return f"complex({show(value.real)}, {show(value.imag)})"
        if isinstance(value, int):
            return repr(value) if value.bit_length() < 4000 else "<a huge integer>"
        return repr(value) if math.isfinite(value) else f"float('{value}')"
