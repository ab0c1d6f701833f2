"""Runs the judge's functions for student code, which chooses the arguments."""

import os
import signal
import threading
import time
import warnings
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection, Pipe
from typing import Any, NoReturn

from autograder.sandbox.calls import CHECK_CALLBACK, Callbacks, run_callback
from autograder.sandbox.limits import MESSAGE_BYTES, Limits


class CallbackRunner:
    """When `apart`, the work is done in a capped fork, where it cannot hang or crash the judge."""

    def __init__(self, apart: bool) -> None:
        self._apart = apart
        self._known: dict[int, Callable[..., Any]] = {}
        self._fork: tuple[int, Connection, Limits] | None = None

    def compute(
        self, callbacks: Callbacks, name: str, arguments: bytes, limits: Limits
    ) -> tuple[bytes | None, float]:
        """Run a callback. Gives the packed result, or None, and the CPU time that it took."""
        if name == CHECK_CALLBACK:  # it runs here, so that a check can count its calls
            return _compute_in_time(callbacks[name], arguments, limits)
        if not self._apart:
            return _compute(callbacks[name], arguments)
        if id(callbacks[name]) not in self._known or (self._fork and self._fork[2] != limits):
            self._known |= {id(f): f for key, f in callbacks.items() if key != CHECK_CALLBACK}
            self.close()
        connection = self._fork[1] if self._fork else self._start(limits)
        try:
            connection.send((id(callbacks[name]), arguments))
            answer: tuple[bytes | None, float] = connection.recv()
        except (EOFError, ConnectionError):
            ran_out = self.close() == -signal.SIGPROF
            return None, float("inf") if ran_out else 0.0
        return answer

    def _start(self, limits: Limits) -> Connection:
        from autograder.sandbox.linux import (
            rlimits,  # before the fork, as a thread may be importing
        )

        ours, theirs = Pipe()
        with warnings.catch_warnings(action="ignore"):  # about threads, which the fork never uses
            pid = os.fork()
        if pid == 0:
            self._serve(theirs, limits, rlimits.limit_memory)
        theirs.close()
        self._fork = pid, ours, limits
        return ours

    def _serve(
        self, connection: Connection, limits: Limits, cap: Callable[[Limits], None]
    ) -> NoReturn:
        try:
            # Holding the judge's locks or sockets open would hide its death from others.
            os.closerange(0, connection.fileno())
            os.closerange(connection.fileno() + 1, os.sysconf("SC_OPEN_MAX"))
            cap(limits)
            signal.signal(signal.SIGPROF, signal.SIG_DFL)
            while True:
                key, arguments = connection.recv()
                signal.setitimer(signal.ITIMER_PROF, limits.seconds or 0)
                connection.send(_compute(self._known[key], arguments))
        finally:
            os._exit(0)

    def close(self) -> int:
        if self._fork is None:
            return 0
        (pid, connection, _), self._fork = self._fork, None
        connection.close()
        with suppress(ProcessLookupError, ChildProcessError):
            os.kill(pid, signal.SIGKILL)
            return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])
        return 0


class _OutOfTime(BaseException):
    pass


def _interrupt(number: int, frame: Any) -> NoReturn:
    raise _OutOfTime


def _compute_in_time(
    function: Callable[..., Any], arguments: bytes, limits: Limits
) -> tuple[bytes | None, float]:
    """Run a callback in this process, and interrupt it at the time limit where the system can."""
    if not hasattr(signal, "setitimer") or threading.current_thread() != threading.main_thread():
        return _compute(function, arguments)
    handler = signal.signal(signal.SIGPROF, _interrupt)
    try:
        signal.setitimer(signal.ITIMER_PROF, limits.seconds or 0)
        return _compute(function, arguments)
    except _OutOfTime:
        return None, float("inf")
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, handler)


def _compute(function: Callable[..., Any], arguments: bytes) -> tuple[bytes | None, float]:
    began = time.thread_time()
    packed = run_callback(function, arguments)
    fits = packed is not None and len(packed) <= MESSAGE_BYTES
    return packed if fits else None, time.thread_time() - began
