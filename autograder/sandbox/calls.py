"""Calls into a learner's code, and what comes back: plain values, never a verdict."""

import pickle
import sys
from collections.abc import Callable, Mapping
from contextlib import nullcontext
from functools import cached_property, partial
from io import StringIO
from typing import Any, Protocol
from warnings import catch_warnings

from msgspec import Struct

from autograder.sandbox.objects import OPERATIONS, JudgeObject, last_drawn, own_figures
from autograder.sandbox.raised import Raised, class_paths, describe, rebuilt
from autograder.sandbox.work import work_of
from autograder.values import Opaque, Strictness, difference, is_plain, pack, unpack
from autograder.values.generators import is_random_generator

#: Functions that run in the judge when the learner's code calls them, by name.
Callbacks = Mapping[str, Callable[..., Any]]
#: Has the judge run a callback on packed arguments. Gives the packed result, or None.
AskJudge = Callable[[str, bytes], bytes | None]
#: The callback through which the learner's code uses whatever a check has passed to it.
CHECK_CALLBACK = "<check>"


class CallRequest(Struct, tag=True, array_like=True, frozen=True, omit_defaults=True):
    #: One of the learner's globals or, with `operation`, a key of `OPERATIONS`.
    name: str
    #: The packed pair (args, kwargs). None reads the variable instead.
    arguments: bytes | None = None
    #: The learner's globals that callbacks replace during the call.
    replaced: tuple[str, ...] = ()
    operation: bool = False
    #: The result is the first argument, as the call leaves it.
    in_place: bool = False
    #: The call gets figures of its own, and returns the one that it drew for None or `plt`.
    draws: bool = False
    #: Definitions and a limit, for `work_of`. The result is then the count of steps.
    counted: tuple[str, int] | None = None


class Returned(Struct, tag=True, array_like=True, omit_defaults=True):
    value: bytes | None = None
    raised: Raised | None = None
    #: The name asked for is not defined.
    missing: bool = False
    #: The call changed one of its arguments.
    changed: bool = False


class CallResult:
    """A reply with its value unpacked. Raises ValueError if the value is garbled."""

    def __init__(self, reply: Returned | None = None, stopped: str = "") -> None:
        self.reply = reply = reply or Returned()
        self.packed = reply.value or pack(None)
        self.raised, self.missing, self.changed = reply.raised, reply.missing, reply.changed
        #: Set when a limit or the interpreter's death ended the call: "ran past 30 s of CPU time".
        self.stopped = stopped
        #: The parts of the value that stayed with the learner's code.
        self.objects: list[Opaque] = []
        self._unused = [unpack(self.packed, self._note)]

    def _note(self, part: Opaque) -> Opaque:
        self.objects.append(part)
        return part

    def copy(self) -> Any:
        """A copy of the value that nothing else holds."""
        return self._unused.pop() if self._unused else unpack(self.packed)

    @cached_property
    def value(self) -> Any:
        """The value, which must not be changed."""
        return self.copy()

    @property
    def unwritten(self) -> bool:
        return self.missing or bool(self.raised and self.raised.name == "NotImplementedError")


class Learner(Protocol):
    """A learner's namespace, here or in another process."""

    def call(self, request: CallRequest, callbacks: Callbacks) -> CallResult:
        """Call a function, read a variable, or use an object that an earlier call returned."""

    def public(self) -> "Learner":
        """The same code where it has seen no hidden input, for calls whose result is shown."""


class Namespace:
    """A `Learner` whose code lives in this process. Values cross to it as they do to a sandbox."""

    def __init__(self, names: dict[str, Any], sink: Any = None) -> None:
        self.names, self._sink = names, sink
        #: The objects that results held, by their numbers.
        self.objects: list[Any] = []
        self._numbers: dict[int, int] = {}
        self._called_classes: set[type] = set()
        self._ask_judge: AskJudge = lambda name, arguments: None

    def call(self, request: CallRequest, callbacks: Callbacks) -> CallResult:
        def ask_judge(name: str, arguments: bytes) -> bytes | None:
            return run_callback(callbacks[name], arguments)

        return CallResult(self.run(request, ask_judge))

    def public(self) -> "Namespace":
        return self

    def named(self, name: str) -> Any:
        return self.names[name]

    def numbered(self, number: int) -> Any:
        return self.objects[number]

    def run(self, request: CallRequest, ask_judge: AskJudge) -> Returned:
        # A variable's stub is `name = ...`.
        if not request.operation and self.names.get(request.name, ...) is ...:
            return Returned(missing=True)
        self._ask_judge = ask_judge
        own = {name: self.names[name] for name in request.replaced if name in self.names}
        for name in request.replaced:
            self.names[name] = _substitute(name, ask_judge, own.get(name))
        streams = sys.stdout, sys.stderr
        sys.stdout = sys.stderr = self._sink or StringIO()
        try:
            with catch_warnings(action="ignore"), own_figures() if request.draws else nullcontext():
                return self._returned(request)
        except (Exception, SystemExit) as error:
            return Returned(raised=describe(error, self.names))
        finally:
            sys.stdout, sys.stderr = streams
            for name in request.replaced:
                self.names.pop(name, None)
            self.names.update(own)

    def _returned(self, request: CallRequest) -> Returned:
        target = OPERATIONS[request.name] if request.operation else self.named(request.name)
        if request.arguments is None:
            return Returned(pack(target, as_result=True, swap=self._kept_here))
        if request.counted:
            target = work_of(self.names, request.counted[0], request.name, request.counted[1])
        args, kwargs = arguments = unpack(request.arguments, self._resolved)
        if isinstance(target, type):
            self._called_classes.add(target)
        value = target(*args, **kwargs)
        if request.in_place:
            value = args[request.operation]  # an operation's own first argument is the function
        elif request.draws and (value is None or value is sys.modules["matplotlib.pyplot"]):
            value = last_drawn()
        changed = not request.in_place and self._is_changed(arguments, request.arguments)
        return Returned(pack(value, as_result=True, swap=self._kept_here), changed=changed)

    def _is_changed(self, arguments: Any, packed: bytes) -> bool:
        """Whether a value among the arguments has changed. Objects and generators may."""

        def value_only(part: Any) -> Any:
            is_object = not is_plain(part) or isinstance(part, Opaque) or id(part) in self._numbers
            return None if is_object or is_random_generator(part) else part

        if _packed(arguments) == packed:
            return False
        after, before = _packed(arguments, value_only), pack(unpack(packed), swap=value_only)
        if after is None or after == before:
            return after is None
        # Adding a step to an entry and taking it off again leaves a rounding error.
        return bool(difference(unpack(after), unpack(before), Strictness(1e-9, ordered=True)))

    def _kept_here(self, part: Any) -> Any:
        """Keep an object that cannot cross, and give its number in its place."""
        if type(part) not in self._called_classes and is_plain(part, as_result=True):
            return part
        if id(part) not in self._numbers:
            self._numbers[id(part)] = len(self.objects)
            self.objects.append(part)
        return Opaque(type(part).__name__, self._numbers[id(part)], classes=class_paths(part))

    def _resolved(self, part: Opaque) -> Any:
        if part.pickled:
            return pickle.loads(part.pickled)  # made by the judge
        if part.key:
            return JudgeObject(part.type_name, part.key, partial(_ask_check, self))
        return self.named(part.name) if part.name else self.numbered(part.number)


def _ask_check(namespace: Namespace, operation: str, /, *args: Any, **kwargs: Any) -> Any:
    """Have the judge do something to one of a check's objects."""

    def swap(part: Any) -> Any:
        if isinstance(part, JudgeObject):
            return Opaque(part.__name__, key=part._key)
        return part if is_plain(part) else Opaque(type(part).__name__)

    question = pack((operation, args, kwargs), swap=swap)
    answer = namespace._ask_judge(CHECK_CALLBACK, pack(((question,), {})))
    if answer is None:
        raise TypeError(f"`{args[0].__name__}` cannot take these arguments")
    value, raised = unpack(unpack(answer), namespace._resolved)
    if raised:
        raise rebuilt(Raised(*raised), namespace.names)
    return value


def _packed(value: Any, swap: Callable[[Any], Any] | None = None) -> bytes | None:
    try:
        return pack(value, swap=swap)
    except TypeError:
        return None


def _substitute(
    name: str, ask_judge: AskJudge, own: Callable[..., Any] | None
) -> Callable[..., Any]:
    """A function that runs in the judge. The learner's `own` takes the calls that it refuses."""

    def substitute(*args: Any, **kwargs: Any) -> Any:
        arguments = _packed((args, kwargs))
        if result := arguments and ask_judge(name, arguments):
            return unpack(result)
        if own is None:
            raise TypeError(f"`{name}` cannot take these arguments")
        return own(*args, **kwargs)

    return substitute


def run_callback(function: Callable[..., Any], arguments: bytes) -> bytes | None:
    """Call a function on packed arguments. Gives the packed result, or None if it fails."""
    try:
        with catch_warnings(action="ignore"):
            args, kwargs = unpack(arguments)
            return pack(function(*args, **kwargs))
    except Exception:
        return None
