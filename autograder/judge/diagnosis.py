"""Which known mistake, if any, behaves as the learner's code did."""

import hashlib
import math
from collections import defaultdict
from collections.abc import Iterable

from autograder.judge.reference import Replay
from autograder.judge.trial import Trial
from autograder.pack.solutions import KnownMistake
from autograder.sandbox.calls import CallResult
from autograder.values import Strictness, difference, literal

# Looser than the checks: a wrong method is often an ill-conditioned one too.
_LOOSELY = Strictness(1e-4, any_object=True)


def _alike(got: CallResult, other: CallResult, how: Strictness) -> bool:
    if got.raised or other.raised:
        return bool(got.raised and other.raised and got.raised.name == other.raised.name)
    return got.changed == other.changed and not difference(got.value, other.value, how)


def diagnose(trial: Trial, known: Iterable[KnownMistake], ordered: bool) -> list[KnownMistake]:
    """Find each function's mistake that agrees wherever it was right and explains the most.

    With `ordered`, the order of labels counts.
    """

    def is_repeated(replay: Replay, index: int) -> bool:
        how = _LOOSELY._replace(ordered=ordered)
        return _alike(trial.steps[index].result, replay.result(index), how)

    def count_repeated(replay: Replay, indices: list[int], needed: int) -> int:
        """Count the results that the replay gives too. 0 if that cannot reach `needed`."""
        count = len(indices)
        for index in indices:
            if count >= needed and not is_repeated(replay, index):
                count -= 1
        return count if count >= needed else 0

    right: dict[str, list[int]] = defaultdict(list)
    wrong: dict[str, list[int]] = defaultdict(list)
    reference = Replay(trial.reference, trial.steps, trial.passed)
    again = Replay(trial.reference, trial.steps, trial.passed)
    for index, step in enumerate(trial.steps):
        if step.result.stopped or step.result.unwritten or step.request.counted:
            continue
        if is_repeated(reference, index):
            right[step.owner].append(index)
        # A step that the reference itself cannot repeat, such as random weights, tells nothing.
        elif step.by_value or _alike(again.result(index), reference.result(index), _LOOSELY):
            wrong[step.owner].append(index)
    best: dict[str, tuple[int, KnownMistake]] = {}
    for mistake in known:
        owner = mistake.replaces
        replay = Replay(trial.reference, trial.steps, trial.passed, mistake)
        needed = max(math.ceil(len(wrong[owner]) / 2), best.get(owner, (0,))[0] + 1)
        explained = count_repeated(replay, wrong[owner], needed)
        if explained and all(is_repeated(replay, index) for index in right[owner]):
            best[owner] = explained, mistake
    return [mistake for _, mistake in best.values()]


def fingerprint(trial: Trial) -> str:
    """Hash the results, so that equal wrong answers can be grouped. Empty if there were none."""
    values = [step.result.value for step in trial.steps]
    results = [literal(value, 4, 200) for value in values if value is not None]
    return hashlib.sha256("".join(results).encode()).hexdigest()[:12] if results else ""
