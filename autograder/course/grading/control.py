"""Tells a student's error from one that the grader's surroundings cause.

A package that is not installed, or a file that the sandbox hides, would give a whole class 0.
So when such an error first costs points, the instructor's own notebook is run too.
"""

import re
from functools import cached_property

from autograder.course.gradebook.saving import NotebookResult
from autograder.course.grading.grader import SubmissionGrader, Work
from autograder.course.grading.jobs import Job, Reply, Runner
from autograder.course.grading.scoring import Output, errors_in, score_notebook
from autograder.errors import GraderFault
from autograder.notebooks.read import Notebook

_INSTALL = "Install it where drillbook runs"
_MOVE = "Put the file beside the source notebook, or name its folder with --readable"
_NETWORK = "Student code has no network: put the data beside the source notebook"
_REMEDIES = {
    "ModuleNotFoundError": _INSTALL,
    "ImportError": _INSTALL,
    "FileNotFoundError": _MOVE,
    "PermissionError": _MOVE,
    "OSError": _MOVE,
    "URLError": _NETWORK,
    "ConnectionError": _NETWORK,
    "gaierror": _NETWORK,
    "KeyError": "Name the variable in c.Drillbook.environment",
}


def _suspect(error: Output) -> bool:
    """Whether an ordinary kernel on the instructor's account might have been spared it."""
    if error["ename"] == "FileNotFoundError":  # a file of the notebook's own folder is just missing
        return bool(re.search(r"(^|['\s])(/|\.\./)", error["evalue"]))
    if error["ename"] == "KeyError":
        return "environ" in "".join(error["traceback"])
    return error["ename"] in _REMEDIES


def _kind(error: Output) -> tuple[str, str]:
    """Other messages hold paths, which differ from run to run."""
    name = error["ename"]
    return name, error["evalue"] if name in ("ModuleNotFoundError", "KeyError") else ""


def require_working(runner: Runner) -> None:
    """A grader that can run nothing at all must stop before it replaces anyone's scores."""
    cell = {"cell_type": "code", "metadata": {}, "source": "pass"}
    if error := runner.submit(Job("", {"": {"cells": [cell], "metadata": {}}}, {})).exception():
        raise GraderFault(f"The grader cannot run any notebook: {error}")


class ControlRun:
    def __init__(
        self, grader: SubmissionGrader, runner: Runner, sources: dict[str, Notebook]
    ) -> None:
        self.grader, self.runner, self.sources = grader, runner, sources

    def check(self, work: Work, reply: Reply) -> None:
        """Raises `GraderFault` if the source notebook fails as this submission did."""
        for name, run in reply.notebooks.items():
            errors = list(filter(_suspect, errors_in(run.notebook)))
            if errors and self.grader.loses_points(name, work.result.notebooks[name]):
                for error in errors:
                    if own := self._source_errors.get((name, *_kind(error))):
                        raise GraderFault(
                            f"the source notebook also fails here, with {own['ename']}: "
                            f"{own['evalue'][:150]}. {_REMEDIES[own['ename']]}."
                        )

    @cached_property
    def _source_errors(self) -> dict[tuple[str, str, str], Output]:
        originals = {n: m for n, m in self.grader.originals.items() if n in self.sources}
        job = Job("", {}, {})
        for name, original in originals.items():
            job.notebooks[name], _ = original.restore(self.sources[name], original.template(""))
        found: dict[tuple[str, str, str], Output] = {}
        for name, run in self.runner.submit(job).result().notebooks.items():
            result = NotebookResult()
            score_notebook(run.notebook, originals[name].template(""), result)
            if self.grader.loses_points(name, result):
                found |= {(name, *_kind(error)): error for error in errors_in(run.notebook)}
        return found
