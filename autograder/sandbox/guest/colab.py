"""Lets a notebook that was written in Google Colab find its files here.

Colab keeps files under /content, and has a module that uploads them and mounts Google Drive.
"""

import builtins
import io
import os
import re
import sys
from collections.abc import Callable
from functools import wraps
from importlib.util import find_spec
from types import ModuleType, SimpleNamespace
from typing import Any

_FOLDERS = ("/content/", "drive/My", "gdrive/My")
#: An import inside `try` or `if` asks whether this is Colab, and gets the true answer.
_IMPORT = re.compile(r"^(from|import) +google\.colab\b", re.MULTILINE)


class Colab:
    """Imitates as much of Colab as the cells so far have asked for."""

    def __init__(self, names: dict[str, Any]) -> None:
        self._names, self._stat = names, os.stat
        self.folder = ""

    def prepare(self, source: str) -> None:
        """Get ready for a cell."""
        if os.stat is self._stat and any(folder[:8] in source for folder in _FOLDERS):
            self._redirect_paths()
        if "google.colab" not in sys.modules and _IMPORT.search(source):
            _add_modules(self.folder)

    def _redirect_paths(self) -> None:
        def in_folder(path: str) -> str:
            return os.path.join(self.folder, os.path.basename(path.rstrip("/")))

        builtins.open = io.open = self._redirected(io.open, in_folder)
        if "open" in self._names:  # IPython's own
            self._names["open"] = self._redirected(self._names["open"], in_folder)
        os.mkdir = self._redirected(os.mkdir, in_folder)
        for name in ("chdir", "listdir", "scandir"):
            setattr(os, name, self._redirected(getattr(os, name), lambda path: self.folder))
        for name in ("stat", "lstat", "access"):
            setattr(os, name, self._redirected(getattr(os, name), str))

    def _redirected(self, function: Callable[..., Any], otherwise: Callable[[str], str]) -> Any:
        """Give a function the longest ending of a Colab path that exists in the folder."""

        def local(path: Any) -> Any:
            text = os.fspath(path) if isinstance(path, str | os.PathLike) else None
            is_colabs = isinstance(text, str) and f"{text}/".startswith(_FOLDERS)
            if not is_colabs or self._exists(path):
                return path
            parts = str(text).strip("/").split("/")
            endings = (os.path.join(self.folder, *parts[k:]) for k in range(1, len(parts)))
            return next(filter(self._exists, endings), otherwise(str(text)))

        @wraps(function)
        def call(*args: Any, **kwargs: Any) -> Any:
            return function(*map(local, args[:1]), *args[1:], **kwargs)

        return call

    def _exists(self, path: str) -> bool:
        try:
            return bool(self._stat(path))
        except (OSError, ValueError):
            return False


def _add_modules(folder: str) -> None:
    def upload(*args: Any, **kwargs: Any) -> dict[str, bytes]:
        found = {}
        for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
            if entry.is_file() and not entry.name.endswith(".ipynb") and entry.name[0] != ".":
                with open(entry.path, "rb") as file:
                    found[entry.name] = file.read()
        return _Uploaded(found)

    def nothing(*args: Any, **kwargs: Any) -> None:
        pass

    if find_spec("google") is None:
        sys.modules["google"] = ModuleType("google")
    colab = sys.modules["google.colab"] = ModuleType("google.colab")
    vars(__import__("google"))["colab"] = colab
    members = {
        "files": SimpleNamespace(upload=upload, download=nothing, view=nothing),
        "drive": SimpleNamespace(mount=nothing, flush_and_unmount=nothing),
        "output": SimpleNamespace(clear=nothing, enable_custom_widget_manager=nothing),
        "data_table": SimpleNamespace(enable_dataframe_formatter=nothing),
    }
    vars(colab).update(members, __path__=[])
    sys.modules.update({f"google.colab.{name}": each for name, each in members.items()})  # type: ignore[misc]


class _Uploaded(dict[str, bytes]):
    def __missing__(self, name: str) -> bytes:
        """Colab calls a second upload of `a.csv` `a (1).csv`."""
        stem, _, suffix = name.rpartition(").")
        if stem:
            return self[f"{stem.rpartition(' (')[0]}.{suffix}"]
        raise KeyError(name)

    def __repr__(self) -> str:
        return f"<uploaded: {', '.join(self)}>"
