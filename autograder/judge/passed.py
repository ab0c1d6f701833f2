"""The functions and other objects that a check passes to the learner's code.

A library's object crosses as a pickled copy. A check's own stays here, and runs here when called.
"""

import copy
import io
import pickle
import sys
import sysconfig
from collections.abc import Iterator
from dataclasses import astuple
from functools import cache, partial
from itertools import tee
from pathlib import Path
from types import BuiltinMethodType, CellType, FunctionType, MethodType, ModuleType
from typing import Any

from autograder.sandbox.objects import OPERATIONS
from autograder.sandbox.raised import describe
from autograder.values import Opaque, is_plain, pack, unpack
from autograder.values.generators import copy_of_generator

#: What the learner's code may do to any passed object.
_ALWAYS = ("call", "iter", "next", "len", "getitem", "copy")


@cache
def _is_library(module_name: str) -> bool:
    """Whether the learner's process can import this module too."""
    module = sys.modules.get(module_name)
    if module is None or module_name == "__main__" or module_name.startswith("autograder"):
        return False
    if not getattr(module, "__file__", None):
        return not module_name.startswith("_drillbook_pack")
    path = Path(str(module.__file__))
    is_installed = not {"site-packages", "dist-packages"}.isdisjoint(path.parts)
    is_pack = module_name.startswith(("_drillbook_pack", "test_"))
    return not is_pack and (is_installed or path.is_relative_to(sysconfig.get_path("stdlib")))


def is_from_checks(function: FunctionType) -> bool:
    return str(function.__module__).rpartition(".")[2].startswith("test_")


class _LibraryPickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, type | FunctionType) and not _is_library(value.__module__):
            raise pickle.PicklingError
        return NotImplemented


def _pickled(value: Any) -> bytes:
    """The pickle of a library's object. Empty for an object that has to stay here."""
    owner = value.__self__ if isinstance(value, MethodType | BuiltinMethodType) else None
    # Calling `seen.append` must change the check's own list, and so must taking from an iterator.
    if not isinstance(owner, ModuleType | None) or _is_iterator(value):
        return b""
    buffer = io.BytesIO()
    try:
        _LibraryPickler(buffer).dump(value)
    except Exception:
        return b""
    return buffer.getvalue()


def _is_iterator(value: Any) -> bool:
    return isinstance(value, Iterator) and not isinstance(value, io.IOBase)


def snapshot(value: Any, memo: dict[int, Any] | None = None) -> Any:
    """Copy an object, and a function with the variables that it uses, as far as can be."""
    memo = {} if memo is None else memo
    if id(value) in memo:
        return memo[id(value)]
    if type(value) is FunctionType and (value.__closure__ or is_from_checks(value)):
        cells = tuple(CellType() for _ in value.__closure__ or ())
        names = dict(value.__globals__) if is_from_checks(value) else value.__globals__
        twin = memo[id(value)] = FunctionType(value.__code__, names, value.__name__, None, cells)
        twin.__defaults__, twin.__kwdefaults__ = value.__defaults__, value.__kwdefaults__
        for name in names.keys() & value.__code__.co_names if is_from_checks(value) else ():
            names[name] = snapshot(names[name], memo)
        vars(twin).update(snapshot(vars(value), memo))
        for own, cell in zip(cells, value.__closure__ or (), strict=True):
            if cell != CellType():  # the variable may have no value yet
                own.cell_contents = snapshot(cell.cell_contents, memo)
        return twin
    if isinstance(value, BuiltinMethodType) and not isinstance(value.__self__, ModuleType | None):
        return getattr(snapshot(value.__self__, memo), value.__name__)
    if isinstance(value, partial):
        return partial(snapshot(value.func, memo), *value.args, **value.keywords)
    try:
        return copy.copy(value) if type(value).__name__ == "_tee" else copy.deepcopy(value, memo)
    except Exception:
        return value


class PassedObjects:
    """The objects that stay in the judge, by their keys."""

    def __init__(self, originals: dict[str, Any] | None = None) -> None:
        self._is_replay = originals is not None
        #: Each object as it was when passed. The reference and the mistakes get copies of these,
        #: so that a check counts only the learner's calls.
        self.originals: dict[str, Any] = {} if originals is None else originals
        self._live: dict[str, Any] = {}
        #: A callback is running, so the learner's code is waiting and cannot be called.
        self.is_running = False

    def for_replay(self) -> "PassedObjects":
        return PassedObjects(self.originals)

    def outgoing(self, part: Any) -> Any:
        """What crosses to the learner's code for one part of a value."""
        if is_plain(part):
            return copy_of_generator(part)
        name = str(getattr(part, "__name__", type(part).__name__))
        if pickled := _pickled(part):
            return Opaque(name, pickled=pickled)
        key = f"{'own ' if self._is_replay else ''}{len(self._live)}"
        original = None
        if _is_iterator(part) and type(part).__module__ in ("builtins", "itertools"):
            part, original = tee(part)
        self._live[key] = part
        if not (self._is_replay or self.is_running):
            self.originals[key] = snapshot(part if original is None else original)
        return Opaque(name, key=key)

    def _object(self, part: Opaque) -> Any:
        if not part.key:  # one of the learner's own, of which a callback learns only the type
            return Opaque(part.type_name)
        if part.key not in self._live:
            self._live[part.key] = snapshot(self.originals[part.key])
        return self._live[part.key]

    def answer(self, question: bytes) -> bytes:
        """Do what the learner's code asks of a passed object. Gives the packed (value, raised)."""
        operation, args, kwargs = unpack(question)
        if not (isinstance(args[0], Opaque) and args[0].key):
            raise ValueError("not a passed object")
        _, args, kwargs = unpack(question, self._object)
        self.is_running = True
        try:
            _require_allowed(operation, args)
            function = snapshot if operation == "copy" else OPERATIONS[operation]
            return pack((function(*args, **kwargs), None), swap=self.outgoing)
        except Exception as error:
            return pack((None, astuple(describe(error, {}))))
        finally:
            self.is_running = False


def _require_allowed(operation: str, args: tuple[Any, ...]) -> None:
    """Refuse the attributes of functions, frames and the like, which lead to the whole judge."""
    if operation in _ALWAYS:
        return
    cls = args[0] if isinstance(args[0], type) else type(args[0])
    is_packs_own = not _is_library(cls.__module__) and not cls.__module__.startswith("autograder")
    # A class would stay changed for the next student.
    allowed = ("getattr",) if cls is args[0] else ("getattr", "setattr")
    if not (operation in allowed and is_packs_own and not args[1].startswith("_")):
        raise AttributeError(f"this {cls.__name__} has no attribute {args[1]!r}")
