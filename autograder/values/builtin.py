"""The rows for Python's own containers and text, and for whatever is in no other row."""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any

import numpy as np

from autograder.values.arrays import array_difference, magnitude, numbers
from autograder.values.table import Mismatch, Opaque, Tolerance, ValueType, row_of, wrong_form

_ENTRIES_SHOWN = 2000


def first_difference(
    pairs: Iterable[tuple[str, Any, Any]], tolerance: Tolerance
) -> Mismatch | None:
    """Compare the parts of a container. Each pair is (place, got, expected)."""
    for place, got, expected in pairs:
        if found := row_of(expected).difference(got, expected, tolerance):
            return Mismatch(found.stage, f"is wrong in {place}, which {found.detail}")
    return None


class OtherType(ValueType):
    classes = "builtins.object"

    def simplest(self, value: Any) -> Any:
        if isinstance(value, range):
            return list(value)
        if type(value).__module__.startswith("sympy."):
            is_real = getattr(value, "is_number", False) and getattr(value, "is_real", False)
            return float(value) if is_real else str(value)
        if hasattr(type(value), "__array__"):
            return np.array(value)
        if hasattr(type(value), "__float__"):
            return float(value)
        return Opaque(type(value).__name__)


class UnknownType(ValueType):
    classes = "autograder.Opaque"

    def parts(self, value: Opaque) -> Iterable[Any]:
        return [value.type_name]

    def build(self, *parts: Any) -> Opaque:
        return Opaque(str(parts[0])[:100])

    def described(self, value: Opaque) -> str:
        return f"of type {value.type_name[:60]}"

    def literal(self, value: Opaque, show: Callable[[Any], str]) -> str:
        return f"<{value.type_name}>"


class TupleType(ValueType):
    classes = "builtins.tuple"

    def parts(self, value: Any) -> Iterable[Any]:
        return value

    def build(self, *parts: Any) -> Any:
        return parts

    def magnitude(self, value: Any) -> float:
        return max([row_of(entry).magnitude(entry) for entry in value], default=0.0)

    def difference(self, got: Any, expected: Any, tolerance: Tolerance) -> Mismatch | None:
        is_sequence = isinstance(got, list | tuple) or (isinstance(got, np.ndarray) and got.ndim)
        if not is_sequence or len(got) != len(expected):
            return wrong_form(got, self.described(expected))
        pairs = ((f"item [{k}]", got[k], entry) for k, entry in enumerate(expected))
        return first_difference(pairs, tolerance)

    def described(self, value: Any) -> str:
        return f"a {type(value).__name__} of {len(value)}"

    def literal(self, value: Any, show: Callable[[Any], str]) -> str:
        entries = ", ".join(map(show, value[:_ENTRIES_SHOWN]))
        if isinstance(value, list):
            return f"[{entries}]"
        return f"({entries},)" if len(value) == 1 else f"({entries})"


class ListType(TupleType):
    """A list of numbers is compared as an array."""

    classes = "builtins.list"

    def build(self, *parts: Any) -> Any:
        return list(parts)

    def magnitude(self, value: Any) -> float:
        array = numbers(value)
        return super().magnitude(value) if array is None else magnitude(array)

    def difference(self, got: Any, expected: Any, tolerance: Tolerance) -> Mismatch | None:
        if (array := numbers(expected)) is None:
            return super().difference(got, expected, tolerance)
        return array_difference(got, array, tolerance)


class DictType(TupleType):
    classes = "builtins.dict"

    def simplest(self, value: Any) -> Any:
        return {str(key): entry for key, entry in value.items()}

    def parts(self, value: Any) -> Iterable[Any]:
        return chain.from_iterable(value.items())

    def build(self, *parts: Any) -> Any:
        return dict(zip(parts[::2], parts[1::2], strict=True))

    def magnitude(self, value: Any) -> float:
        return super().magnitude(value.values())

    def difference(self, got: Any, expected: Any, tolerance: Tolerance) -> Mismatch | None:
        if not isinstance(got, dict) or got.keys() != expected.keys():
            return wrong_form(got, f"a dict with the keys {', '.join(expected)}")
        pairs = ((f"`{key}`", got[key], entry) for key, entry in expected.items())
        return first_difference(pairs, tolerance)

    def literal(self, value: Any, show: Callable[[Any], str]) -> str:
        return "{" + ", ".join(f"{key!r}: {show(entry)}" for key, entry in value.items()) + "}"
