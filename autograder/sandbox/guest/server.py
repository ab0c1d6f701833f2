"""The inside of a sandbox: runs cells and calls as the judge asks. The judge trusts none of it."""

import builtins
import getpass
import os
import re
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import nullcontext, suppress
from types import CodeType, FrameType, ModuleType
from typing import Any, NoReturn

from autograder.sandbox import outputs, wire
from autograder.sandbox.calls import Namespace, describe
from autograder.sandbox.guest import surroundings
from autograder.sandbox.guest.assertions import assertions_kept
from autograder.sandbox.guest.colab import Colab
from autograder.sandbox.guest.modules import HiddenModules
from autograder.sandbox.guest.shell import Shell
from autograder.sandbox.guest.source import cell_filename, compiled, reduced, role_of
from autograder.sandbox.limits import KEPT_TEXT_BYTES, MESSAGE_BYTES

_NEEDS_SHELL = re.compile(
    r"\b(display|get_ipython|IPython|await|async|matplotlib|In|Out|__future__)\b"
)
_OWN_CODE = os.path.dirname(os.path.dirname(__file__))
#: Our stand-ins for a kernel's parts, which may lack something that the real ones have.
_STAND_INS = re.compile(r"'(Stream|KernelStandIn)' object has no attribute")


#: Errors that are the student's, even if our code is the first to meet them.
_PASSED_ON = (RuntimeError, SyntaxError, MemoryError, TypeError, PermissionError)


def _no_input(*args: Any, **kwargs: Any) -> NoReturn:
    from IPython.core.error import StdinNotImplementedError

    raise StdinNotImplementedError("nobody can type an answer while the code is being scored")


class Guest:
    def __init__(self) -> None:
        self.collector = outputs.Collector(lambda: self._send(wire.Overstepped("printing")))
        self.module = sys.modules["__main__"] = ModuleType("__main__")
        self.names = vars(self.module)
        self.names.update(exit=sys.exit, quit=sys.exit)
        self._shell: Shell | None = None
        #: Replaced once everything has been loaded that is to be loaded ahead of time.
        self.hidden = HiddenModules({}, {}, ())
        self._serial = 0
        #: Held from a question to its answer, so that threads do not get each other's answers.
        self._asking = threading.Lock()
        self._raw = self._pid = -1
        self._is_test = self._interruptible = False
        self._stdout = outputs.Stream(self.collector, 1, lambda: "stdout")
        self._colab = Colab(self.names)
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
    def shell(self) -> Shell:
        if self._shell is None:
            self._shell = Shell(self.module, self.collector)
            self.names.update(exit=sys.exit, quit=sys.exit)
        return self._shell

    def move_in(self, root: str, folder: str, seed: int) -> None:
        """Start a run in `folder`. Its other files go in `root`, which is "" for `/`."""
        surroundings.enter(root, folder)
        self._colab.folder = folder
        surroundings.seed_generators(seed)
        if self._shell:
            self._shell.move_in(folder, os.path.expanduser("~"))
        # What compiled code and child processes write.
        self._raw = os.open(f"{root}/.output", os.O_RDWR | os.O_CREAT | os.O_APPEND)
        for descriptor in (1, 2):
            os.dup2(self._raw, descriptor)
        signal.signal(signal.SIGINT, self._interrupt)

    def serve(self, incoming: int, outgoing: int) -> NoReturn:
        self._incoming, self._outgoing = open(incoming, "rb"), open(outgoing, "wb")  # noqa: SIM115
        self._pid = os.getpid()
        self._send(wire.Ready())
        while True:
            request = self._receive()
            self.collector.reset()
            if isinstance(request, wire.RunCell):
                self._send(self.run_cell(request))
            elif isinstance(request, wire.CallRequest):
                self._send(self.call(request))

    def _send(self, message: wire.Reply) -> None:
        if self._pid < 0:  # a sample cell, run before there is a host to tell
            return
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

    def signal_through_host(self) -> None:
        """Have the host send signals, or `Popen.kill` would fail without namespaces before 6.12."""
        kill = os.kill

        def relayed(pid: int, number: int) -> None:
            if pid == os.getpid() or os.getpid() != self._pid or os.getpgid(pid) != self._pid:
                kill(pid, number)
            else:
                self._send(wire.Signal(pid, number))

        os.kill = relayed

    def _interrupt(self, number: int, frame: FrameType | None) -> None:
        if self._interruptible:
            raise KeyboardInterrupt

    def _stderr_channel(self) -> str:
        """Where stderr goes. A test that writes there fails, unless the student's code did it."""
        for frame, _ in traceback.walk_stack(sys._getframe()) if self._is_test else ():
            is_instructors = role_of(frame.f_code.co_filename) in ("test", "given")
            if frame.f_globals is self.names and not is_instructors:
                return "stdout"
        return "stderr"

    def run_cell(self, cell: wire.RunCell) -> wire.CellDone:
        self._is_test = cell.role == "test"
        source = reduced(cell.source, cell.only) if cell.only else cell.source
        filename = cell_filename(cell.role, cell.count)
        try:
            if cell.sees_modules:
                self.hidden.hide()
            self._interruptible = True
            error = None
            self._colab.prepare(source)
            if cell.role == "script":
                self._import(source, filename)
            elif not self._shell and (code := self._without_shell(cell, source, filename)):
                exec(code, self.names)
            else:
                guarded = cell.role in ("answer", "scratch") and cell.tested
                with assertions_kept(self.names, self.hidden.modules) if guarded else nullcontext():
                    error = self.shell.run(source, filename, cell.count, cell.quiet)
            self._interruptible = False
        except BaseException as escaped:
            self._interruptible = False
            error = escaped
        raised = describe(error, self.names) if error else None
        if error and _is_own(error):
            self._send(wire.OwnError())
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
        with self._asking:
            self._interruptible = False
            self._send(wire.Callback(name, arguments))
            answer = self._receive()
            self._interruptible = True
        return answer.value if isinstance(answer, wire.CallbackResult) else None


def _is_own(error: BaseException) -> bool:
    """Whether an error shows a fault in our code, and is not one that it raises on purpose."""
    if not isinstance(error, Exception) or isinstance(error, _PASSED_ON):
        return False
    if isinstance(error, AttributeError) and _STAND_INS.search(str(error.args[:1])):
        return True
    files = [frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)]
    return bool(files) and files[-1].startswith(_OWN_CODE)


def _no_op(name: str) -> Callable[..., None]:
    if name.startswith("__"):
        raise AttributeError(name)
    return lambda *args, **kwargs: None
