"""The verdict on a coding exercise."""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import msgspec

from autograder.errors import GraderFault
from autograder.judge.diagnosis import diagnose, fingerprint
from autograder.judge.example import example
from autograder.judge.failure import CannotCheck, CheckFailed
from autograder.judge.reference import Reference
from autograder.judge.rules import RuleChecker
from autograder.judge.suite import Check, Suite
from autograder.judge.trial import Trial
from autograder.pack.code import checks_file
from autograder.pack.model import Item
from autograder.pack.solutions import KnownMistake, Solution
from autograder.sandbox.calls import Callbacks, Learner
from autograder.values.builtin import WRONG_ORDER
from autograder.verdict import CheckResult, NamedMistake, Status, Verdict

_UNCHANGED = "Leaves its arguments unchanged"
_PUBLIC_SEEDS = ("example", "another example")


@dataclass
class _Run:
    trial: Trial
    #: A check that is absent was skipped.
    failures: dict[Check, CheckFailed | None]

    @property
    def changer(self) -> str:
        """The first function that changed an argument."""
        return next((step.label for step in self.trial.steps if step.result.changed), "")

    @property
    def earned(self) -> float:
        passed = sum(check.weight for check, failure in self.failures.items() if not failure)
        # Code that does nothing changes nothing, which earns no marks.
        takes_arguments = bool(self.trial.reference.part.functions)
        return passed + 1 if passed and takes_arguments and not self.changer else passed


class CodeJudge:
    def __init__(self, item: Item, secret: str) -> None:
        self.part, self.solution, self.seed = item.parts[0], Solution(item), f"hidden:{secret}"
        self._failures: dict[tuple[KnownMistake, Check], CheckFailed | None] = {}
        self._diagnoses: dict[object, list[KnownMistake]] = {}
        self.reference = Reference(item)
        self.suite = Suite(checks_file(item))
        rules, setup = self.reference.part.rules, self.part.setup_code()
        self.rules = RuleChecker(
            rules, self.part.answer_names(item), setup, self.reference.path.stem
        )
        self.total = sum(check.weight for check in self.suite.checks)
        self.total += 1 if self.solution.functions else 0

    @cached_property
    def source(self) -> str:
        """The reference, as a learner's cell."""
        return self.solution.source()

    @cached_property
    def _reference_run(self) -> _Run:
        return self._run(self.reference.namespace(), {}, [self.source])

    @property
    def measures_growth(self) -> bool:
        return any(step.request.counted for step in self._reference_run.trial.steps)

    def _reference_failure(self) -> str:
        run = self._reference_run
        for check, failure in run.failures.items():
            if failure:
                blame = "cannot run" if isinstance(failure, CannotCheck) else "fails"
                who = "drillbook" if isinstance(failure, CannotCheck) else "the reference"
                line = (
                    failure.line
                    if failure.line > 1
                    else check.test.function.__code__.co_firstlineno
                )
                return f"{self.suite.path}:{line}: {who} {blame} “{check.title}”. {failure.detail}"
        if run.changer:
            remedy = "Work on a copy or, if it is meant to, check it with `.in_place(...)`."
            return f"{self.reference.path}: `{run.changer}` changes an argument. {remedy}"
        return ""

    def require_sound(self) -> None:
        """Raise GraderFault if the reference fails a check, so that nobody loses marks to it."""
        if failure := self._reference_failure():
            raise GraderFault(failure)

    def judge(self, learner: Learner, substitutes: Callbacks, cells: Sequence[str]) -> Verdict:
        if broken := self.rules.broken(cells, substitutes):
            check = CheckResult("Keeps to the rules", "failed", broken.advice)
            return self.part.verdict("wrong", mistakes=[broken], checks=[check])
        run = self._run(learner, substitutes, cells)
        could_gain = substitutes and run.earned < self.total and not run.trial.stopped
        if could_gain and not self.rules.broken(cells):
            # The learner may have a helper of their own under one of these names.
            alone = self._run(learner, {}, cells)
            run = alone if alone.earned > run.earned else run
        if run.earned == self.total:
            return self._verdict(run, "right")
        self.require_sound()
        if all(step.result.unwritten for step in run.trial.steps):
            return self._verdict(run, "blank", advice=self._first_failure(run))
        if run.trial.stopped:
            return self._verdict(run, "stopped", advice=f"Your code {run.trial.stopped}.")
        advice, shown = self._example(run)
        return self._verdict(run, "partial" if run.earned else "wrong", advice, shown)

    def _run(self, learner: Learner, substitutes: Callbacks, cells: Sequence[str]) -> _Run:
        run = _Run(Trial(learner, self.reference, self.seed, substitutes, cells), {})
        for check in self.suite.checks:
            if not run.trial.stopped:
                run.failures[check] = self.suite.run(check, run.trial)
        return run

    def _first_failure(self, run: _Run) -> str:
        return next((failure.summary for failure in run.failures.values() if failure), "")

    def _example(self, run: _Run) -> tuple[str, str]:
        """Repeat a failure on small public inputs, which unlike the hidden ones may be shown."""
        failed = [check for check, failure in run.failures.items() if failure]
        learner, substitutes = run.trial.learner.public(), run.trial.substitutes
        for seed in _PUBLIC_SEEDS:
            for check in failed or self.suite.checks:
                trial = Trial(
                    learner, self.reference, seed, substitutes, run.trial.cells, public=True
                )
                try:
                    failure = self.suite.run(check, trial)
                except GraderFault:  # the score stands without an example
                    continue
                if trial.stopped:
                    return "", ""
                if failed and failure and trial.steps:
                    return _explained(trial, failure)
                for step in trial.steps:
                    if step.result.changed and not failed:
                        advice = f"`{step.label}` changes an argument. Work on a copy."
                        return advice, example(trial, step)
        return "", ""

    def _mistakes(self, run: _Run) -> list[KnownMistake]:
        known = self.solution.mistakes
        failures = {check: failure for check, failure in run.failures.items() if failure}
        ordered = any(failure.stage == WRONG_ORDER for failure in failures.values())
        matched = self._diagnosed(run.trial, ordered)
        named = [known[f.mistake] for f in failures.values() if f.mistake in known]
        if not matched and not named:
            named = self._resembled(failures)
        explained = {mistake.replaces for mistake in matched}
        return matched + [m for m in dict.fromkeys(named) if m.replaces not in explained]

    def _diagnosed(self, trial: Trial, ordered: bool) -> list[KnownMistake]:
        """Diagnose a trial, unless a classmate's gave the very same results."""
        key = None
        if not any(step.has_objects for step in trial.steps):
            results = [(step.request, step.result.reply) for step in trial.steps]
            key = ordered, hashlib.sha256(msgspec.msgpack.encode(results)).digest()
        if key is None or key not in self._diagnoses:
            with self.reference.surroundings():
                self._diagnoses[key] = diagnose(trial, self.solution.mistakes.values(), ordered)
        return self._diagnoses[key]

    def _resembled(self, failures: dict[Check, CheckFailed]) -> list[KnownMistake]:
        """Find the one mistake whose draws, plot or growth fails as the learner's did."""
        seen = {check: failure for check, failure in failures.items() if failure.resembles}
        alike = [
            mistake
            for mistake in self.solution.mistakes.values()
            if seen and all(_fail_alike(seen[c], self._failure_of(mistake, c)) for c in seen)
        ]
        return alike if len(alike) == 1 else []

    def _failure_of(self, mistake: KnownMistake, check: Check) -> CheckFailed | None:
        if (mistake, check) not in self._failures:
            cells = [self.solution.source(mistake.id)]
            trial = Trial(self.reference.namespace(mistake), self.reference, self.seed, {}, cells)
            self._failures[mistake, check] = self.suite.run(check, trial)
        return self._failures[mistake, check]

    def _verdict(self, run: _Run, status: Status, advice: str = "", shown: str = "") -> Verdict:
        checks = []
        for check in self.suite.checks:
            if check not in run.failures:
                checks.append(CheckResult(check.title, "skipped"))
            elif failure := run.failures[check]:
                checks.append(CheckResult(check.title, "failed", failure.summary))
            else:
                checks.append(CheckResult(check.title, "passed"))
        if run.changer:
            detail = f"`{run.changer}` changes one of its arguments."
            checks.append(CheckResult(_UNCHANGED, "failed", detail))
        elif self.solution.functions:
            checks.append(CheckResult(_UNCHANGED, "passed" if run.earned else "skipped"))

        # Rounded down, so that only full credit shows as full marks.
        partial = math.floor(100 * self.part.points * run.earned / self.total + 1e-9) / 100
        # An answer that runs into a limit is not a working one, whatever it passed before.
        score = {"right": self.part.points, "stopped": 0.0}.get(status, partial)
        judged_wrong = status in ("partial", "wrong")
        mistakes = self._mistakes(run) if judged_wrong else []
        return Verdict(
            part=self.part.id,
            status=status,
            score=score,
            max_score=self.part.points,
            mistakes=[NamedMistake(m.id, m.advice, m.title) for m in mistakes],
            advice=advice,
            checks=[] if status == "blank" else checks,
            example=shown,
            stopped_by=run.trial.stopped,
            unfinished=any(step.result.unwritten for step in run.trial.steps),
            fingerprint=fingerprint(run.trial) if judged_wrong else "",
        )


def _explained(trial: Trial, failure: CheckFailed) -> tuple[str, str]:
    """The advice and the example for a failure on public inputs."""
    shown = example(trial, trial.steps[-1])
    # A variable has one right value, whatever the inputs, so that value is the key.
    if failure.stage and any(step.request.arguments is None for step in trial.steps):
        return failure.summary, shown
    if shown and failure.expected:
        shown += f"  # should be {failure.expected}"
    return failure.detail, shown


def _fail_alike(failure: CheckFailed, other: CheckFailed | None) -> bool:
    if not (other and failure.resembles and failure.summary == other.summary):
        return False
    try:
        return failure.resembles(other.evidence)
    except TypeError:  # draws that have no order
        return False
