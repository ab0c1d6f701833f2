"""Lets a notebook that was written in Google Colab find its files here.

Colab keeps files under /content, and has a module that uploads them and mounts Google Drive.
"""

import builtins
import io
import os
import sys
from collections.abc import Callable
from functools import wraps
from importlib.util import find_spec
from types import ModuleType, SimpleNamespace
from typing import Any

_ROOT = "/content"
_PATH_FUNCTIONS = ("stat", "lstat", "chdir", "listdir", "scandir", "mkdir", "access")


def is_from_colab(source: str) -> bool:
    return _ROOT in source or ("google" in source and "colab" in source) or "MyDrive" in source


def imitate_colab(folder: str) -> None:
    """From now on, Colab's paths lead into the notebook's folder, and an upload gives its files."""
    if "google.colab" in sys.modules:  # this has been done, or this is Colab
        return
    stat = os.stat

    def exists(path: str) -> bool:
        try:
            return bool(stat(path))
        except (OSError, ValueError):
            return False

    def local(path: Any) -> Any:
        """The longest ending of the path that exists in the folder."""
        text = os.fspath(path) if isinstance(path, str | os.PathLike) else None
        if not isinstance(text, str) or exists(text):
            return path
        if not f"{text}/".startswith((f"{_ROOT}/", "drive/My", "gdrive/My")):
            return path
        parts = text.strip("/").split("/")
        endings = (os.path.join(folder, *parts[start:]) for start in range(1, len(parts)))
        # What does not exist is a file to be written, or else one of the student's own folders.
        new = os.path.join(folder, parts[-1]) if "." in parts[-1] else folder
        return next(filter(exists, endings), new)

    def redirected(function: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(function)
        def call(*args: Any, **kwargs: Any) -> Any:
            return function(*map(local, args[:1]), *args[1:], **kwargs)

        return call

    builtins.open = io.open = redirected(io.open)
    for name in _PATH_FUNCTIONS:
        setattr(os, name, redirected(getattr(os, name)))
    _add_modules(folder)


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
