"""One submission's code, kept running through crashes, with hidden inputs kept out of sight.

A process that has been called with hidden inputs is *exposed*: nothing that it says is shown.
Whatever is shown comes from a *clean* one. Either is started when first needed, and catches up by
running the earlier cells again, so a right submission that prints nothing needs only one.
"""

import secrets
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from autograder.sandbox import wire
from autograder.sandbox.calls import Callbacks, CallRequest, CallResult, Learner, Raised
from autograder.sandbox.causes import NOT_INSTALLED, OUT_OF_MEMORY, Refusal, memory_kills
from autograder.sandbox.host.interpreter import KILLED, Interpreter, Response
from autograder.sandbox.host.sandbox import Sandbox
from autograder.sandbox.limits import EXITED, GARBLED, SCRATCH_CELL_LIMITS, Limits
from autograder.sandbox.outputs import NOTHING_INSTALLED, Output, decode

_CLEAN, _EXPOSED = "clean", "exposed"
_NO_TIME_LEFT = "was not run in full, as the added cells before it took too long"
#: What a cell that kills the interpreter is charged, for the cells that must then run again.
_RESTART_SECONDS = 2.0
_NOT_FOUND = ("ModuleNotFoundError", "ImportError", "PackageNotFoundError")
_MOST_REFUSALS = 50
#: A cause is shown to the student, and many could spell out a hidden input.
_MOST_EXPOSED_REFUSALS = 2


@dataclass
class CellResult:
    outputs: list[Output] = field(default_factory=list)
    raised: Raised | None = None
    stopped: str = ""


class Session:
    """A `Learner` whose calls are hidden, unless `secret` is false."""

    def __init__(
        self,
        sandbox: Sandbox,
        limits: Limits,
        folder: Path | None = None,
        secret: bool = True,
        place: Path | None = None,
    ) -> None:
        """Run beside a copy of `folder`, which the code finds at the path `place`."""
        self._place = place
        self._sandbox, self._limits, self._folder, self._secret = sandbox, limits, folder, secret
        self._seed = secrets.randbits(32)
        self._running: dict[str, Interpreter] = {}
        #: The cells so far, as each side would run them again. None for one that cannot be.
        self._history: dict[str, list[wire.RunCell | None]] = {_CLEAN: [], _EXPOSED: []}
        self._refusals: set[Refusal] = set()
        #: The exposed side's refusals that have been passed on.
        self._told: set[Refusal] = set()
        self._tried_installing = False
        self._scratch_seconds = {_CLEAN: 0.0, _EXPOSED: 0.0}

    def run(self, cell: wire.RunCell) -> CellResult:
        # Whether a cell stops is shown, so cells that a student may add at will never run exposed
        # first: enough of them could spell out an input.
        side = _EXPOSED if self._running.keys() == {_EXPOSED} and cell.role != "scratch" else _CLEAN
        allowed = self._allowed(side, cell)
        if allowed is None:
            return CellResult(stopped=_NO_TIME_LEFT)
        response = self._run(side, allowed if side == _CLEAN else replace(allowed, quiet=True))
        if side == _EXPOSED and not response.stopped and not _is_silent(response):
            side, response = _CLEAN, self._run(_CLEAN, allowed)

        result = CellResult(stopped=response.stopped)
        if side == _CLEAN and isinstance(response.reply, wire.CellDone):
            try:
                result.outputs = decode(response.reply.outputs, cell.count)
                result.raised = response.reply.raised
            except ValueError:
                result.stopped = GARBLED
        again: wire.RunCell | None = replace(allowed, quiet=True)
        if again and result.stopped and cell.role == "script":
            self._running[side].end()  # start afresh, with the definitions below the fault too
            again = replace(again, only="definitions")
        elif again and result.stopped not in ("", EXITED):
            again = _reduced(again)
        for history in self._history.values():
            history.append(again)
        if allowed.only and not result.stopped:
            result.stopped = _NO_TIME_LEFT
        return result

    def _allowed(self, side: str, cell: wire.RunCell | None) -> wire.RunCell | None:
        """A student can add any number of cells, so these share one allowance of time."""
        allowance = SCRATCH_CELL_LIMITS * (self._limits.seconds or float("inf"))
        if cell is None or cell.role != "scratch" or self._scratch_seconds[side] <= allowance:
            return cell
        if self._scratch_seconds[side] > 2 * allowance:
            return None
        return replace(cell, only=cell.only or "definitions")

    def _charge(self, side: str, cell: wire.RunCell, response: Response) -> None:
        if cell.role == "scratch":
            restart = _RESTART_SECONDS if response.reply is None else 0.0
            self._scratch_seconds[side] += response.seconds + restart

    def _run(self, side: str, cell: wire.RunCell) -> Response:
        response = self._ask(side, cell, {})
        self._running[side].position += 1
        self._charge(side, cell, response)
        return response

    def _ask(
        self, side: str, request: wire.RunCell | CallRequest, callbacks: Callbacks
    ) -> Response:
        response = self._caught_up(side).ask(request, callbacks)
        if response.stopped == KILLED:  # perhaps by the system, for want of memory elsewhere
            kills = memory_kills()
            response = self._caught_up(side).ask(request, callbacks)
            if response.stopped == KILLED and memory_kills() > kills:
                response.refusals.add(OUT_OF_MEMORY)
        self._note_refusals(side, response)
        return response

    def _note_refusals(self, side: str, response: Response) -> None:
        reply = response.reply
        if isinstance(reply, wire.CellDone) and NOTHING_INSTALLED.encode() in reply.outputs:
            self._tried_installing = True
        if self._tried_installing and reply and reply.raised and reply.raised.name in _NOT_FOUND:
            response.refusals.add(NOT_INSTALLED)
        if side == _CLEAN:
            self._refusals |= response.refusals
        elif response.refusals - self._told and len(self._told) < _MOST_EXPOSED_REFUSALS:
            self._told.add(min(response.refusals - self._told))
            self._refusals |= response.refusals & self._told

    def take_refusals(self) -> list[Refusal]:
        """What the code has been refused since the last time."""
        refusals, self._refusals = self._refusals, set()
        return sorted(refusals)[:_MOST_REFUSALS]

    def _caught_up(self, side: str) -> Interpreter:
        for other, interpreter in self._running.items():
            if other != side:
                interpreter.pause()
        while True:
            if side in self._running and not self._running[side].alive:
                self._running.pop(side).close()
            if side not in self._running:
                process = self._sandbox.start(self._limits, self._folder, self._place, self._seed)
                self._running[side] = Interpreter(self._sandbox, process, self._limits)
            interpreter, history = self._running[side], self._history[side]
            while interpreter.alive and interpreter.position < len(history):
                if cell := self._allowed(side, history[interpreter.position]):
                    response = interpreter.ask(cell, {})
                    self._charge(side, cell, response)
                    if response.stopped not in ("", EXITED):
                        history[interpreter.position] = _reduced(cell)
                interpreter.position += 1
            if interpreter.alive:
                return interpreter

    def call(self, request: CallRequest, callbacks: Callbacks) -> CallResult:
        if not self._secret:
            return self.call_on(_CLEAN, request, callbacks)
        if self._running.keys() == {_CLEAN}:
            self._running[_EXPOSED] = self._running.pop(_CLEAN)
        return self.call_on(_EXPOSED, request, callbacks)

    def call_on(self, side: str, request: CallRequest, callbacks: Callbacks) -> CallResult:
        return _call_result(self._ask(side, request, callbacks))

    def public(self) -> Learner:
        return _Public(self)

    def close(self, keep_files: bool = False) -> None:
        """With `keep_files`, what the notebook wrote is copied into its folder."""
        try:
            if keep_files and self._folder and self._history[_CLEAN]:
                self._caught_up(_CLEAN)
                self._running.pop(_CLEAN).close(self._folder)
        finally:
            while self._running:
                self._running.popitem()[1].close()


@dataclass
class _Public:
    session: Session

    def call(self, request: CallRequest, callbacks: Callbacks) -> CallResult:
        return self.session.call_on(_CLEAN, request, callbacks)

    def public(self) -> Learner:
        return self


def _is_silent(response: Response) -> bool:
    reply = response.reply
    return isinstance(reply, wire.CellDone) and not reply.outputs and not reply.raised


def _reduced(cell: wire.RunCell) -> wire.RunCell | None:
    """What to run again of a cell that had to be stopped: less of it each time."""
    if cell.only == "imports":
        return None
    less = {"": "assignments", "assignments": "definitions", "definitions": "imports"}
    return replace(cell, only=less[cell.only])


def _call_result(response: Response) -> CallResult:
    reply = response.reply
    if response.stopped or not isinstance(reply, wire.Returned):
        return CallResult(stopped=response.stopped)
    try:
        return CallResult(reply)
    except ValueError:
        return CallResult(stopped=GARBLED)
