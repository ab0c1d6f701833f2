"""Which known mistake, if any, behaves as the learner's code did."""

import hashlib
import math
from collections import defaultdict
from collections.abc import Iterable

from autograder.judge.probe import Trial
from autograder.pack.solutions import KnownMistake
from autograder.sandbox.calls import CallRequest, CallResult
from autograder.values import difference, literal

# Looser than the checks: a wrong method is often an ill-conditioned one too.
_TOLERANCE = 1e-4

_Calls = list[tuple[CallRequest, CallResult]]


def _alike(got: CallResult, other: CallResult) -> bool:
    if got.raised or other.raised:
        return bool(got.raised and other.raised and got.raised.name == other.raised.name)
    return got.changed == other.changed and not difference(got.value, other.value, _TOLERANCE)


def _explained(trial: Trial, mistake: KnownMistake, calls: _Calls, needed: int) -> int | None:
    """Count the results that the mistake gives too. None if that cannot reach `needed`."""
    count = len(calls)
    for call, got in calls:
        if count < needed:
            break
        count -= not _alike(got, trial.reference.result(call, mistake.id))
    return count if count >= needed else None


def diagnose(trial: Trial, known: Iterable[KnownMistake]) -> list[KnownMistake]:
    """Find each function's mistake that agrees wherever it was right and explains the most."""
    right: dict[str, _Calls] = defaultdict(list)
    wrong: dict[str, _Calls] = defaultdict(list)
    for call, got in trial.transcript:
        if not (got.stopped or got.unwritten):
            was_right = _alike(got, trial.reference.result(call))
            (right if was_right else wrong)[call.name].append((call, got))
    best: dict[str, tuple[int, KnownMistake]] = {}
    for mistake in known:
        function = mistake.replaces
        needed = max(math.ceil(len(wrong[function]) / 2), best.get(function, (0,))[0] + 1)
        explained = _explained(trial, mistake, wrong[function], needed)
        agreed = right[function]
        if explained and _explained(trial, mistake, agreed, len(agreed)) is not None:
            best[function] = explained, mistake
    return [mistake for _, mistake in best.values()]


def fingerprint(trial: Trial) -> str:
    """Hash the results, so that equal wrong answers can be grouped. Empty if there were none."""
    results = [literal(got.value, 4, 200) for _, got in trial.transcript if got.value is not None]
    return hashlib.sha256("".join(results).encode()).hexdigest()[:12] if results else ""
