"""The pytest plug-in that gives an exercise's checks their fixtures.

Under plain `pytest` the learner is the reference itself. pytest loads this module wherever
drillbook is installed, so it imports little, and touches only the checks of a pack's exercises.
"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from autograder.judge.trial import Trial
    from autograder.pack.model import Item

_VALUES: pytest.StashKey[dict[str, Any]] = pytest.StashKey()
_NAMES = ("learner", "reference", "data")


def pytest_pycollect_makemodule(module_path: Path, parent: pytest.Collector) -> Any:
    roots = [
        folder.parent for folder in module_path.parents if folder.name in ("exercises", "bank")
    ]
    if not any((root / "bank" / "pack.yaml").is_file() for root in roots):
        return None
    parent.config.addinivalue_line("markers", "weight(n): a check's share of an exercise's points")
    return _Checks.from_parent(parent, path=module_path)


class _Checks(pytest.Module):
    def collect(self) -> Any:
        from autograder.pack.code import in_folder
        from autograder.pack.data import data_folder

        with in_folder(data_folder(_exercise_of(self.path))):
            module = self.obj
        # The underscore sorts them first, so that an author's fixture of the same name wins.
        for name in _NAMES:
            setattr(module, f"_drillbook_{name}", pytest.fixture(name=name)(_fixture))
        return super().collect()


def _exercise_of(checks: Path) -> Item:
    from msgspec.structs import replace

    from autograder.errors import UserError
    from autograder.kinds import ItemFile
    from autograder.pack.code import checks_file
    from autograder.pack.reader import read_record

    for path in checks.parent.glob("*.y*ml"):
        item = replace(read_record(path, ItemFile), origin=str(path))
        if checks_file(item) == checks:
            return item
    raise UserError(f"{checks} is named after no exercise in its folder. Call it test_ID.py.")


def provide(test: pytest.Function, trial: Trial) -> None:
    """Give a check our fixtures for this trial, in a fraction of the time that pytest takes."""
    from autograder.judge.inputs import Data
    from autograder.judge.names import Names, learners, references
    from autograder.judge.trial import CURRENT

    CURRENT.set(trial)
    values = test.stash[_VALUES] = {
        "learner": Names(trial, learners),
        "reference": Names(trial, references),
        "data": Data(f"{trial.seed}:{test.path.name}:{test.name}", small=trial.public),
    }
    for name, definitions in test._fixtureinfo.name2fixturedefs.items():
        if definitions[-1].func is _fixture:
            test.funcargs[name] = values[name]
    if "request" not in test._fixtureinfo.argnames:  # only our fixtures ask for it
        test.funcargs["request"] = None


def _fixture(request: pytest.FixtureRequest) -> Iterator[Any]:
    """drillbook's `learner`, `reference` or `data`."""
    if _VALUES in request.node.stash:
        yield request.node.stash[_VALUES][request.fixturename]
        return

    from autograder.judge.reference import Reference
    from autograder.judge.trial import Trial
    from autograder.pack.solutions import Solution

    item = _exercise_of(request.path)
    reference = Reference(item)
    provide(
        request.node,
        Trial(reference.namespace(), reference, "author", {}, [Solution(item).source()]),
    )
    with reference.surroundings():
        yield request.node.stash[_VALUES][request.fixturename]
