"""The pytest plug-in that gives an exercise's checks their fixtures.

Under plain `pytest` the learner is the reference itself. pytest loads this module wherever
drillbook is installed, so it imports little until a fixture is used.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from autograder.judge.probe import Trial

_VALUES: pytest.StashKey[dict[str, Any]] = pytest.StashKey()


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "weight(n): this check's share of an exercise's points")


def provide(test: pytest.Function, trial: Trial) -> None:
    """Give a check our fixtures for this trial, in a fraction of the time that pytest takes."""
    from autograder.judge.inputs import Data

    values = test.stash[_VALUES] = {
        "learner": trial.learners_functions(),
        "reference": trial.references_functions(),
        "data": Data(f"{trial.seed}:{test.path.name}:{test.name}", small=trial.public),
    }
    for name, definitions in test._fixtureinfo.name2fixturedefs.items():
        if definitions[-1].func.__module__ == __name__:  # and not an author's of the same name
            test.funcargs[name] = values[name]


def _value(request: pytest.FixtureRequest) -> Any:
    if _VALUES not in request.node.stash:
        from autograder.judge.probe import Trial
        from autograder.judge.reference import Reference
        from autograder.pack.code import pack_root

        module = request.path.name.removeprefix("test_")
        reference = Reference(pack_root(request.path) / "solutions" / module)
        provide(request.node, Trial(reference.namespace, reference, seed="author"))
    return request.node.stash[_VALUES][request.fixturename]


@pytest.fixture
def learner(request: pytest.FixtureRequest) -> Any:
    """The learner's functions: `learner.f(x)`, or `learner.f.matches(x)` against the reference."""
    return _value(request)


@pytest.fixture
def reference(request: pytest.FixtureRequest) -> Any:
    """The reference's functions."""
    return _value(request)


@pytest.fixture
def data(request: pytest.FixtureRequest) -> Any:
    """Seeded inputs: secret ones when scoring, small ones when looking for an example to show."""
    return _value(request)
