"""Where a pack keeps its Python, and how that is imported."""

import importlib.util
import os
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import AbstractContextManager, chdir, contextmanager, nullcontext, redirect_stdout
from functools import cache
from io import StringIO
from itertools import count
from pathlib import Path
from types import ModuleType

from autograder.errors import UserError
from autograder.pack.fields import python_name
from autograder.pack.model import HEADER, Item

_serial = count()
_SETUP = "<setup>"
_folder_lock = threading.RLock()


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
    with _faults_located(path):
        return importlib.import_module(f"{_package(path.parent)}.{path.stem}")


def import_reference(item: Item) -> ModuleType:
    """Import an exercise's solutions module, after its set-up code and beside its data files."""
    from autograder.pack.data import data_folder

    path, setup = solution_file(item), item.parts[0].setup_code()
    with in_folder(data_folder(item)), redirect_stdout(StringIO()):
        return _import_after(path, setup, item.origin) if setup else import_solution(path)


@cache
def _import_after(path: Path, setup: str, origin: str) -> ModuleType:
    spec = importlib.util.spec_from_file_location(f"{_package(path.parent)}.{path.stem}", path)
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    try:
        exec(compile(f"import numpy as np\n{setup}", _SETUP, "exec"), vars(module))
    except Exception as error:
        from autograder.pack.reader import error_at

        line = setup.splitlines()[line_in(_SETUP, error) - 2].strip()
        cause = f"The set-up code fails at `{line}`. {type(error).__name__}: {error}"
        raise error_at(Path(origin), "parts[0].setup", cause + remedy_for(error)) from None
    with _faults_located(path):
        spec.loader.exec_module(module)
    return module


@contextmanager
def _faults_located(path: Path) -> Iterator[None]:
    if not path.is_file():
        raise UserError(f"{path} is missing. It holds the item's reference code.")
    try:
        yield
    except Exception as error:
        place = f"{path}:{line_in(str(path), error)}"
        raise UserError(f"{place}: {type(error).__name__}: {error}{remedy_for(error)}") from None


def line_in(filename: str, error: BaseException) -> int:
    """The last line of a file that an exception passed through."""
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == filename]
    return (lines[-1] if lines else getattr(error, "lineno", 1)) or 1


def remedy_for(error: BaseException) -> str:
    if isinstance(error, FileNotFoundError):
        return ". List the file under `files` in the exercise, and open it by that name."
    if isinstance(error, ModuleNotFoundError):
        return ". Install it or, for a file in solutions/, write `from .name import ...`."
    return ""


def in_folder(folder: str | os.PathLike[str] | None) -> AbstractContextManager[None]:
    """Make a folder the current one for a while. None leaves it as it is."""
    return nullcontext() if folder is None else _in_folder(folder)


@contextmanager
def _in_folder(folder: str | os.PathLike[str]) -> Iterator[None]:
    with _folder_lock, chdir(folder):
        yield
