"""An exception as plain data, and an exception of the same type made from that data."""

import linecache
import sys
import traceback
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Raised:
    """An exception from the learner's code, with the source line that raised it."""

    name: str
    message: str
    line: str = ""
    line_number: int = 0
    #: Its `class_paths`.
    classes: tuple[str, ...] = ()


def describe(error: BaseException, names: dict[str, Any]) -> Raised:
    """Describe an exception, placed at the last line of the code whose globals are `names`."""
    name = "MemoryError" if isinstance(error, MemoryError) else type(error).__name__
    if isinstance(error, SyntaxError):
        return Raised(name, str(error.msg), (error.text or "").strip(), error.lineno or 0)
    line, line_number = "", 0
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_globals is names:
            line, line_number = linecache.getline(frame.f_code.co_filename, number), number
    try:
        message = str(error)[:2000].encode(errors="replace").decode()
    except Exception:
        message = ""
    return Raised(name, message, line.strip(), line_number, class_paths(error))


def class_paths(value: Any) -> tuple[str, ...]:
    """A value's class and that class's bases, each as `module.Class`."""
    return tuple(f"{base.__module__}.{base.__name__}" for base in type(value).__mro__[:-1])


def nearest_classes(paths: Sequence[str], names: Mapping[str, Any]) -> list[type]:
    """Find the nearest of these classes that exist here: in `names`, or in a loaded module."""
    found: list[type] = []
    for path in paths[:50]:
        module, _, name = path.rpartition(".")
        cls = names.get(name, getattr(sys.modules.get(module), "__dict__", {}).get(name))
        if isinstance(cls, type) and not any(cls in nearer.__mro__ for nearer in found):
            found.append(cls)
    return found


def known_classes(raised: Raised, names: Mapping[str, Any]) -> list[type[Exception]]:
    found = nearest_classes(raised.classes, names)
    return [cls for cls in found if issubclass(cls, Exception)] or [Exception]


def rebuilt(raised: Raised, names: Mapping[str, Any]) -> Exception:
    """Make an exception that `except` and `pytest.raises` treat as they would the original."""
    classes = known_classes(raised, names)
    try:
        if len(classes) == 1 and classes[0].__str__ is BaseException.__str__:
            cls = classes[0]
        else:
            cls = type(classes[0].__name__, tuple(classes), {"__str__": BaseException.__str__})
        error = cls.__new__(cls)  # its own constructor may ask for anything
    except TypeError:
        error = Exception()
    error.args = (raised.message,)
    return error
