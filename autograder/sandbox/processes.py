"""Starting, talking to and killing a guest's process."""

import os
import signal
import sys
from contextlib import suppress
from typing import Protocol

from autograder.sandbox.causes import Refusal


class Process(Protocol):
    """A running guest."""

    pid: int
    #: The folder that holds all of its own files, and its working folder, as the host reaches them.
    scratch: str
    work: str
    #: The scratch folder is a file system of its own, in memory.
    in_memory: bool

    def send(self, data: bytes) -> None:
        """Send without blocking."""

    def receive(self, timeout: float) -> bytes | None:
        """Some bytes, none at the end of the stream, or None if the time ran out."""

    def family(self, most: int) -> list[int]:
        """The ids of its process and of all that it started. The list may end soon after `most`."""

    def waits_for_host(self) -> bool:
        """Whether one of its system calls is waiting to be noted."""

    def may_have_written(self) -> bool:
        """Whether it may have written a file."""

    def take_refusals(self) -> set[Refusal]:
        """What it has been refused since the last time."""

    def end(self) -> int:
        """Kill it and whatever it started. Returns its exit code."""

    def remove_files(self) -> None:
        """Delete its scratch folder, after it has ended."""


def python_command(statements: str) -> list[str]:
    """The command that runs Python code, with the current folder off its import path.

    `-P` would do that too, but `multiprocessing` would pass it on to the notebook's processes.
    """
    return [sys.executable, "-c", f"import sys; del sys.path[0]\n{statements}"]


def family_of(pid: int, most: int) -> list[int]:
    """The members of a process group, or on Windows a process and its descendants."""
    import psutil

    members = []
    if not hasattr(os, "getpgid"):
        with suppress(psutil.Error):
            members = [pid, *(child.pid for child in psutil.Process(pid).children(recursive=True))]
        return members
    for other in reversed(psutil.pids()):
        with suppress(OSError):
            if other and os.getpgid(other) == pid:
                members.append(other)
        if len(members) > most:
            break
    return members


def kill_family(pid: int) -> None:
    """Kill a process and all that it started."""
    if hasattr(os, "killpg"):
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)
        return
    for member in reversed(family_of(pid, sys.maxsize)):
        with suppress(OSError):
            os.kill(member, signal.SIGTERM)  # which on Windows cannot be caught
