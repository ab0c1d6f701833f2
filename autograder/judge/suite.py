"""An exercise's pytest checks, collected once and then run on any number of learners."""

import os
import sys
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pytest

from autograder.errors import GraderFault, UserError
from autograder.judge import fixtures
from autograder.judge.failure import CannotCheck, CheckFailed
from autograder.judge.trial import Trial
from autograder.pack.code import line_in, remedy_for

# pytest's own plug-ins that print, write files, change the process or only cost time.
_UNUSED_PLUGINS = (
    "assertion cacheprovider capture debugging doctest faulthandler junitxml legacypath logging "
    "pastebin setuponly setupplan skipping stepwise subtests terminal terminalprogress "
    "threadexception tmpdir unittest unraisableexception warnings"
)


@dataclass(frozen=True)
class Check:
    title: str
    weight: float
    test: pytest.Function


class Suite:
    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise UserError(f"{path} is missing. It holds the exercise's checks.")
        self.path = path
        self.checks: list[Check] = []
        self._error: BaseException | None = None
        self._collect()

    def _collect(self) -> None:
        arguments = [str(self.path), "--collect-only", "--noconftest", "--import-mode=importlib"]
        arguments += ["-c", os.devnull, f"--rootdir={self.path.parent}"]
        arguments += [f"--confcutdir={self.path.parent}"]
        arguments += [f"-pno:{name}" for name in _UNUSED_PLUGINS.split()]
        with pytest.MonkeyPatch.context() as patch:
            # A score must not depend on what else is installed or set on this machine.
            patch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
            for name in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS"):
                patch.delenv(name, raising=False)
            pytest.main(arguments, plugins=[fixtures, self])
        sys.modules.pop(self.path.stem, None)  # another pack may have a file of this name
        if self._error:
            cause = self._error.__cause__ or self._error
            if isinstance(cause, UserError):
                raise cause
            place = f"{self.path}:{line_in(str(self.path), cause)}"
            fault = f"{type(cause).__name__}: {cause}{remedy_for(cause)}"
            raise UserError(f"{place}: This file does not load. {fault}")
        if not self.checks:
            raise UserError(f"{self.path} has no checks. Add a function named test_...")

    def pytest_exception_interact(self, call: pytest.CallInfo[Any]) -> None:
        self._error = call.excinfo and call.excinfo.value

    def pytest_collection_finish(self, session: pytest.Session) -> None:
        for test in session.items:
            assert isinstance(test, pytest.Function)
            title = (test.function.__doc__ or test.originalname).strip().splitlines()[0]
            case = test.name.removeprefix(test.originalname)
            weight = test.get_closest_marker("weight")
            self.checks.append(
                Check(f"{title} {case}".strip(), weight.args[0] if weight else 1, test)
            )

    def run(self, check: Check, trial: Trial) -> CheckFailed | None:
        """Set up, run and tear down a check, without pytest's reports, which take longer."""
        test, state = check.test, check.test.session._setupstate
        test._initrequest()
        trial.begin_check()
        fixtures.provide(test, trial)
        try:
            with warnings.catch_warnings(action="ignore"), trial.reference.surroundings():
                try:
                    state.setup(test)
                    test.obj(**{name: test.funcargs[name] for name in test._fixtureinfo.argnames})
                finally:
                    state.teardown_exact(None)
        except (Exception, pytest.fail.Exception, pytest.skip.Exception) as error:
            failure = trial.fatal or _as_failure(error)
            failure.line = line_in(str(self.path), error)
            return failure
        return trial.fatal


def _as_failure(error: BaseException) -> CheckFailed:
    if isinstance(own := vars(error).get("check_failure"), CheckFailed):
        return own
    if isinstance(error, CheckFailed):
        return error
    if isinstance(error, pytest.FixtureLookupError):
        return CannotCheck(f"There is no fixture `{error.argname}`. Define it in this file.")
    if isinstance(error, GraderFault):
        raise error
    if isinstance(error, AssertionError | pytest.fail.Exception):
        return CheckFailed("The result is not as the statement asks.", str(error).strip()[:600])
    summary = "The result does not have the form that the statement asks for."
    cause = f"{type(error).__name__}: {error}{remedy_for(error)}"
    return CheckFailed(summary, f"{summary} Using it raised {cause}"[:600])
