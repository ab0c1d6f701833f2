"""The folders in which student code may write. What they hold afterwards may be hostile."""

import os
import shutil
import stat
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from autograder.sandbox.limits import SCRATCH_ENTRIES

_MAX_PATH = 1000


def new_scratch() -> str:
    return os.path.realpath(tempfile.mkdtemp(prefix="drillbook-"))


def work_folder(scratch: str) -> str:
    """Where the notebook runs. The folder above it takes temporary files."""
    return os.path.join(scratch, "work")


def entries(folder: str) -> Iterator[os.DirEntry[str]]:
    """Everything below a folder, parents first. No link is followed. Raises OSError."""
    pending = [folder]
    while pending:
        with suppress(FileNotFoundError, NotADirectoryError), os.scandir(pending.pop()) as found:
            for entry in found:
                yield entry
                if entry.is_dir(follow_symlinks=False):
                    pending.append(entry.path)


def copy_in(folder: Path, target: str) -> None:
    for entry in entries(str(folder)):
        copy = os.path.join(target, os.path.relpath(entry.path, folder))
        if entry.is_dir(follow_symlinks=False):
            os.mkdir(copy)
        elif entry.is_file(follow_symlinks=False):
            shutil.copy2(entry.path, copy)
            os.chmod(copy, entry.stat().st_mode & 0o777 | stat.S_IWUSR)


def copy_out(source: str, folder: Path) -> None:
    """Bring back the regular files that a finished notebook wrote."""
    if os.path.islink(source):
        return
    with suppress(PermissionError):  # a folder that its maker cannot read either
        for entry in entries(source):
            copy = folder / os.path.relpath(entry.path, source)
            if len(entry.path) > _MAX_PATH:
                return
            if not entry.is_file(follow_symlinks=False) or "__pycache__" in copy.parts:
                continue
            if copy.resolve() != folder.resolve() / copy.relative_to(folder):
                continue  # a link is in the way
            with suppress(FileExistsError, NotADirectoryError, IsADirectoryError):
                if not copy.exists() or copy.stat().st_mtime_ns != entry.stat().st_mtime_ns:
                    copy.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(entry.path, copy)


def usage(folder: str, most: int = SCRATCH_ENTRIES) -> tuple[int, int]:
    """The bytes and the entries in a folder. Counting ends past `most`, or where it is blocked."""
    size = count = 0
    try:
        for entry in entries(folder):
            count += 1
            if count > most:
                break
            with suppress(FileNotFoundError):
                size += entry.stat(follow_symlinks=False).st_size
    except OSError:
        count = most + 1
    return size, count


def remove(folder: str) -> None:
    with suppress(RecursionError):
        shutil.rmtree(folder, ignore_errors=True)
    if os.name == "posix" and os.path.lexists(folder):  # unreadable, or nested very deeply
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            subprocess.run([*command, folder], stderr=subprocess.DEVNULL, check=False)
