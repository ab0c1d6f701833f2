"""Rebuilds a value with a function applied to each of its fields."""

from collections.abc import Callable
from typing import Any

from autograder.values.table import Opaque

#: A dict or a tuple with more entries is a collection, whose entries are one field.
_MAX_FIELDS = 20

#: Called with each field's path and value. Returns the value to put there.
_Visit = Callable[[str, Any], Any]


def mapped(value: Any, path: str, visit: _Visit) -> Any:
    """Rebuild a result, visiting each field. The entries of a list share their fields."""
    if isinstance(value, dict):
        is_record = len(value) <= _MAX_FIELDS and all(isinstance(key, str) for key in value)
        places = [f"[{key!r}]" if is_record else "[...]" for key in value]
        entries = zip(value.items(), places, strict=True)
        return type(value)({key: mapped(entry, path + at, visit) for (key, entry), at in entries})
    if isinstance(value, list | tuple):
        is_record = isinstance(value, tuple) and len(value) <= _MAX_FIELDS
        places = [f"[{k}]" if is_record else "[...]" for k in range(len(value))]
        parts = [mapped(entry, path + at, visit) for entry, at in zip(value, places, strict=True)]
        return getattr(value, "_make", type(value))(parts)
    if type(value).__name__ == "DataFrame":
        table = value.copy()
        for position, (name, column) in enumerate(value.items()):
            table.isetitem(position, visit(f"{path}[{name!r}]", column))
        return table
    return value if value is None or isinstance(value, Opaque) else visit(path, value)
