"""The modules that notebooks import."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any

# Read as text, since a cell may hold magics or an unfinished stub.
_IMPORT = re.compile(
    r"^[ \t]*(?:from +(\w[\w.]*) +import +\(?([\w ,]*)|import +([\w., ]+))", re.MULTILINE
)
_ABOUT_MODULES = re.compile(r"modules|meta_path|importlib|__import__|sys\.path|%run|\.py\b")
#: Attributes that a library imports only when they are first used.
_ON_FIRST_USE = {
    re.compile(r"\b(np|numpy)\.testing\b"): "numpy.testing",
    re.compile(r"^%(matplotlib|pylab)\b|\.plot[.(]", re.MULTILINE): "matplotlib.pyplot",
}


def may_see_modules(sources: Iterable[str], folder: Path | None) -> bool:
    """Whether a notebook might tell that a module was loaded before it imported it.

    It might look, or import a file of its own that has a library's name.
    """
    paths = folder.iterdir() if folder else ()
    if any(path.is_dir() or path.suffix in (".py", ".ipy", ".pyc", ".zip") for path in paths):
        return True
    return any(map(_ABOUT_MODULES.search, sources))


def imported_modules(notebooks: Iterable[dict[str, Any]]) -> list[str]:
    """What is worth loading before the first submission. Some of the names may be no module."""
    found: list[str] = []
    for notebook in notebooks:
        for cell in notebook["cells"]:
            marks = cell["metadata"].get("nbgrader", {})
            is_lab = str(marks.get("grade_id")).startswith("lab-") and not marks.get("solution")
            if cell["cell_type"] == "code" and not (is_lab and "drillbook" in notebook["metadata"]):
                found += _imports("".join(cell["source"]))
    return list(dict.fromkeys(found))


def _imports(source: str) -> list[str]:
    found: list[str] = []
    for package, members, modules in _IMPORT.findall(source):
        names = [words[0] for part in (members or modules).split(",") if (words := part.split())]
        found += [package, *(f"{package}.{name}" for name in names)] if package else names
    return found + [module for use, module in _ON_FIRST_USE.items() if use.search(source)]
