"""Calls into a learner's code, and what comes back: plain values, never a verdict."""

import linecache
import traceback
from collections.abc import Callable, Mapping
from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from io import StringIO
from typing import Any, Protocol
from warnings import catch_warnings

from msgspec import Struct

from autograder.values import pack, unpack

#: Functions that run in the judge when the learner's code calls them, by name.
Callbacks = Mapping[str, Callable[..., Any]]
#: Has the judge run a callback on packed arguments. Gives the packed result, or None.
AskJudge = Callable[[str, bytes], bytes | None]


@dataclass(frozen=True)
class Raised:
    """An exception from the learner's code, with the source line that raised it."""

    name: str
    message: str
    line: str = ""
    line_number: int = 0


class CallRequest(Struct, tag=True, array_like=True, frozen=True):
    name: str
    #: The packed pair (args, kwargs). None reads the variable instead.
    arguments: bytes | None = None
    #: The learner's globals that callbacks replace during the call.
    replaced: tuple[str, ...] = ()


class Returned(Struct, tag=True, array_like=True):
    value: bytes | None = None
    raised: Raised | None = None
    #: The name asked for is not defined.
    missing: bool = False
    #: The call changed one of its arguments.
    changed: bool = False


class CallResult:
    """A reply with its value unpacked. Raises ValueError if the value is garbled."""

    def __init__(self, reply: Returned | None = None, stopped: str = "") -> None:
        reply = reply or Returned()
        self.packed = reply.value or pack(None)
        self.value = unpack(self.packed)
        self.raised, self.missing, self.changed = reply.raised, reply.missing, reply.changed
        #: Set when a limit or the interpreter's death ended the call: "ran past 30 s of CPU time".
        self.stopped = stopped

    @property
    def unwritten(self) -> bool:
        return self.missing or bool(self.raised and self.raised.name == "NotImplementedError")


class Learner(Protocol):
    """A learner's namespace, here or in another process."""

    def call(self, request: CallRequest, callbacks: Callbacks) -> CallResult:
        """Call a function, or read a variable."""

    def public(self) -> "Learner":
        """The same code where it has seen no hidden input, for calls whose result is shown."""


class Namespace:
    """A `Learner` whose code lives in this process."""

    def __init__(self, names: dict[str, Any], sink: Any = None) -> None:
        self.names = names
        self._sink = sink

    def call(self, request: CallRequest, callbacks: Callbacks) -> CallResult:
        def ask_judge(name: str, arguments: bytes) -> bytes | None:
            return run_callback(callbacks[name], arguments)

        return CallResult(self.run(request, ask_judge))

    def public(self) -> "Namespace":
        return self

    def run(self, request: CallRequest, ask_judge: AskJudge) -> Returned:
        if request.name not in self.names:
            return Returned(missing=True)
        own = {name: self.names[name] for name in request.replaced if name in self.names}
        for name in request.replaced:
            self.names[name] = _callback(name, ask_judge, own.get(name))
        try:
            if request.arguments is None:
                return Returned(pack(self.names[request.name], as_result=True))
            args, kwargs = arguments = unpack(request.arguments)
            sink = self._sink or StringIO()
            with redirect_stdout(sink), redirect_stderr(sink), catch_warnings(action="ignore"):
                value = pack(self.names[request.name](*args, **kwargs), as_result=True)
            return Returned(value, changed=_packed(arguments) != request.arguments)
        except (Exception, SystemExit) as error:
            return Returned(raised=describe(error, self.names))
        finally:
            for name in request.replaced:
                self.names.pop(name, None)
            self.names.update(own)


def _packed(value: Any) -> bytes | None:
    try:
        return pack(value)
    except TypeError:
        return None


def _callback(name: str, ask_judge: AskJudge, own: Callable[..., Any] | None) -> Callable[..., Any]:
    """A function that runs in the judge. The learner's `own` takes the calls that it refuses."""

    def callback(*args: Any, **kwargs: Any) -> Any:
        arguments = _packed((args, kwargs))
        if result := arguments and ask_judge(name, arguments):
            return unpack(result)
        if own is None:
            raise TypeError(f"`{name}` cannot take these arguments")
        return own(*args, **kwargs)

    return callback


def run_callback(function: Callable[..., Any], arguments: bytes) -> bytes | None:
    """Call a function on packed arguments. Gives the packed result, or None if it fails."""
    try:
        with catch_warnings(action="ignore"):
            args, kwargs = unpack(arguments)
            return pack(function(*args, **kwargs))
    except Exception:
        return None


def describe(error: BaseException, names: dict[str, Any]) -> Raised:
    """Describe an exception, placed at the last line of the code whose globals are `names`."""
    name = "MemoryError" if isinstance(error, MemoryError) else type(error).__name__
    if isinstance(error, SyntaxError):
        return Raised(name, str(error.msg), (error.text or "").strip(), error.lineno or 0)
    line, line_number = "", 0
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_globals is names:
            line, line_number = linecache.getline(frame.f_code.co_filename, number), number
    try:
        message = str(error)[:2000].encode(errors="replace").decode()
    except Exception:
        message = ""
    return Raised(name, message, line.strip(), line_number)
