"""One guest process as the judge sees it: a request goes in, and a reply or a limit comes out."""

import os
import signal
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from autograder.errors import GraderFault
from autograder.sandbox import scratch, wire
from autograder.sandbox.calls import Callbacks
from autograder.sandbox.host.sandbox import Sandbox
from autograder.sandbox.limits import (
    EXITED,
    FLOODED,
    GARBLED,
    MB,
    MESSAGE_BYTES,
    OVERSIZED,
    Limits,
)

if TYPE_CHECKING:
    from autograder.sandbox.host.watch import Watch

KILLED = "was killed"

_MEASURE_EVERY = 0.05
#: A measurement costs as much as a few checks, and most submissions are over by this time.
_FIRST_MEASUREMENT = 0.15
#: Time, running or asleep, that interrupted code gets to unwind before it is killed.
_GRACE = 0.5
_MAX_SUSPECTS = 1000


@dataclass
class Response:
    """The result of one request. `reply` is None if the process died or was killed."""

    reply: wire.CellDone | wire.Returned | None = None
    stopped: str = ""
    #: Seconds spent running or sleeping; 0 if too short to measure.
    seconds: float = 0.0


class _ProcessLost(Exception):
    """The process is dead or must die. The message is the cause, if the judge knows it."""


class Interpreter:
    def __init__(
        self, sandbox: Sandbox, limits: Limits, folder: Path | None, seed: int, slow: dict[str, str]
    ) -> None:
        """Start a guest. `slow` holds the functions that have run out of time, with the cause."""
        self._sandbox, self._limits, self._suspects = sandbox, limits, slow
        self._process = sandbox.start(limits, folder, seed)
        self.alive = True
        #: How many of the notebook's cells it has been through.
        self.position = 0
        self._serial = 0
        self._buffer = bytearray()
        self._paused = False
        self._watch: Watch | None = None
        try:
            self._given = scratch.usage(self._process.scratch, 10**9) if folder else (0, 0)
            self._await_ready()
        except BaseException:
            self.close()
            raise
        self._next_measurement = time.monotonic() + _FIRST_MEASUREMENT

    def _await_ready(self) -> None:
        try:
            while (message := self._next_message(1.0)) is None:
                pass
        except _ProcessLost:
            message = wire.Ready("its process ended at once")
        if not isinstance(message, wire.Ready) or message.fault:
            raise GraderFault(f"Student code was not run: {getattr(message, 'fault', GARBLED)}.")

    @property
    def watch(self) -> "Watch":
        if self._watch is None:
            from autograder.sandbox.host.watch import (
                Watch,  # most runs end before the first measurement
            )

            self._watch = Watch(self._process.pid, self._process.scratch, self._given, self._limits)
        return self._watch

    def ask(self, request: wire.RunCell | wire.CallRequest, callbacks: Callbacks) -> Response:
        if self._paused:
            self._paused = False
            self._signal("SIGCONT", everyone=True)
        self._serial += 1
        self._stopped, self._deadline = "", 0.0
        self._callback_cpu = self._callback_wall = 0.0
        if self._watch:
            self._watch.restart()
        self._process.send(wire.frame(self._serial, request))
        try:
            reply = self._await_reply(callbacks)
            if isinstance(reply, wire.CellDone) != isinstance(request, wire.RunCell):
                raise _ProcessLost(GARBLED)
        except _ProcessLost as lost:
            code = self.end()
            stopped = self._stopped or str(lost) or _cause_of_death(code)
            return Response(None, stopped, self._seconds())
        cause = {"SystemExit": EXITED, "MemoryError": self._limits.out_of_memory}
        stopped = self._stopped or cause.get(reply.raised.name if reply.raised else "", "")
        if stopped and stopped != EXITED and self.watch.holds_resources():
            self.end()
        return Response(reply, stopped, self._seconds())

    def _seconds(self) -> float:
        return self._watch.cpu + self._watch.asleep if self._watch else 0.0

    def _await_reply(self, callbacks: Callbacks) -> wire.CellDone | wire.Returned:
        while True:
            message = self._next_message(max(self._next_measurement - time.monotonic(), 0))
            if isinstance(message, wire.CellDone | wire.Returned):
                return message
            if isinstance(message, wire.Callback):
                self._run_callback(message, callbacks)
            elif isinstance(message, wire.Overstepped):
                self._stop(FLOODED if message.limit == "printing" else OVERSIZED)
            elif isinstance(message, wire.CallStack):
                self._locate(message.functions)
            elif isinstance(message, wire.Signal):
                self._relay(message)
            if time.monotonic() >= self._next_measurement:
                self._measure()

    def _next_message(self, timeout: float) -> wire.Reply | None:
        if self._complete_length() is None:
            data = self._process.receive(timeout)
            if data == b"":
                raise _ProcessLost
            self._buffer += data or b""
        if (end := self._complete_length()) is None:
            return None
        try:
            serial, message = wire.REPLIES.decode(self._buffer[wire.HEADER.size : end])
        except (ValueError, msgspec.DecodeError, RecursionError):
            raise _ProcessLost(GARBLED) from None
        del self._buffer[:end]
        if serial != self._serial:
            raise _ProcessLost(GARBLED)
        return message

    def _complete_length(self) -> int | None:
        if len(self._buffer) < wire.HEADER.size:
            return None
        end: int = wire.HEADER.size + wire.HEADER.unpack_from(self._buffer)[0]
        if end > MESSAGE_BYTES:
            raise _ProcessLost(GARBLED)
        return end if len(self._buffer) >= end else None

    def _run_callback(self, asked: wire.Callback, callbacks: Callbacks) -> None:
        began, value = time.monotonic(), None
        if asked.name in callbacks and not self._stopped:
            value, cpu = self._sandbox.callback_runner.compute(
                callbacks, asked.name, asked.arguments, self._limits
            )
            self._callback_cpu += cpu
        if cause := self._stopped or (
            self._callback_cpu > 1 and self.watch.overtime(self._callback_cpu)
        ):
            raise _ProcessLost(cause)
        self._process.send(wire.frame(self._serial, wire.CallbackResult(value)))
        self._callback_wall += time.monotonic() - began

    def _measure(self) -> None:
        watch, began = self.watch, time.thread_time()
        watch.measure(self._callback_wall)
        self._callback_wall = 0.0
        if cause := watch.excess():
            raise _ProcessLost(cause)
        if watch.has_died():
            raise _ProcessLost
        if self._stopped:
            if self._seconds() > self._deadline or watch.wall > 60 + 30 * self._deadline:
                raise _ProcessLost
        elif cause := watch.overtime(self._callback_cpu):
            self._stop(cause)
        elif self._suspects and self._seconds() > self._limits.short_seconds:
            self._signal("SIGURG")
        cost = time.thread_time() - began  # large beside a folder of many files
        self._next_measurement = time.monotonic() + min(max(_MEASURE_EVERY, 5 * cost), 0.4)

    def _stop(self, cause: str) -> None:
        """Interrupt it, as nbgrader does, so that what the cell has defined so far survives."""
        if not self._stopped:
            self._stopped, self._deadline = cause, self._seconds() + _GRACE
            if cause not in (FLOODED, OVERSIZED):  # those end by themselves
                self._signal("SIGINT")

    def _locate(self, functions: list[str]) -> None:
        """A function that has used up one time limit does not get another."""
        if not self._stopped:
            cause = next(filter(None, map(self._suspects.get, functions)), "")
            if cause and self._seconds() > self._limits.short_seconds:
                self._stop(cause)
        elif functions and len(self._suspects) < _MAX_SUSPECTS:
            self._suspects.setdefault(functions[0][:200], self._stopped)

    def _signal(self, name: str, everyone: bool = False) -> None:
        if hasattr(os, "killpg") and hasattr(signal, name):  # elsewhere it is killed instead
            with suppress(ProcessLookupError, PermissionError):
                (os.killpg if everyone else os.kill)(self._process.pid, getattr(signal, name))

    def _relay(self, request: wire.Signal) -> None:
        with suppress(OSError, OverflowError):
            if request.pid > 0 and os.getpgid(request.pid) == self._process.pid:
                os.kill(request.pid, request.number)

    def pause(self) -> None:
        """Suspend the guest, so that it cannot run while it is not being measured."""
        if self.alive and not self._paused:
            self._paused = True
            self._signal("SIGSTOP", everyone=True)

    def end(self) -> int:
        was_alive, self.alive = self.alive, False
        return self._process.end() if was_alive else 0

    def close(self, keep_in: Path | None = None) -> None:
        try:
            self.end()
            if keep_in and not self._overfilled():
                scratch.copy_out(scratch.work_folder(self._process.scratch), keep_in)
        finally:
            scratch.remove(self._process.scratch)

    def _overfilled(self) -> bool:
        size = scratch.usage(self._process.scratch, 10**9)[0] - self._given[0]
        return size > self._limits.disk_mb * MB


def _cause_of_death(code: int) -> str:
    if code >= 0:
        return "ended the interpreter"
    if code == -getattr(signal, "SIGKILL", 0):
        return KILLED
    name = signal.strsignal(-code) if -code in signal.valid_signals() else None
    return f"crashed the interpreter ({(name or 'unknown signal').lower()})"
