"""Where a pack keeps its Python, and how that is imported."""

import importlib
import sys
from functools import cache
from itertools import count
from pathlib import Path
from types import ModuleType

from autograder.errors import UserError
from autograder.pack.fields import python_name
from autograder.pack.model import HEADER, Item

_serial = count()


def pack_root(inside: Path) -> Path:
    for folder in inside.resolve().parents:
        if (folder / HEADER).is_file():
            return folder
    raise UserError(f"{inside} is in no pack: no folder above it has {HEADER}.")


def solution_file(item: Item) -> Path:
    return pack_root(Path(item.origin)) / "solutions" / f"{python_name(item.id)}.py"


def checks_file(item: Item) -> Path:
    return Path(item.origin).with_name(f"test_{python_name(item.id)}.py")


@cache
def _package(folder: Path) -> str:
    """Each pack's `solutions/` is a package under a name of its own, so that two never clash."""
    package = ModuleType(f"_drillbook_pack_{next(_serial)}")
    package.__path__ = [str(folder)]
    sys.modules[package.__name__] = package
    return package.__name__


def import_solution(path: Path) -> ModuleType:
    if not path.is_file():
        raise UserError(f"{path} is missing. It holds the item's reference code.")
    try:
        return importlib.import_module(f"{_package(path.parent)}.{path.stem}")
    except Exception as error:
        import traceback

        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        line = lines[-1] if lines else getattr(error, "lineno", 1)
        raise UserError(f"{path}:{line}: {type(error).__name__}: {error}") from None
