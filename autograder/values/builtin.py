"""The rows for Python's own containers and text, and for whatever is in no other row."""

from collections import Counter, deque, namedtuple
from collections.abc import ItemsView, Iterable, KeysView, ValuesView
from functools import lru_cache
from itertools import chain
from numbers import Number
from typing import Any

import msgspec
import numpy as np

from autograder.values.arrays import array_difference, magnitude, numbers
from autograder.values.dates import instant
from autograder.values.table import (
    ENTRIES_SHOWN,
    MAX_ENTRIES,
    Context,
    Mismatch,
    Opaque,
    Show,
    ValueType,
    brief,
    first_difference,
    row_of,
    wrong_form,
    wrong_value,
)

UNCOMPARABLE = "cannot be compared"
WRONG_ORDER = "is in the wrong order"


class OtherType(ValueType):
    """An object that cannot cross by value, unless it is a number or an array by another name."""

    classes = "builtins.object"

    def simplest(self, value: Any) -> Any:
        if isinstance(value, ValuesView | ItemsView):
            return list(value)
        if str(type(value).__module__).startswith("sympy."):
            is_real = getattr(value, "is_number", False) and getattr(value, "is_real", False)
            return float(value) if is_real else str(value)
        if isinstance(value, np.dtype) or hasattr(type(value), "construct_array_type"):
            return str(value)  # the type of a column, of NumPy or of pandas
        if hasattr(type(value), "__array__"):
            return np.array(value)
        return float(value) if isinstance(value, Number) and hasattr(value, "__float__") else value

    def difference(self, got: Any, expected: Any, context: Context) -> Mismatch | None:
        name = getattr(expected, "type_name", type(expected).__name__)
        return Mismatch(UNCOMPARABLE, f"{UNCOMPARABLE} with an object of type {name[:60]}")


class OpaqueType(OtherType):
    classes = "autograder.Opaque"

    def simplest(self, value: Any) -> Any:
        return value

    def parts(self, value: Opaque) -> Iterable[Any]:
        return msgspec.structs.astuple(value)

    def build(self, *parts: Any) -> Opaque:
        return Opaque(*msgspec.convert(parts, tuple[str, int, str, str, bytes, tuple[str, ...]]))

    def difference(self, got: Any, expected: Any, context: Context) -> Mismatch | None:
        if context.how.any_object and isinstance(got, Opaque):
            return None
        return super().difference(got, expected, context)

    def described(self, value: Opaque) -> str:
        return f"of type {value.type_name[:60]}"

    def literal(self, value: Opaque, show: Show) -> str:
        return f"<{value.type_name[:60]}>"


class ExactType(ValueType):
    """msgpack has these itself, but for their subclasses."""

    classes = "builtins.NoneType builtins.str builtins.bytes builtins.bytearray"

    def simplest(self, value: Any) -> Any:
        return str.__str__(value) if isinstance(value, str) else bytes(value)

    def parts(self, value: Any) -> Iterable[Any]:
        return [self.simplest(value)]

    def build(self, *parts: Any) -> Any:
        return parts[0]

    def difference(self, got: Any, expected: Any, context: Context) -> Mismatch | None:
        same = type(got) is type(expected) and got == expected
        return None if same else wrong_value(got, expected)


class TupleType(ValueType):
    classes = "builtins.tuple"

    def parts(self, value: Any) -> Iterable[Any]:
        return value

    def build(self, *parts: Any) -> Any:
        return parts

    def magnitude(self, value: Any) -> float:
        return max([row_of(entry).magnitude(entry) for entry in value], default=0.0)

    def difference(self, got: Any, expected: Any, context: Context) -> Mismatch | None:
        got = list(got) if isinstance(got, KeysView) else got
        if not isinstance(got, list | tuple) and getattr(got, "shape", ())[:1] == (len(expected),):
            got = np.asarray(got).tolist()
        if not isinstance(got, list | tuple) or len(got) != len(expected):
            return wrong_form(got, self.described(expected))
        pairs = ((f"item [{k}]", got[k], entry) for k, entry in enumerate(expected))
        return first_difference(pairs, context)

    def described(self, value: Any) -> str:
        return f"a {type(value).__name__[:60]} of {len(value)}"

    def literal(self, value: Any, show: Show) -> str:
        entries = ", ".join(map(show, value[:ENTRIES_SHOWN]))
        if isinstance(value, list):
            return f"[{entries}]"
        return f"({entries},)" if len(value) == 1 else f"({entries})"


class NamedTupleType(TupleType):
    classes = "typing.NamedTuple"

    def parts(self, value: Any) -> Iterable[Any]:
        return type(value).__name__, " ".join(value._fields), *tuple.__iter__(value)

    def build(self, *parts: Any) -> Any:
        return _named_tuple(parts[0], parts[1][:10_000])(*parts[2:])


@lru_cache(maxsize=256)
def _named_tuple(name: str, fields: str) -> Any:
    return namedtuple(name, fields, rename=True)  # which refuses any name but an identifier


class ListType(TupleType):
    """A list of numbers is compared as an array."""

    classes = "builtins.list collections.deque"

    def build(self, *parts: Any) -> Any:
        return list(parts)

    def magnitude(self, value: Any) -> float:
        array = _as_array(value)
        return super().magnitude(value) if array is None else magnitude(array)

    def difference(self, got: Any, expected: Any, context: Context) -> Mismatch | None:
        if (array := _as_array(expected)) is None:
            return super().difference(got, expected, context)
        return array_difference(got, array, context)


def _as_array(entries: list[Any] | deque[Any]) -> np.ndarray | None:
    """A list as an array, if that loses no label and rounds no whole number."""

    def kinds(value: Any) -> set[type]:
        if isinstance(value, list | tuple):
            return set().union(*map(kinds, value))
        return {type(value)}

    found = kinds(entries)
    if not found <= {bool, int, float, complex, np.ndarray} or {int, float} <= found:
        return None
    return numbers(entries)


class RangeType(ValueType):
    classes = "builtins.range builtins.slice"

    def simplest(self, value: Any) -> Any:
        return list(value) if isinstance(value, range) else value

    def parts(self, value: Any) -> Iterable[Any]:
        return isinstance(value, range), value.start, value.stop, value.step

    def build(self, *parts: Any) -> Any:
        value = range(*parts[1:]) if parts[0] else slice(*parts[1:])
        if isinstance(value, range) and len(value) > MAX_ENTRIES:
            raise ValueError("the range is too long")
        return value


class SetType(TupleType):
    classes = "builtins.set builtins.frozenset"

    def parts(self, value: Any) -> Iterable[Any]:
        return isinstance(value, frozenset), *sorted(value, key=repr)

    def build(self, *parts: Any) -> Any:
        return frozenset(parts[1:]) if parts[0] else set(parts[1:])

    def difference(self, got: Any, expected: Any, context: Context) -> Mismatch | None:
        got = set(got) if isinstance(got, KeysView) else got
        if not isinstance(got, set | frozenset):
            return wrong_form(got, self.described(expected))
        lacking, extra = (sorted(some, key=order) for some in (expected - got, got - expected))
        # Members may differ by rounding alone, and an object is never equal to another.
        lacking += [member for member in expected & got if isinstance(member, Opaque)]
        if super().difference(extra, lacking, context):
            return membership("has the wrong members", "member", lacking, extra)
        return None

    def literal(self, value: Any, show: Show) -> str:
        members = ", ".join(map(show, sorted(value, key=order)[:ENTRIES_SHOWN]))
        text = f"{{{members}}}" if value else "set()"
        return f"frozenset({text})" if isinstance(value, frozenset) else text


class KeysType(SetType):
    """A dict's keys pass for a set or for a list."""

    classes = "builtins.dict_keys"

    def parts(self, value: Any) -> Iterable[Any]:
        return value

    def build(self, *parts: Any) -> Any:
        return dict.fromkeys(parts).keys()

    def difference(self, got: Any, expected: Any, context: Context) -> Mismatch | None:
        if isinstance(got, list | tuple):
            return ListType().difference(got, list(expected), context)
        return super().difference(got, set(expected), context)

    def literal(self, value: Any, show: Show) -> str:
        return f"dict.fromkeys({show(list(value))}).keys()"


def order(value: Any) -> tuple[Any, ...]:
    """A key that sorts values of any types, and that rounding errors seldom change."""
    if isinstance(value, tuple):
        return 2, tuple(map(order, value))
    if isinstance(value, int | float) and abs(value) < 1e300:
        return 0, float(f"{value:.5g}")
    if isinstance(value, complex):
        return 2, (order(round(value.real, 6)), order(round(value.imag, 6)))
    return 1, str(instant(value))[:200]


def membership(stage: str, noun: str, lacking: list[Any], extra: list[Any]) -> Mismatch:
    said = [f"lacks the {noun} {brief(member)}" for member in lacking[:1]]
    said += [f"has the extra {noun} {brief(member)}" for member in extra[:1]]
    return Mismatch(stage, " and ".join(said))


class DictType(TupleType):
    classes = "builtins.dict builtins.mappingproxy"

    def parts(self, value: Any) -> Iterable[Any]:
        return chain.from_iterable(value.items())

    def build(self, *parts: Any) -> Any:
        return dict(zip(parts[::2], parts[1::2], strict=True))

    def magnitude(self, value: Any) -> float:
        return super().magnitude(value.values())

    def difference(self, got: Any, expected: Any, context: Context) -> Mismatch | None:
        if type(got).__name__ == "Series" and getattr(got.index, "is_unique", False):
            got = got.to_dict()
        if not isinstance(got, dict):
            return wrong_form(got, f"a dict with the keys {brief(list(expected))[1:-1]}")
        if got.keys() != expected.keys():
            lacking = [key for key in expected if key not in got]
            extra = [key for key in got if key not in expected]
            return membership("has the wrong keys", "key", lacking, extra)
        if context.how.ordered and list(got) != list(expected):
            return Mismatch(WRONG_ORDER, f"has the keys {brief(list(got))}")
        pairs = ((f"`{key}`", got[key], entry) for key, entry in expected.items())
        return first_difference(pairs, context)

    def literal(self, value: Any, show: Show) -> str:
        return "{" + ", ".join(f"{show(key)}: {show(entry)}" for key, entry in value.items()) + "}"


class CounterType(DictType):
    classes = "collections.Counter"

    def build(self, *parts: Any) -> Any:
        return Counter(super().build(*parts))
