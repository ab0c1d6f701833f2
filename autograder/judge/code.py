"""The verdict on a coding exercise."""

import math
from dataclasses import dataclass
from functools import cached_property

from autograder.errors import GraderFault
from autograder.judge.diagnosis import diagnose, fingerprint
from autograder.judge.probe import CheckFailed, Trial
from autograder.judge.reference import Reference
from autograder.judge.suite import Check, Suite
from autograder.pack.code import checks_file, solution_file
from autograder.pack.model import Item
from autograder.pack.solutions import KnownMistake, Solution
from autograder.sandbox.calls import Callbacks, Learner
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
        return next((call.name for call, got in self.trial.transcript if got.changed), "")

    @property
    def earned(self) -> float:
        passed = sum(check.weight for check, failure in self.failures.items() if not failure)
        # Code that does nothing changes nothing, which earns no marks.
        return passed + 1 if passed and not self.changer else passed


class CodeJudge:
    def __init__(self, item: Item, secret: str) -> None:
        self.part, self.solution, self.secret = item.parts[0], Solution(item), secret
        self.reference = Reference(solution_file(item))
        self.suite = Suite(checks_file(item))
        self.total = sum(check.weight for check in self.suite.checks) + 1

    @cached_property
    def _reference_failure(self) -> str:
        run = self._run(self.reference.namespace, {})
        failed = [
            f"“{c.title}”: {failure.summary}" for c, failure in run.failures.items() if failure
        ]
        if run.changer:
            failed.append(f"“{_UNCHANGED}”")
        return failed[0] if failed else ""

    def require_sound(self) -> None:
        """Raise GraderFault if the reference fails a check, so that nobody loses marks to it."""
        if self._reference_failure:
            raise GraderFault(f"{self.suite.path}: the reference fails {self._reference_failure}")

    def judge(self, learner: Learner, substitutes: Callbacks) -> Verdict:
        run = self._run(learner, substitutes)
        if substitutes and run.earned < self.total and not run.trial.stopped:
            # The learner may have a helper of their own under one of these names.
            alone = self._run(learner, {})
            run = alone if alone.earned > run.earned else run
        if run.earned == self.total:
            return self._verdict(run, "right")
        self.require_sound()
        if all(got.unwritten for _, got in run.trial.transcript):
            return self._verdict(run, "blank", advice=self._first_failure(run))
        if run.trial.stopped:
            return self._verdict(run, "stopped", advice=f"Your code {run.trial.stopped}.")
        advice, example = self._example(run)
        return self._verdict(run, "partial" if run.earned else "wrong", advice, example)

    def _run(self, learner: Learner, substitutes: Callbacks) -> _Run:
        run = _Run(
            Trial(learner, self.reference, f"hidden:{self.secret}", substitutes=substitutes), {}
        )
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
                trial = Trial(learner, self.reference, seed, public=True, substitutes=substitutes)
                try:
                    failure = self.suite.run(check, trial)
                except GraderFault:  # the score stands without an example
                    continue
                if trial.stopped:
                    return "", ""
                if failed and failure and trial.transcript:
                    expected = f"  # should be {failure.expected}" if failure.expected else ""
                    return failure.detail, self.reference.source(trial.transcript[-1][0]) + expected
                for call, got in trial.transcript:
                    if got.changed and not failed:
                        advice = f"`{call.name}` changes an argument. Work on a copy."
                        return advice, self.reference.source(call)
        return "", ""

    def _mistakes(self, run: _Run) -> list[KnownMistake]:
        known = self.solution.mistakes
        named = [known[f.mistake] for f in run.failures.values() if f and f.mistake in known]
        matched = diagnose(run.trial, known.values())
        explained = {mistake.replaces for mistake in matched}
        return matched + [m for m in dict.fromkeys(named) if m.replaces not in explained]

    def _verdict(self, run: _Run, status: Status, advice: str = "", example: str = "") -> Verdict:
        checks = []
        for check in self.suite.checks:
            if check not in run.failures:
                checks.append(CheckResult(check.title, "skipped"))
            elif failure := run.failures[check]:
                checks.append(CheckResult(check.title, "failed", failure.summary))
            else:
                checks.append(CheckResult(check.title, "passed"))
        if run.changer:
            checks.append(CheckResult(_UNCHANGED, "failed", f"`{run.changer}` changes one."))
        else:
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
            example=example,
            stopped_by=run.trial.stopped,
            unfinished=any(got.unwritten for _, got in run.trial.transcript),
            fingerprint=fingerprint(run.trial) if judged_wrong else "",
        )
