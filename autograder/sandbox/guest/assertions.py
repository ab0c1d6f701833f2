"""Undoes a student's cell that replaces the assertions on which an instructor's tests rely.

Those tests share a process with the student's code, so this stops the plain trick, not every one.
"""

import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

_COMPARISONS = {
    "numpy": ("allclose", "isclose", "array_equal", "array_equiv"),
    "math": ("isclose",),
    "pytest": ("approx", "raises"),
}
_ASSERTING_MODULES = ("numpy.testing", "pandas.testing", "nose.tools")


def _assertions(hidden: Mapping[str, Any]) -> Iterator[tuple[Any, str]]:
    wanted = (*_COMPARISONS, *_ASSERTING_MODULES, "unittest")
    modules = {name: found for name in wanted if (found := sys.modules.get(name, hidden.get(name)))}
    for module, names in _COMPARISONS.items():
        if module in modules:
            yield from ((modules[module], name) for name in names)
    test_case = getattr(modules.get("unittest"), "TestCase", None)
    for holder in filter(None, [*map(modules.get, _ASSERTING_MODULES), test_case]):
        yield from ((holder, name) for name in vars(holder) if name.startswith("assert"))


@contextmanager
def assertions_kept(names: dict[str, Any], hidden: Mapping[str, Any]) -> Iterator[None]:
    """Restore the assertions after the block, also those imported into the globals `names`."""
    saved = [(holder, name, vars(holder).get(name)) for holder, name in _assertions(hidden)]
    imported = {
        name: function
        for _, name, function in saved
        if name.startswith("assert") and function and names.get(name) is function
    }
    try:
        yield
    finally:
        names.update(imported)
        for holder, name, function in saved:
            if function and vars(holder).get(name) is not function:
                setattr(holder, name, function)
