"""The inside of a sandbox: runs cells and calls as the judge asks. The judge trusts none of it."""

import builtins
import getpass
import os
import random
import re
import signal
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import nullcontext, suppress
from types import CodeType, FrameType, ModuleType
from typing import TYPE_CHECKING, Any, NoReturn

from autograder.sandbox import outputs, wire
from autograder.sandbox.calls import Namespace, describe
from autograder.sandbox.guest.assertions import assertions_kept
from autograder.sandbox.guest.source import compiled, reduced
from autograder.sandbox.limits import KEPT_TEXT_BYTES, MESSAGE_BYTES

if TYPE_CHECKING:
    from autograder.sandbox.guest.shell import ZMQInteractiveShell

_NEEDS_SHELL = re.compile(
    r"\b(display|get_ipython|IPython|await|async|matplotlib|In|Out|__future__)\b"
)
_INSTRUCTORS_FILES = ("<cell test", "<cell given")


class StdinNotImplementedError(NotImplementedError):
    """The name that a notebook's kernel gives it."""


def _no_input(*args: Any, **kwargs: Any) -> NoReturn:
    raise StdinNotImplementedError("nobody can type an answer while the code is being scored")


class Guest:
    def __init__(self) -> None:
        self.collector = outputs.Collector(lambda: self._send(wire.Overstepped("printing")))
        self.module = sys.modules["__main__"] = ModuleType("__main__")
        self.names = vars(self.module)
        self.names.update(exit=sys.exit, quit=sys.exit)
        self._shell: ZMQInteractiveShell | None = None
        self._serial = 0
        self._raw = self._pid = -1
        self._is_test = self._interruptible = False
        self._stdout = outputs.Stream(self.collector, 1, lambda: "stdout")
        self._namespace = Namespace(self.names, self._stdout)
        sys.stdout = self._stdout
        sys.stderr = outputs.Stream(self.collector, 2, self._stderr_channel)
        builtins.input = getpass.getpass = _no_input
        sys.breakpointhook = lambda *args, **kwargs: None
        # A practice notebook imports `check`, which would load the judge and the references.
        live = sys.modules["autograder.live"] = ModuleType("autograder.live")
        vars(live).update(__all__=[], __getattr__=_no_op)
        vars(sys.modules["autograder"])["live"] = live

    @property
    def shell(self) -> "ZMQInteractiveShell":
        if self._shell is None:
            from autograder.sandbox.guest.shell import ZMQInteractiveShell

            self._shell = ZMQInteractiveShell.create(self.module, self.collector)
            self.names.update(exit=sys.exit, quit=sys.exit)
        return self._shell

    def serve(self, incoming: int, outgoing: int, scratch: str, folder: str, seed: int) -> NoReturn:
        self._incoming, self._outgoing = open(incoming, "rb"), open(outgoing, "wb")  # noqa: SIM115
        self._pid = os.getpid()
        self._prepare(scratch, folder, seed)
        self._send(wire.Ready())
        while True:
            request = self._receive()
            self.collector.reset()
            if isinstance(request, wire.RunCell):
                self._send(self.run_cell(request))
            elif isinstance(request, wire.CallRequest):
                self._send(self.call(request))

    def _prepare(self, scratch: str, folder: str, seed: int) -> None:
        os.chdir(folder)
        sys.path.insert(0, "")
        tempfile.tempdir = os.environ["TMPDIR"] = scratch
        # What compiled code and child processes write.
        self._raw = os.open(os.path.join(scratch, ".output"), os.O_RDWR | os.O_CREAT | os.O_APPEND)
        for descriptor in (1, 2):
            os.dup2(self._raw, descriptor)
        # A fork inherits its generators, so every student would draw the same numbers.
        random.seed(seed)
        for name in ("numpy.random", "sympy.core.random"):
            if name in sys.modules:
                sys.modules[name].seed(seed)
        signal.signal(signal.SIGINT, self._interrupt)
        if hasattr(signal, "SIGURG"):
            signal.signal(signal.SIGURG, self._report_call_stack)

    def _send(self, message: wire.Reply) -> None:
        if os.getpid() != self._pid:  # the student's code forked, and both copies came back
            os._exit(0)
        was, self._interruptible = self._interruptible, False
        framed = wire.frame(self._serial, message)
        if len(framed) > MESSAGE_BYTES:
            self._send(wire.Overstepped("size"))
            empty = wire.CellDone(b"") if isinstance(message, wire.CellDone) else wire.Returned()
            framed = wire.frame(self._serial, empty)
        self._outgoing.write(framed)
        self._outgoing.flush()
        self._interruptible = was

    def _receive(self) -> wire.Request:
        header = self._incoming.read(wire.HEADER.size)
        if len(header) < wire.HEADER.size:
            os._exit(0)
        body = self._incoming.read(*wire.HEADER.unpack(header))
        self._serial, request = wire.REQUESTS.decode(body)
        return request

    def signal_through_judge(self) -> None:
        """Without this, `Pool.terminate` and `Popen.kill` would fail before Linux 6.12."""
        kill = os.kill

        def relayed(pid: int, number: int) -> None:
            if pid == os.getpid() or os.getpid() != self._pid or os.getpgid(pid) != self._pid:
                kill(pid, number)
            else:
                self._send(wire.Signal(pid, number))

        os.kill = relayed

    def _interrupt(self, number: int, frame: FrameType | None) -> None:
        if self._interruptible:
            self._report_call_stack(number, frame)
            raise KeyboardInterrupt

    def _report_call_stack(self, number: int, frame: FrameType | None) -> None:
        if self._interruptible:
            codes = [found.f_code for found in self._students_frames(frame)]
            names = [f"{c.co_filename} {c.co_qualname}" for c in codes if c.co_name != "<module>"]
            self._send(wire.CallStack(names[::-1][:50]))

    def _students_frames(self, frame: FrameType | None) -> Iterator[FrameType]:
        while frame:
            filename = frame.f_code.co_filename
            if frame.f_globals is self.names and not filename.startswith(_INSTRUCTORS_FILES):
                yield frame
            frame = frame.f_back

    def _stderr_channel(self) -> str:
        """nbgrader fails a test that writes to stderr. The student's own code is excused."""
        excused = self._is_test and any(self._students_frames(sys._getframe()))
        return "stdout" if excused else "stderr"

    def run_cell(self, cell: wire.RunCell) -> wire.CellDone:
        self._is_test = cell.role == "test"
        source = reduced(cell.source, cell.only) if cell.only else cell.source
        filename = f"<cell {cell.role} {cell.count}>"
        try:
            self._interruptible = True
            error = None
            if cell.role == "script":
                self._import(source, filename)
            elif not self._shell and (code := self._without_shell(cell, source, filename)):
                exec(code, self.names)
            else:
                guarded = cell.role in ("answer", "scratch") and cell.tested
                with assertions_kept(self.names) if guarded else nullcontext():
                    error = self.shell.run(source, filename, cell.count, cell.quiet)
            self._interruptible = False
        except BaseException as escaped:
            self._interruptible = False
            error = escaped
        raised = describe(error, self.names) if error else None
        with suppress(OSError, outputs.Flooded):
            self._collect_raw_output()
        if raised and not any(shown.get("ename") for shown in self.collector.outputs):
            self.collector.outputs.append(outputs.error(raised.name, raised.message))
        return wire.CellDone(self.collector.encoded(), raised)

    def _import(self, source: str, filename: str) -> None:
        """Run a file as a module, so that its `if __name__ == "__main__"` part is left out."""
        sys.modules["answers"] = self.module
        self.names.update(__name__="answers", __file__=os.path.abspath("answers.py"))
        exec(compiled(source, filename), self.names)

    def _without_shell(self, cell: wire.RunCell, source: str, filename: str) -> CodeType | None:
        """Importing IPython would double the time of a self-check, which seldom needs it."""
        if cell.quiet and not _NEEDS_SHELL.search(source):
            with suppress(SyntaxError, ValueError):
                return compiled(source, filename)
        return None

    def _collect_raw_output(self) -> None:
        if os.lseek(self._raw, 0, os.SEEK_END):
            os.lseek(self._raw, 0, os.SEEK_SET)
            text = os.read(self._raw, KEPT_TEXT_BYTES).decode(errors="replace")
            os.ftruncate(self._raw, 0)
            self.collector.write("stdout", text)

    def call(self, call: wire.CallRequest) -> wire.Returned:
        try:
            self._interruptible = True
            returned = self._namespace.run(call, self._ask_judge)
            self._interruptible = False
        except BaseException as error:
            self._interruptible = False
            returned = wire.Returned(raised=describe(error, self.names))
        return returned

    def _ask_judge(self, name: str, arguments: bytes) -> bytes | None:
        """Have the judge run a callback, so that its code never comes in here."""
        self._interruptible = False
        self._send(wire.Callback(name, arguments))
        answer = self._receive()
        self._interruptible = True
        return answer.value if isinstance(answer, wire.CallbackResult) else None


def _no_op(name: str) -> Callable[..., None]:
    if name.startswith("__"):
        raise AttributeError(name)
    return lambda *args, **kwargs: None
