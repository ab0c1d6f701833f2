"""Keeps the modules that were loaded ahead of time out of sight until a notebook imports them.

A test may ask whether a library has been imported, and a file beside the notebook may have the
name of a library, or of this package. Both then work as they do in a new kernel.
"""

import builtins
import copy
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from importlib.machinery import ModuleSpec, PathFinder
from types import FrameType, ModuleType
from typing import Any


class ImportRecorder:
    """Notes which module imports which, from the moment that it is made."""

    def __init__(self) -> None:
        self._visible = {_package(name) for name in sys.modules} - {_package(__name__)}
        self._needs: dict[str, set[str]] = defaultdict(set)
        self._searched: set[str] = set()
        self._import, builtins.__import__ = builtins.__import__, self._recorded_import
        sys.meta_path.insert(0, self)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> None:
        self._searched.add(name)
        self._record([name])

    def _recorded_import(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0
    ) -> ModuleType:
        module = self._import(name, globals, locals, fromlist, level)
        if fromlist and isinstance(own_name := getattr(module, "__name__", None), str):
            name = own_name
        self._record([name, *(f"{name}.{member}" for member in fromlist or ())])
        return module

    def _record(self, names: list[str]) -> None:
        frame: FrameType | None = sys._getframe(2)
        caller = ""
        while frame:
            module = frame.f_globals.get("__name__")
            if module == "__main__":
                break
            if frame.f_code.co_name == "<module>" and module in sys.modules:
                self._needs[module].update(names)
                return
            if not caller and isinstance(module, str) and _package(module) == _package(names[0]):
                caller = module
            frame = frame.f_back
        self._needs[caller].update(names)  # a library's function loaded more of the library

    def finish(self, asked: Iterable[str]) -> "HiddenModules":
        """Stop recording. `asked` are the modules that notebooks are known to import."""
        builtins.__import__ = self._import
        sys.meta_path.remove(self)
        hidden = {}
        for name in [name for name in sys.modules if _package(name) not in self._visible]:
            parent = name.rpartition(".")[0]
            if name in self._searched or _package(name) == _package(__name__):
                hidden[name] = sys.modules[name]
            elif parent:  # its package put it there, and it could not be imported by its name
                self._needs[parent].add(name)
                hidden[name] = sys.modules[name]
        return HiddenModules(hidden, self._needs, asked)


class HiddenModules:
    """An import hook that hands out the hidden modules, each with those that it imported."""

    def __init__(
        self, hidden: dict[str, ModuleType], needs: dict[str, set[str]], asked: Iterable[str]
    ) -> None:
        self.modules = hidden
        self._needs = {name: needs[name] & hidden.keys() for name in hidden}
        self._replaced: set[str] = set()
        self._handed_out: list[dict[str, ModuleType]] = []
        self._is_hiding = False
        self._groups: dict[str, dict[str, ModuleType]] = {}
        #: Modules that their packages load on first use, and so must ask for again.
        self._detached: list[str] = []
        # Worked out before any fork, in which it would touch, and so copy, many pages.
        for name in hidden.keys() & asked:
            self._group(name), self._group(_package(name))
            parent, _, member = name.rpartition(".")
            members = getattr(hidden.get(parent), "__dict__", {})
            is_lazy = "__getattr__" in members and members.get(member) is hidden[name]
            if is_lazy and name not in self._group(parent):
                self._detached.append(name)

    def hide(self) -> None:
        """Take the modules out of sight, the first time that this is called."""
        if self._is_hiding or not self.modules:
            return
        self._is_hiding = True
        for name in self.modules:
            sys.modules.pop(name, None)
        for name in self._detached:
            parent, _, member = name.rpartition(".")
            delattr(self.modules[parent], member)
        sys.meta_path.insert(0, self)

    def _group(self, name: str) -> dict[str, ModuleType]:
        """A module with everything that importing it would load."""
        if name not in self._groups:
            group: dict[str, ModuleType] = {}
            pending = [name]
            while pending:
                if (each := pending.pop()) in self.modules and each not in group:
                    group[each] = self.modules[each]
                    pending += [each.rpartition(".")[0], *self._needs[each]]
            self._groups[name] = group
        return self._groups[name]

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: Any = None
    ) -> ModuleSpec | None:
        if name not in self.modules or _package(name) in self._replaced:
            return None
        if any(name in group for group in self._handed_out):  # it is to be loaded afresh
            return None
        own = getattr(self.modules[name], "__spec__", None) or ModuleSpec(name, None)
        if path is None and own.has_location:
            found = PathFinder.find_spec(name)
            if found and found.origin and found.origin != own.origin:
                self._replaced.add(name)
                return None
        spec = copy.copy(own)
        spec.name, spec.loader = name, _Loader(self, own)  # type: ignore[assignment]
        return spec

    def reveal(self, name: str) -> None:
        group = self._group(name)
        self._handed_out.append(group)
        for each in group.keys() - sys.modules.keys():
            if not self._replaced or _package(each) not in self._replaced:
                sys.modules[each] = group[each]
        for each in self._detached:
            parent, _, member = each.rpartition(".")
            if each in group:
                setattr(self.modules[parent], member, group[each])


class _Loader:
    """Loads a hidden module by revealing it. All else is left to the module's own loader."""

    def __init__(self, hidden: HiddenModules, own: ModuleSpec) -> None:
        self._hidden, self._own = hidden, own

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        self._name = spec.name
        return self._hidden.modules[spec.name]

    def exec_module(self, module: ModuleType) -> None:
        module.__spec__, module.__loader__ = self._own, self._own.loader
        self._hidden.reveal(self._name)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._own.loader, name)


def _package(name: str) -> str:
    return name.partition(".")[0]
