"""Starting, talking to and killing a guest's process."""

import os
import signal
import sys
from contextlib import suppress
from typing import Protocol


class Process(Protocol):
    """A running guest."""

    pid: int
    scratch: str

    def send(self, data: bytes) -> None:
        """Never blocks."""

    def receive(self, timeout: float) -> bytes | None:
        """Some bytes, none at the end of the stream, or None if the time ran out."""

    def end(self) -> int:
        """Kill it and whatever it started. Returns its exit code."""


def python_command(statements: str) -> list[str]:
    """The command that runs Python code, with the current folder off its import path."""
    return [sys.executable, "-P", "-c", statements]


def kill_family(pid: int) -> None:
    """Kill a process and all that it started."""
    if hasattr(os, "killpg"):
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)
        return
    import psutil

    with suppress(psutil.Error):
        leader = psutil.Process(pid)
        for process in [*leader.children(recursive=True), leader]:
            with suppress(psutil.Error):
                process.terminate()  # which on Windows cannot be caught
