"""An exercise's reference and known mistakes, and what they give for a check's calls."""

import ast
import re
from contextlib import ExitStack
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any

import numpy as np
from msgspec.structs import replace

from autograder.judge.passed import PassedObjects
from autograder.pack.code import checks_file, import_reference, in_folder, solution_file
from autograder.pack.data import data_folder
from autograder.pack.model import Item
from autograder.pack.solutions import KnownMistake
from autograder.pack.statements import bound_names
from autograder.sandbox.calls import CHECK_CALLBACK, CallRequest, CallResult, Namespace
from autograder.sandbox.objects import own_figures
from autograder.values import Opaque, unpack

_DRAWS = re.compile(rb"\b(matplotlib|seaborn|plot_of|plt)\b|\.plot[.(]")
_REMEMBERED = 4096


@dataclass(slots=True)
class Step:
    """One thing that a check asked of the learner's code, and what came back."""

    request: CallRequest
    result: CallResult
    #: What was called or read, for messages: `Scaler.fit`. It holds nothing that the learner chose.
    label: str
    #: Only values went in, so the same request gives the same result at any time.
    by_value: bool

    @property
    def owner(self) -> str:
        """The learner's function, class or variable that this step started from."""
        return self.label.partition(".")[0]

    @property
    def has_objects(self) -> bool:
        return bool(self.result.objects) or not self.by_value


class Reference:
    def __init__(self, item: Item) -> None:
        self.part: Any = item.parts[0]
        self.path, self.folder = solution_file(item), data_folder(item)
        #: All that the learner is told, but for the stub.
        self.task = "\n".join([item.statement, self.part.prompt, self.part.visible_examples()])
        files = [path for path in (self.path, checks_file(item)) if path.is_file()]
        #: The exercise is about plots.
        self.draws = any(_DRAWS.search(path.read_bytes()) for path in files)
        self.draws = self.draws and find_spec("matplotlib") is not None
        with self.surroundings():
            self.names = vars(import_reference(item))
        #: The labels of steps that are known to give objects, with their places in the result.
        self.known_objects: set[tuple[str, int, int]] = set()
        #: What `RoundingProbe` has measured, by request.
        self.conditions: dict[Any, tuple[np.ndarray, np.ndarray]] = {}
        self._remembered: dict[tuple[CallRequest, KnownMistake | None], CallResult] = {}

    def surroundings(self) -> ExitStack:
        """Let the pack's code find its data files, and draw without disturbing anyone's figures."""
        with ExitStack() as stack:
            if self.folder:
                stack.enter_context(in_folder(self.folder))
            if self.draws:
                stack.enter_context(own_figures())
            return stack.pop_all()

    def set_up_values(self) -> dict[str, bytes]:
        """The packed value of each variable that the set-up code leaves."""
        names = set().union(*map(bound_names, ast.parse(self.part.setup).body))
        return {name: self.by_value(CallRequest(name)).packed for name in sorted(names)}

    def namespace(self, mistake: KnownMistake | None = None) -> "ReferenceNamespace":
        return ReferenceNamespace(self, mistake)

    def by_value(self, request: CallRequest, mistake: KnownMistake | None = None) -> CallResult:
        """Run a request that holds only values, unless it has been run before."""
        key = request, mistake
        if (result := self._remembered.get(key)) is None:
            if len(self._remembered) >= _REMEMBERED:
                self._remembered.clear()
                self.conditions.clear()
            result = self._remembered[key] = self.namespace(mistake).call(request, {})
        return result


class ReferenceNamespace(Namespace):
    """The reference as a learner, with a known mistake in the place of what it replaces."""

    def __init__(self, reference: Reference, mistake: KnownMistake | None) -> None:
        super().__init__(reference.names)
        self._reference, self._mistake = reference, mistake

    def named(self, name: str) -> Any:
        if not self._mistake or self._mistake.replaces != name:
            return self.names[name]
        wrong = self.names[self._mistake.name]
        return wrong() if name in self._reference.part.variables else wrong

    def call(self, request: CallRequest, callbacks: Any) -> CallResult:
        with in_folder(self._reference.folder):
            return super().call(request, callbacks)


class Replay(ReferenceNamespace):
    """Repeats a trial's steps on the reference or a mistake, each on its own twin of an object."""

    def __init__(
        self,
        reference: Reference,
        steps: list[Step],
        passed: PassedObjects,
        mistake: KnownMistake | None = None,
        start: int = 0,
    ) -> None:
        super().__init__(reference, mistake)
        self._steps, self._next = steps, start
        self._callbacks = {CHECK_CALLBACK: passed.for_replay().answer}
        self._results: dict[int, CallResult] = {}
        #: What stands here in the place of each of the learner's objects, by its number.
        self.twins: dict[int, Any] = {}

    def numbered(self, number: int) -> Any:
        return self.twins[number]

    def result(self, index: int) -> CallResult:
        step = self._steps[index]
        if not step.has_objects:
            result = self._by_value(_unsubstituted(step.request))
            if not result.objects:
                return result
        for earlier in range(self._next, index):
            if self._steps[earlier].has_objects:
                self._run(earlier)
        self._next = max(self._next, index + 1)
        return self._results.get(index) or self._run(index)

    def _by_value(self, request: CallRequest) -> CallResult:
        return self._reference.by_value(request, self._mistake)

    def value(self, result: CallResult) -> Any:
        """A result of this replay, with its objects in it."""
        return unpack(result.packed, lambda part: self.objects[part.number])

    def _run(self, index: int) -> CallResult:
        step = self._steps[index]
        result = self._results[index] = self.call(_unsubstituted(step.request), self._callbacks)
        if step.result.objects and not result.raised:
            self._pair(step.result.value, self.value(result))
        return result

    def _pair(self, got: Any, own: Any) -> None:
        if isinstance(got, Opaque):
            self.twins.setdefault(got.number, own)
        elif isinstance(got, dict) and isinstance(own, dict):
            for key in got.keys() & own.keys():
                self._pair(got[key], own[key])
        elif is_sequence(got) and is_sequence(own):
            for mine, theirs in zip(got, own, strict=False):
                self._pair(mine, theirs)


def is_sequence(value: Any) -> bool:
    """Whether a value is a list, a tuple or an array that may hold objects."""
    return isinstance(value, list | tuple) or (type(value) is np.ndarray and value.dtype == object)


def _unsubstituted(request: CallRequest) -> CallRequest:
    return replace(request, replaced=()) if request.replaced else request
