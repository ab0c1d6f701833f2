"""The table of value types, and the operations that look a value up in it.

Packed bytes serve to send a value, to copy it, to tell if it changed, and as a key to results.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

import msgspec

TOLERANCE = 1e-5  # passes single precision and an explicit inverse
MAX_DEPTH = 23
_NATIVE = {type(None), bool, float, bytes}


@dataclass(frozen=True)
class Opaque:
    """Stands for a value that is not in the table. It equals nothing that a check expects."""

    type_name: str


class Mismatch(NamedTuple):
    #: The stage that failed, in fixed words. All that may be said of a hidden input.
    stage: str
    detail: str


class Tolerance(NamedTuple):
    relative: float
    whole_result: Any

    @property
    def largest(self) -> float:
        """The size of the largest number anywhere in the expected result."""
        return row_of(self.whole_result).magnitude(self.whole_result)


class ValueType:
    """A row of the table. A subclass adds itself, for the classes that it names."""

    #: Names such as `numpy.ndarray`, so that looking a value up imports no library.
    classes = ""

    def __init_subclass__(cls) -> None:
        _BY_NAME[cls.__name__] = row = cls()
        _BY_CLASS.update(dict.fromkeys(cls.classes.split(), row))

    def simplest(self, value: Any) -> Any:
        """The form in which a check gets this value as a result."""
        return value

    def parts(self, value: Any) -> Iterable[Any]:
        """The simpler values from which `build` makes it again."""
        raise TypeError(f"{type(value).__name__} is not plain data")

    def build(self, *parts: Any) -> Any:
        raise ValueError("not plain data")

    def magnitude(self, value: Any) -> float:
        """The size of the largest floating-point number in it."""
        return 0.0

    def difference(self, got: Any, expected: Any, tolerance: Tolerance) -> Mismatch | None:
        if type(got) is type(expected) and got == expected:
            return None
        return Mismatch("has the wrong value", f"is {literal(got)}, not {literal(expected)}")

    def described(self, value: Any) -> str:
        return f"of type {type(value).__name__[:60]}"

    def literal(self, value: Any, show: Callable[[Any], str]) -> str:
        return repr(value)


_BY_NAME: dict[str, ValueType] = {}
_BY_CLASS: dict[str, ValueType] = {}
_FOUND: dict[type, ValueType] = {}


def row_of(value: Any) -> ValueType:
    kind = type(value)
    if kind not in _FOUND:
        names = [f"{base.__module__.partition('.')[0]}.{base.__name__}" for base in kind.__mro__]
        _FOUND[kind] = next(_BY_CLASS[name] for name in names if name in _BY_CLASS)
    return _FOUND[kind]


def pack(value: Any, as_result: bool = False) -> bytes:
    """Encode a value. Raises TypeError for one that is not in the table, unless it is a result."""

    def encoded(value: Any, depth: int) -> Any:
        kind = type(value)
        if kind in _NATIVE or (kind is int and abs(value) < 2**63):
            return value
        if kind is str:
            return value.encode(errors="replace").decode()  # msgpack refuses lone surrogates
        if depth > MAX_DEPTH:
            if not as_result:
                raise TypeError("nested too deeply")
            return ["UnknownType", "value nested too deeply"]
        row = row_of(value)
        if as_result and type(value := row.simplest(value)) is not kind:
            return encoded(value, depth)
        return [type(row).__name__, *[encoded(part, depth + 1) for part in row.parts(value)]]

    return msgspec.msgpack.encode(encoded(value, 0))


def unpack(packed: bytes) -> Any:
    """Decode a value. It runs no code from the bytes, and raises ValueError for bad ones."""
    try:
        return _decoded(msgspec.msgpack.decode(packed), 0)
    except Exception as error:
        raise ValueError(str(error)) from error


def _decoded(encoded: Any, depth: int) -> Any:
    if type(encoded) in _NATIVE or type(encoded) in (int, str):
        return encoded
    if type(encoded) is not list or depth > MAX_DEPTH + 1:
        raise ValueError("not plain data")
    return _BY_NAME[encoded[0]].build(*[_decoded(part, depth + 1) for part in encoded[1:]])


def plain(value: Any) -> Any:
    """A copy of the value, as a check would get it for a result."""
    return unpack(pack(value, as_result=True))


def difference(got: Any, expected: Any, tolerance: float = TOLERANCE) -> Mismatch | None:
    """Compare in stages: structure, shape, then values. Only `expected` sets the scale."""
    return row_of(expected).difference(got, expected, Tolerance(tolerance, expected))


def wrong_form(got: Any, wanted: str) -> Mismatch:
    if got is None:
        return Mismatch("is or holds None", f"is None, not {wanted}. Is a `return` missing?")
    return Mismatch("has the wrong form", f"is {row_of(got).described(got)}, not {wanted}")


def literal(value: Any, figures: int = 12, limit: int = 2000) -> str:
    """Python source for a value, cut off after `limit` characters."""

    def show(value: Any) -> str:
        if isinstance(value, float):
            value = float(f"{value:.{figures}g}")
        return row_of(value).literal(value, show)

    text = show(value)
    return text if len(text) <= limit else f"{text[:limit]}…"
