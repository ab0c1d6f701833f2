"""Lets `multiprocessing` work without /dev/shm, through which students could reach each other."""

import _multiprocessing
import ctypes
import errno
import importlib
import mmap
import multiprocessing
import multiprocessing.heap
from typing import Any, NoReturn

from autograder.sandbox.linux import libc

_NAMED: Any = _multiprocessing.SemLock
_memory: list[mmap.mmap] = []


class _Unnamed:
    """Makes a semaphore in memory that only forks of this process share."""

    SEM_VALUE_MAX = _NAMED.SEM_VALUE_MAX

    def __new__(cls, kind: int, value: int, maxvalue: int, name: str, unlink: bool) -> Any:
        _memory.append(mmap.mmap(-1, mmap.PAGESIZE))
        address = ctypes.addressof(ctypes.c_char.from_buffer(_memory[-1]))
        libc.call("sem_init", address, 1, value)
        return _NAMED._rebuild(address, kind, maxvalue, None)


def _refuse_to_send(lock: Any) -> NoReturn:
    """Fail here, since a spawned process could not find the semaphore, and a pool would retry."""
    raise PermissionError(errno.EACCES, "without namespaces, processes can only be forked")


def keep_private() -> None:
    """Replace named semaphores, for guests without namespaces."""
    vars(_multiprocessing)["SemLock"] = _Unnamed
    synchronize: Any = importlib.import_module("multiprocessing.synchronize")
    synchronize.SemLock.__getstate__ = _refuse_to_send
    multiprocessing.heap.Arena._dir_candidates = []  # type: ignore[attr-defined]
    # From Python 3.14 the default needs a socket, and could not see a notebook's functions.
    context: Any = multiprocessing.context
    context._default_context._default_context = multiprocessing.get_context("fork")
