"""One guest process as the judge sees it: a request goes in, and a reply or a limit comes out."""

import os
import signal
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from autograder.errors import GraderFault
from autograder.sandbox import scratch, wire
from autograder.sandbox.calls import Callbacks
from autograder.sandbox.causes import OWN_ERROR, Refusal, refusal_in
from autograder.sandbox.host.disk import DiskUse
from autograder.sandbox.host.sandbox import Sandbox
from autograder.sandbox.limits import (
    EXITED,
    FLOODED,
    GARBLED,
    MESSAGE_BYTES,
    OVERSIZED,
    Limits,
)
from autograder.sandbox.processes import Process

if TYPE_CHECKING:
    from autograder.sandbox.host.watch import Watch

KILLED = "was killed"

_MEASURE_EVERY = 0.05
#: A measurement costs as much as a few checks, and most submissions are over by this time.
_FIRST_MEASUREMENT = 0.15
#: Time, running or asleep, that interrupted code gets to unwind before it is killed.
_GRACE = 0.5


@dataclass
class Response:
    """The result of one request. `reply` is None if the process died or was killed."""

    reply: wire.CellDone | wire.Returned | None = None
    stopped: str = ""
    #: Seconds spent running or sleeping; 0 if too short to measure.
    seconds: float = 0.0
    refusals: set[Refusal] = field(default_factory=set)


class _ProcessLost(Exception):
    """The process is dead or must die. The message is the cause, if the judge knows it."""


class Interpreter:
    def __init__(self, sandbox: Sandbox, process: Process, limits: Limits) -> None:
        """Take over a guest that has just been started."""
        self._sandbox, self._process, self._limits = sandbox, process, limits
        self.alive = True
        #: How many of the notebook's cells it has been through.
        self.position = 0
        self._serial = 0
        self._buffer = bytearray()
        self._paused = False
        self._watch: Watch | None = None
        try:
            self._disk = DiskUse(process, limits)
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
            message = None
        if not isinstance(message, wire.Ready):
            self._disk.require_room("")
            raise GraderFault("Student code was not run: its process ended at once.")

    @property
    def watch(self) -> "Watch":
        if self._watch is None:
            # Imported here, as most runs end before the first measurement.
            from autograder.sandbox.host.watch import Watch

            self._watch = Watch(self._process, self._limits)
        return self._watch

    def ask(self, request: wire.RunCell | wire.CallRequest, callbacks: Callbacks) -> Response:
        """Have the guest carry out a request. Raises OSError if the disk is full."""
        self._refusals: set[Refusal] = set()
        response = self._exchange(request, callbacks)
        raised = response.reply.raised if response.reply else None
        if raised and self._process.may_have_written() and not response.stopped:
            self._disk.require_room(raised.message)
        shown = response.reply.outputs if isinstance(response.reply, wire.CellDone) else b""
        said = (raised.message if raised else "").encode() + shown
        for refusal in self._refusals | self._process.take_refusals():
            if not refusal.if_named or refusal.if_named.encode(errors="replace") in said:
                response.refusals.add(refusal)
        if raised and self._sandbox.confined and not (response.refusals or response.stopped):
            response.refusals.update(filter(None, [refusal_in(raised.message)]))
        return response

    def _exchange(self, request: wire.RunCell | wire.CallRequest, callbacks: Callbacks) -> Response:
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
            if self._process.may_have_written() and (cause := self._disk.excess()):
                raise _ProcessLost(cause)
        except _ProcessLost as lost:
            code = self.end()
            stopped = self._stopped or str(lost) or _cause_of_death(code)
            return Response(None, stopped, self._seconds())
        causes = {"SystemExit": EXITED, "MemoryError": self._limits.out_of_memory}
        stopped = self._stopped or causes.get(reply.raised.name if reply.raised else "", "")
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
            elif isinstance(message, wire.OwnError):
                self._refusals.add(OWN_ERROR)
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
        if cause := watch.excess() or self._disk.excess(watch.pids):
            raise _ProcessLost(cause)
        if watch.has_died():
            raise _ProcessLost
        if self._stopped:
            if self._seconds() > self._deadline or watch.wall > 60 + 30 * self._deadline:
                raise _ProcessLost
        elif cause := watch.overtime(self._callback_cpu):
            self._stop(cause)
        cost = time.thread_time() - began  # large beside a folder of many files
        self._next_measurement = time.monotonic() + min(max(_MEASURE_EVERY, 5 * cost), 0.4)

    def _stop(self, cause: str) -> None:
        """Interrupt it, as nbgrader does, so that what the cell has defined so far survives."""
        if not self._stopped:
            self._stopped, self._deadline = cause, self._seconds() + _GRACE
            if cause not in (FLOODED, OVERSIZED):  # those end by themselves
                self._signal("SIGINT")

    def _signal(self, name: str, everyone: bool = False) -> None:
        if not hasattr(os, "killpg"):  # on Windows it is killed instead
            return
        pid = self._process.pid
        # The group comes first, as it cannot grow meanwhile. The others have left it.
        for target in [-pid, *self._process.family(self._limits.processes)] if everyone else [pid]:
            with suppress(ProcessLookupError, PermissionError):
                os.kill(target, getattr(signal, name))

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
            if keep_in and not self._disk.excess():
                scratch.copy_out(self._process.work, keep_in)
        finally:
            self._process.remove_files()


def _cause_of_death(code: int) -> str:
    if code >= 0:
        return "ended the interpreter"
    if code == -getattr(signal, "SIGKILL", 0):
        return KILLED
    name = signal.strsignal(-code) if -code in signal.valid_signals() else None
    return f"crashed the interpreter ({(name or 'unknown signal').lower()})"
