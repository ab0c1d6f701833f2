"""The table of value types, and the operations that look a value up in it.

Packed bytes serve to send a value, to copy it, to tell if it changed, and as a key to results.
"""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

import msgspec
import numpy as np

TOLERANCE = 1e-5  # passes single precision and an explicit inverse
MAX_DEPTH = 50
#: The most entries that a received array, matrix or index may claim to have.
MAX_ENTRIES = 2**24
ENTRIES_SHOWN = 2000
_NATIVE = {type(None), bool, float, bytes}
_SIMPLE = {*_NATIVE, int, str}
_CONTAINERS = {tuple, list, dict}

#: Gives Python source for a part of a value.
Show = Callable[[Any], str]


class Opaque(msgspec.Struct, frozen=True):
    """Crosses in place of an object that is not in the table, and says where the object is."""

    type_name: str
    #: Its number among the objects that stay with the learner's code.
    number: int = -1
    #: Its name among the learner's globals.
    name: str = ""
    #: Its key among the objects that stay in the judge.
    key: str = ""
    #: The object itself. Only the learner's side ever loads this.
    pickled: bytes = b""
    #: Its class and that class's bases, as in `class_paths`.
    classes: tuple[str, ...] = ()


class Mismatch(NamedTuple):
    #: The stage that failed, in fixed words. All that may be said of a hidden input.
    stage: str
    detail: str


class Strictness(NamedTuple):
    """How strictly two values are compared."""

    relative: float = TOLERANCE
    absolute: float = 0.0
    #: The labels of a table and the keys of a dict must come in the same order.
    ordered: bool = False
    #: The row labels of a table count.
    row_labels: bool = True
    #: Any two objects that are not in the table count as equal. Never used for a score.
    any_object: bool = False
    #: Gives each expected size's condition number: inf for a rounding error, NaN if unknown.
    conditions: Callable[[np.ndarray], np.ndarray] | None = None


class Context(NamedTuple):
    """What a row needs to compare one part of a result."""

    how: Strictness
    whole_expected: Any

    @property
    def largest(self) -> float:
        """The size of the largest number anywhere in the expected result."""
        return row_of(self.whole_expected).magnitude(self.whole_expected)


class ValueType:
    """A row of the table. A subclass adds itself, for the classes that it names."""

    #: Names such as `numpy.ndarray`, so that looking a value up imports no library.
    classes = ""

    def __init_subclass__(cls) -> None:
        _BY_NAME[cls.__name__] = row = cls()
        _BY_CLASS.update(dict.fromkeys(vars(cls).get("classes", "").split(), row))

    def simplest(self, value: Any) -> Any:
        """The form in which a check gets this value as a result."""
        return value

    def parts(self, value: Any) -> Iterable[Any]:
        """The simpler values from which `build` makes it again."""
        raise TypeError(f"{type(value).__name__} is not plain data")

    def build(self, *parts: Any) -> Any:
        """Make a value from parts, which may come from a student and may be anything."""
        raise ValueError("not plain data")

    def magnitude(self, value: Any) -> float:
        """The size of the largest floating-point number in it."""
        return 0.0

    def difference(self, got: Any, expected: Any, context: Context) -> Mismatch | None:
        if row_of(got) is self and pack(got) == pack(expected):
            return None
        return wrong_value(got, expected)

    def described(self, value: Any) -> str:
        return f"of type {type(value).__name__[:60]}"

    def literal(self, value: Any, show: Show) -> str:
        return repr(value)


_BY_NAME: dict[str, ValueType] = {}
_BY_CLASS: dict[str, ValueType] = {}
_FOUND: dict[type, ValueType] = {}


def row_of(value: Any) -> ValueType:
    return _FOUND.get(type(value)) or _row_for(type(value))


def _row_for(kind: type) -> ValueType:
    if kind not in _FOUND:
        names = [f"{str(base.__module__).split('.')[0]}.{base.__name__}" for base in kind.__mro__]
        if issubclass(kind, tuple) and hasattr(kind, "_fields"):
            names = ["typing.NamedTuple"]
        _FOUND[kind] = next(_BY_CLASS[name] for name in names if name in _BY_CLASS)
    return _FOUND[kind]


def is_object_class(kind: type) -> bool:
    """Whether the table has no row for a class."""
    return _row_for(kind) is _BY_CLASS["builtins.object"]


def is_plain(value: Any, as_result: bool = False) -> bool:
    """Whether the table has a row for the value's own type. Its parts are not looked at."""
    other = _BY_CLASS["builtins.object"]
    return row_of(value) is not other or (as_result and other.simplest(value) is not value)


def pack(value: Any, as_result: bool = False, swap: Callable[[Any], Any] | None = None) -> bytes:
    """Encode a value. Raises TypeError if a part is not in the table, or is nested too deeply.

    `swap` sees each unusual part, and returns it or something to encode in its place.
    """

    def encoded(value: Any, depth: int) -> Any:
        kind = type(value)
        if kind is np.ndarray and value.dtype.char in "dl" and value.ndim:  # the usual value
            return ["ArrayType", value.dtype.str, value.tobytes(), *value.shape]
        if kind in _NATIVE or (kind is int and abs(value) < 2**63):
            return value
        if kind is str:  # msgpack refuses lone surrogates
            return value if value.isascii() else value.encode(errors="replace").decode()
        if depth > MAX_DEPTH:
            raise TypeError(f"the value is nested more than {MAX_DEPTH} deep")
        row = row_of(value)
        if kind not in _CONTAINERS:
            if swap:
                value = swap(value)
            if as_result and type(value) is kind:
                value = row.simplest(value)
            if type(value) is not kind:
                return encoded(value, depth)
        parts = [type(row).__name__]
        for part in row.parts(value):
            parts.append(part if type(part) in _NATIVE else encoded(part, depth + 1))
        return parts

    return msgspec.msgpack.encode(encoded(value, 0))


def unpack(packed: bytes, resolve: Callable[[Opaque], Any] | None = None) -> Any:
    """Decode a value, with each `Opaque` resolved. Raises ValueError for bad bytes."""

    def decoded(encoded: Any, depth: int) -> Any:
        if type(encoded) is not list or depth > MAX_DEPTH + 1:
            raise ValueError("not plain data")
        name, *parts = encoded
        for position, part in enumerate(parts):
            if type(part) not in _SIMPLE:
                parts[position] = decoded(part, depth + 1)
        value = _BY_NAME[name].build(*parts)
        return resolve(value) if resolve and type(value) is Opaque else value

    try:
        top = msgspec.msgpack.decode(packed)
        return top if type(top) in _SIMPLE else decoded(top, 0)
    except MemoryError:
        raise
    except Exception as error:
        raise ValueError(str(error)) from error


def _opaque_unless_plain(value: Any) -> Any:
    return value if is_plain(value, as_result=True) else Opaque(type(value).__name__)


def plain(value: Any) -> Any:
    """A copy of the value as a check would get it for a result, with `Opaque` for any object."""
    return unpack(pack(value, as_result=True, swap=_opaque_unless_plain))


def difference(got: Any, expected: Any, how: Strictness | None = None) -> Mismatch | None:
    """Compare in stages: structure, shape, then values. Only `expected` sets the scale."""
    return row_of(expected).difference(got, expected, Context(how or Strictness(), expected))


def first_difference(pairs: Iterable[tuple[str, Any, Any]], context: Context) -> Mismatch | None:
    """Compare the parts of a container. Each pair is (place, got, expected)."""
    for place, got, expected in pairs:
        if found := row_of(expected).difference(got, expected, context):
            return Mismatch(found.stage, f"is wrong in {place}, which {found.detail}")
    return None


def wrong_form(got: Any, wanted: str) -> Mismatch:
    if got is None:
        return Mismatch("is or holds None", f"is None, not {wanted}. Is a `return` missing?")
    return Mismatch("has the wrong form", f"is {row_of(got).described(got)}, not {wanted}")


def wrong_value(got: Any, expected: Any) -> Mismatch:
    return Mismatch("has the wrong value", f"is {brief(got)}, not {brief(expected)}")


def brief(value: Any) -> str:
    return literal(value, figures=6, limit=200)


def literal(value: Any, figures: int = 12, limit: int = 2000, other: Show | None = None) -> str:
    """Python source for a value, cut off after `limit` characters. `other` shows an `Opaque`."""

    def show(value: Any) -> str:
        if other and isinstance(value, Opaque):
            return other(value)
        if isinstance(value, float):
            value = float(f"{value:.{figures}g}")
        return row_of(value).literal(value, show)

    text = show(value)
    return text if len(text) <= limit else f"{text[:limit]}…"
