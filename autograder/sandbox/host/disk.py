"""Measures the files that a guest has written."""

import errno
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable
from contextlib import suppress

from autograder.sandbox.limits import MB, SCRATCH_ENTRIES, Limits
from autograder.sandbox.processes import Process
from autograder.sandbox.scratch import Usage, usage, used_bytes


class DiskUse:
    def __init__(self, process: Process, limits: Limits) -> None:
        """Note what the guest was given, which does not count."""
        self._process, self._limits = process, limits
        self._given = self._usage(10**9)

    def _usage(self, most: int) -> Usage:
        if not self._process.in_memory:
            return usage(self._process.scratch, most)
        about = os.statvfs(self._process.scratch)
        size = (about.f_blocks - about.f_bfree) * about.f_frsize
        largest = usage(self._process.scratch).largest if size > self._limits.file_mb * MB else 0
        return Usage(size, about.f_files - about.f_ffree, largest)

    def excess(self, family: Iterable[int] = ()) -> str:
        """The cap on files that the guest has passed, if any. `family` may hold deleted ones."""
        given, limits = self._given, self._limits
        now = self._usage(given.count + SCRATCH_ENTRIES)
        if now.count - given.count > SCRATCH_ENTRIES:
            return f"made more than {SCRATCH_ENTRIES} files, or a folder that cannot be read"
        if now.largest > max(limits.file_mb * MB, given.largest):
            return f"wrote a file of more than {limits.file_mb} MB"
        counted = os.stat(self._process.scratch).st_dev if self._process.in_memory else None
        if now.size - given.size + _deleted_but_open(family, counted) > limits.disk_mb * MB:
            return f"wrote more than {limits.disk_mb} MB of files"
        return ""

    def require_room(self, error: str) -> None:
        """Raise OSError if a guest within its caps may owe an error to a full disk."""
        if self._process.in_memory:
            return
        needed = self._limits.disk_mb * MB if f"[Errno {errno.ENOSPC}]" in error else MB
        if shutil.disk_usage(self._process.scratch).free < needed:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), tempfile.gettempdir())


def _deleted_but_open(family: Iterable[int], counted_device: int | None) -> int:
    sizes = {}
    for pid in family if sys.platform == "linux" else ():
        with suppress(OSError), os.scandir(f"/proc/{pid}/fd") as descriptors:
            for descriptor in descriptors:
                with suppress(OSError):
                    found = descriptor.stat()
                    if found.st_nlink == 0 and found.st_dev != counted_device:
                        sizes[found.st_dev, found.st_ino] = used_bytes(found)
    return sum(sizes.values())
