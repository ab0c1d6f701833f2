"""How a check reaches the learner's functions, and how it says that they failed."""

import builtins
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NoReturn

from autograder.errors import GraderFault
from autograder.judge.reference import Reference
from autograder.sandbox.calls import Callbacks, CallRequest, CallResult, Learner
from autograder.values import TOLERANCE, difference, literal, pack, plain, unpack


class CheckFailed(AssertionError):
    """`summary` holds nothing of the inputs or results. `detail` may, so it is for public runs."""

    def __init__(
        self, summary: str, detail: str = "", *, mistake: str | None = None, expected: str = ""
    ) -> None:
        super().__init__(detail or summary)
        self.summary, self.detail = summary, detail or summary
        self.mistake, self.expected = mistake, expected


def fail(message: str, mistake: str | None = None) -> NoReturn:
    """Fail the check. Students see the message, so it must hold no input or result."""
    raise CheckFailed(message, mistake=mistake)


def assert_close(got: Any, expected: Any, what: str, tolerance: float = TOLERANCE) -> None:
    if found := difference(plain(got), plain(expected), tolerance):
        raise _mismatch(what[:1].upper() + what[1:], *found)


def _mismatch(subject: str, stage: str, detail: str, expected: str = "") -> CheckFailed:
    stop = "" if detail.endswith((".", "?")) else "."
    return CheckFailed(f"{subject} {stage}.", f"{subject} {detail}{stop}", expected=expected)


@dataclass
class Trial:
    """One run of an exercise's checks on one learner, with every call that it made."""

    learner: Learner
    reference: Reference
    seed: str
    public: bool = False
    #: References that replace the learner's functions from earlier exercises.
    substitutes: Callbacks = field(default_factory=dict)
    transcript: list[tuple[CallRequest, CallResult]] = field(default_factory=list)
    #: The limit that ended the run.
    stopped: str = ""

    def learners_functions(self) -> "Functions":
        return Functions(lambda name: Probe(self, name))

    def references_functions(self) -> "Functions":
        def named(name: str) -> Callable[..., Any]:
            return lambda *args, **kwargs: unpack(
                self.reference.expected(self.request(name, args, kwargs)).packed
            )

        return Functions(named)

    def request(self, name: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> CallRequest:
        try:
            return CallRequest(name, pack((args, kwargs)), tuple(self.substitutes))
        except TypeError as error:
            raise GraderFault(f"Could not call `{name}`: {error}") from error

    def result(self, call: CallRequest) -> Any:
        if self.stopped:
            raise CheckFailed(f"Your code {self.stopped}.")
        try:
            outcome = self.learner.call(call, self.substitutes)
        except Exception as error:  # the learner's own exceptions come back as results
            raise GraderFault(f"Could not call `{call.name}`: {error}") from error
        self.transcript.append((call, outcome))
        name = f"`{call.name}`"
        if outcome.stopped:
            self.stopped = outcome.stopped
            raise CheckFailed(f"{name} {outcome.stopped}.")
        if outcome.missing:
            raise CheckFailed(f"{name} is not defined.")
        if outcome.unwritten:
            raise CheckFailed(f"{name} is not written yet: it raises NotImplementedError.")
        if raised := outcome.raised:
            # A learner's own exception class could spell out a hidden input in its name.
            known = hasattr(builtins, raised.name) or raised.name == "LinAlgError"
            where = f"\nat: {raised.line[:200]}" if raised.line else ""
            raise CheckFailed(
                f"{name} raised {raised.name if known else 'an exception'}.",
                f"{name} raised {raised.name[:80]}: {raised.message[:400]}{where}",
            )
        return unpack(outcome.packed)


@dataclass(frozen=True)
class Probe:
    """One of the learner's functions."""

    trial: Trial
    name: str
    tolerance: float = TOLERANCE

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return self.trial.result(self.trial.request(self.name, args, kwargs))

    def within(self, tolerance: float) -> "Probe":
        return Probe(self.trial, self.name, tolerance)

    def matches(self, *args: Any, **kwargs: Any) -> Any:
        """Fail unless the result is the reference's. Returns the result."""
        call = self.trial.request(self.name, args, kwargs)
        expected = self.trial.reference.expected(call).value
        got = self.trial.result(call)
        if found := difference(got, expected, self.tolerance):
            shown = literal(expected, figures=6, limit=400) if self.trial.public else ""
            raise _mismatch(f"The result of `{self.name}`", *found, expected=shown)
        return got


class Functions:
    """Functions as attributes."""

    def __init__(self, named: Callable[[str], Any]) -> None:
        self._named = named

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__"):
            raise AttributeError(name)
        return self._named(name)
