"""One run of an exercise's checks on one learner, with every call that it made."""

import os
from collections.abc import Sequence
from contextvars import ContextVar
from typing import Any

from autograder.errors import GraderFault
from autograder.judge.failure import CannotCheck, CheckFailed
from autograder.judge.passed import PassedObjects
from autograder.judge.reference import Reference, Replay, Step
from autograder.judge.rounding import RoundingProbe
from autograder.pack.code import in_folder
from autograder.sandbox.calls import CHECK_CALLBACK, Callbacks, CallRequest, CallResult, Learner
from autograder.sandbox.limits import MB, MESSAGE_BYTES
from autograder.sandbox.raised import Raised, known_classes, rebuilt

#: The most calls and reads in one check. It ends a loop that waits for the learner's object.
MAX_STEPS = 50_000

#: The trial whose check is running, for the helpers that a check imports.
CURRENT: "ContextVar[Trial | None]" = ContextVar("trial", default=None)


class Trial:
    def __init__(
        self,
        learner: Learner,
        reference: Reference,
        seed: str,
        substitutes: Callbacks | None = None,
        cells: Sequence[str] = (),
        public: bool = False,
    ) -> None:
        self.learner, self.reference, self.seed, self.public = learner, reference, seed, public
        #: References that replace the learner's functions of earlier exercises.
        self.substitutes = substitutes or {}
        #: The learner's source code.
        self.cells = cells
        self.steps: list[Step] = []
        self.passed = PassedObjects()
        #: The limit that ended the run.
        self.stopped = ""
        self._home = os.getcwd() if reference.folder else None
        self.begin_check()

    def begin_check(self) -> None:
        self._start = len(self.steps)
        self._replay: Replay | None = None
        self.rounding = RoundingProbe(self.reference, self.steps, self.passed, self._start)
        #: One stand-in for each of the learner's objects, by its number.
        self.stand_ins: dict[int, Any] = {}
        #: A failure that counts even if the check catches it, as `pytest.raises(Exception)` would.
        self.fatal: CheckFailed | None = None

    @property
    def replay(self) -> Replay:
        """The reference's side of the current check."""
        if self._replay is None:
            self._replay = Replay(self.reference, self.steps, self.passed, start=self._start)
        return self._replay

    def run(self, request: CallRequest, label: str, by_value: bool) -> Step:
        """Ask the learner's code. Fails the check if that is unwritten or reaches a limit."""
        try:
            self._require_possible(request, label)
            step = Step(request, self.call(request, label), label, by_value)
            self.steps.append(step)
            self._require_answered(step)
        except CheckFailed as failure:
            self.fatal = self.fatal or failure
            raise
        return step

    def _require_possible(self, request: CallRequest, label: str) -> None:
        if self.stopped:
            raise CheckFailed(f"Your code {self.stopped}.")
        if self.passed.is_running:
            remedy = "Pass the learner's function itself as the argument."
            raise CannotCheck(f"A callback cannot call the learner's code. {remedy}")
        if len(self.steps) - self._start >= MAX_STEPS:
            raise CannotCheck(f"`{label}` was still being called after {MAX_STEPS:,} calls.")

    def call(self, request: CallRequest, label: str) -> CallResult:
        try:
            with in_folder(self._home):
                return self.learner.call(
                    request, {**self.substitutes, CHECK_CALLBACK: self.passed.answer}
                )
        except Exception as error:  # the learner's own exceptions come back as results
            raise GraderFault(f"Could not call `{label}`: {error}") from error

    def _require_answered(self, step: Step) -> None:
        name, result = f"`{step.label}`", step.result
        if result.stopped:
            self.stopped = result.stopped
            raise CheckFailed(f"{name} {result.stopped}.")
        if result.missing:
            raise CheckFailed(f"{name} is not defined.")
        if result.unwritten:
            raise CheckFailed(f"{name} is not written yet: it raises NotImplementedError.")
        if len(result.packed) > MESSAGE_BYTES:
            limit = f"{MESSAGE_BYTES // MB} MB"
            raise CannotCheck(f"{name} gave more than the limit of {limit}. Use smaller inputs.")

    def raised_failure(self, label: str, raised: Raised) -> CheckFailed:
        # A learner's own exception class could spell out a hidden input in its name.
        known = [cls.__name__ for cls in known_classes(raised, self.reference.names)]
        where = f"\nat: {raised.line[:200]}" if raised.line else ""
        return CheckFailed(
            f"`{label}` raised {raised.name if raised.name in known else 'an exception'}.",
            f"`{label}` raised {raised.name[:80]}: {raised.message[:400]}{where}",
        )

    def exception(self, label: str, raised: Raised) -> Exception:
        """The learner's exception, for a check to catch. Uncaught, it is the check's failure."""
        error = rebuilt(raised, self.reference.names)
        vars(error)["check_failure"] = self.raised_failure(label, raised)
        return error
