"""The folders in which student code may write. What they hold afterwards may be hostile."""

import os
import shutil
import stat
import subprocess
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from autograder.files import remove_folder
from autograder.sandbox.limits import SCRATCH_ENTRIES

#: The working folder of a notebook that belongs to no course.
DEFAULT_PLACE = "/notebook"
_MAX_PATH = 1000
_MOST_HOLES = 2**16


@dataclass(frozen=True)
class Usage:
    size: int
    count: int
    #: The size of the largest file.
    largest: int


def new_scratch() -> str:
    return os.path.realpath(tempfile.mkdtemp(prefix="drillbook-"))


def mirror(scratch: str, path: str) -> str:
    """Where a real path lies in a scratch folder, which is laid out as the machine is."""
    parts = Path(path).parts[1:]
    return os.path.join(
        scratch, *(parts[-3:] if os.name == "nt" else parts)
    )  # paths are short there


def link_shared(
    scratch: str, shared: Iterable[str], links: Mapping[str, str] | None = None
) -> None:
    """Link to shared paths from their mirrors, so that relative paths reach them too."""
    targets = {path: path for path in shared}
    targets |= {link: real for link in links or () if (real := os.path.realpath(link)) in targets}
    for path, target in sorted(targets.items()):
        link = Path(mirror(scratch, path))
        if link.parent.resolve() == link.parent:  # or else a folder above it is linked already
            with suppress(OSError):
                link.parent.mkdir(parents=True, exist_ok=True)
                link.symlink_to(target)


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
            os.makedirs(copy, exist_ok=True)
        elif entry.is_file(follow_symlinks=False):
            shutil.copy2(entry.path, copy)
            os.chmod(copy, entry.stat().st_mode & 0o777 | stat.S_IWUSR)


def copy_out(source: str, folder: Path) -> None:
    """Bring back the regular files that a finished notebook wrote."""
    with suppress(PermissionError):  # a folder that its maker cannot read either
        for entry in entries(source):
            copy = folder / os.path.relpath(entry.path, source)
            if len(entry.path) > _MAX_PATH:
                return
            if not entry.is_file(follow_symlinks=False) or "__pycache__" in copy.parts:
                continue
            if entry.stat().st_size > used_bytes(entry.stat()) + _MOST_HOLES:
                continue  # a copy would fill them in
            if copy.resolve() != folder.resolve() / copy.relative_to(folder):
                continue  # a link is in the way
            with suppress(FileExistsError, NotADirectoryError, IsADirectoryError):
                if not copy.exists() or copy.stat().st_mtime_ns != entry.stat().st_mtime_ns:
                    copy.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(entry.path, copy)
                    copy.chmod(entry.stat().st_mode & 0o755 | 0o600)


def usage(folder: str, most: int = SCRATCH_ENTRIES) -> Usage:
    """Measure a folder. Counting ends past `most` entries, or where it is blocked."""
    size = count = largest = 0
    try:
        for entry in entries(folder):
            count += 1
            if count > most:
                break
            with suppress(FileNotFoundError):
                used = used_bytes(entry.stat(follow_symlinks=False))
                size, largest = size + used, max(largest, used)
    except OSError:
        count = most + 1
    return Usage(size, count, largest)


def used_bytes(file: os.stat_result) -> int:
    """A file's size without its holes."""
    return min(file.st_size, 512 * getattr(file, "st_blocks", file.st_size))


def remove(folder: str) -> None:
    with suppress(RecursionError, OSError):
        remove_folder(folder)
    if os.name == "posix" and os.path.lexists(folder):  # unreadable, or nested very deeply
        for command in (["chmod", "-R", "u+rwx"], ["rm", "-rf"]):
            subprocess.run([*command, folder], stderr=subprocess.DEVNULL, check=False)
