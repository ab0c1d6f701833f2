"""The control run, which tells a student's mistake from a fault in the grader's surroundings.

When anyone loses points, the source notebook is run once as if it were a submission. If it loses
points too, it is run in nbgrader's own kernel, which shows whether the sandbox is the cause.
"""

import ast
import copy
import logging
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from autograder.course.grading import kernels
from autograder.course.grading.doubts import Refused, doubts_about, refusals_of
from autograder.course.grading.grader import SubmissionGrader, Work
from autograder.course.grading.jobs import Executed, GradingSetup, Job, Reply, Runner
from autograder.course.grading.scoring import Output, errors_in, test_score
from autograder.course.settings import CourseSettings
from autograder.errors import GraderFault, UserError
from autograder.notebooks.read import Cell, Notebook, nbgrader_marks

_MISSING_PACKAGE = ("ModuleNotFoundError", "ImportError")
# What a test gives when an answer is wrong, missing or slow, as a model answer may be too.
_ORDINARY = ("AssertionError", "NameError", "NotImplementedError", "KeyboardInterrupt")
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")

log = logging.getLogger(__name__)


def require_working(runner: Runner) -> None:
    """Stop a grader that can run nothing at all, before it replaces anyone's scores."""
    cell = {"cell_type": "code", "metadata": {}, "source": "pass"}
    if error := runner.submit(Job("", {"": {"cells": [cell], "metadata": {}}}, {})).exception():
        raise GraderFault(f"The grader cannot run any notebook: {error}")


@dataclass
class _Findings:
    """What the control run showed about one notebook. Cells are known by their grade ids."""

    #: The cells that fail here alone, with the cause.
    ours: dict[str, str] = field(default_factory=dict)
    #: The cells that fail in nbgrader's kernel too, though they have a model answer.
    broken: dict[str, str] = field(default_factory=dict)
    #: The source's errors, by name and message, that are a fault in any submission that has them.
    shared: dict[tuple[str, str], str] = field(default_factory=dict)
    #: Refusals in spite of which the source earned all of its points.
    harmless: set[Refused] = field(default_factory=set)


class ControlRun:
    def __init__(
        self,
        settings: CourseSettings,
        setup: GradingSetup,
        grader: SubmissionGrader,
        runner: Runner,
        sources: dict[str, Notebook],
    ) -> None:
        """With no `sources`, only a submission's own refusals count."""
        self.settings, self.setup, self.grader, self.runner = settings, setup, grader, runner
        self.sources = {name: sources[name] for name in grader.originals if name in sources}

    def check(self, work: Work, reply: Reply) -> None:
        """Fill in the reply's doubts. Raises `GraderFault` if the source shows a fault."""
        for name, run in reply.notebooks.items():
            if not (lost := self._lost(run.notebook)):
                continue
            findings = self._findings
            if isinstance(findings, Exception):
                raise findings
            found = findings.get(name, _Findings())
            causes = [found.ours.get(cell) for cell in lost]
            causes += [found.shared.get(_kind(error)) for error in errors_in(run.notebook)]
            if cause := next(filter(None, causes), ""):
                raise GraderFault(cause)
            run.doubts = doubts_about(run, work.job.files, self.setup, found.harmless)
            for cell in lost:
                if cell in found.broken:
                    work.flag(name, "flagged", found.broken[cell])

    def _lost(self, notebook: Notebook) -> list[str]:
        """The tests that did not get all of their points."""
        tests = {"cells": [dict(cell) for cell in notebook["cells"] if _is_test(cell)]}
        for cell in tests["cells"]:
            cell["outputs"] = [dict(output) for output in cell.get("outputs", ())]
        self.grader.rules.apply(tests)
        return [
            nbgrader_marks(cell)["grade_id"]
            for cell in tests["cells"]
            if test_score(cell) < nbgrader_marks(cell)["points"]
        ]

    def _run_sources(self, run: Callable[[Job], Reply]) -> dict[str, Executed]:
        job = Job("", {}, {}, kernels.spare_folder(self.settings, self.setup))
        for name, source in self.sources.items():
            original = self.grader.originals[name]
            notebook, _ = original.restore(copy.deepcopy(source), original.template(""))
            job.notebooks[name] = notebook
        return run(job).notebooks if job.notebooks else {}

    @cached_property
    def _findings(self) -> dict[str, _Findings] | Exception:
        """What the source notebooks show, or the error that kept them from being run."""
        try:
            return self._compare()
        except (GraderFault, UserError) as error:
            return GraderFault(f"The source notebook could not be run as a control: {error}")

    def _compare(self) -> dict[str, _Findings]:
        def in_sandbox(job: Job) -> Reply:
            return self.runner.submit(job).result()

        def in_kernel(job: Job) -> Reply:
            return kernels.run_source(self.settings, self.setup, job)

        here = self._run_sources(in_sandbox)
        lost = {name: self._lost(run.notebook) for name, run in here.items()}
        there = again = here
        if any(lost.values()) and not isinstance(self.runner, kernels.InProcess):
            again = self._run_sources(in_sandbox)  # a test with random inputs may fail by chance
            there = self._run_sources(in_kernel)
        findings = {}
        for name, run in here.items():
            twice = [cell for cell in self._lost(again[name].notebook) if cell in lost[name]]
            findings[name] = self._judge(name, run, twice, there[name].notebook)
        return findings

    def _judge(self, name: str, run: Executed, lost: list[str], in_kernel: Notebook) -> _Findings:
        found, cells = _Findings(), run.notebook["cells"]
        if not lost:
            refusals = zip(cells, refusals_of(run, {}, self.setup), strict=True)
            found.harmless = {(cell["source"], each) for cell, met in refusals for each in met}
            return found
        lost_there, doubts = self._lost(in_kernel), doubts_about(run, {}, self.setup)
        errors_there = {error["ename"] for error in errors_in(in_kernel)}
        is_solved, first_error, first_own_error = True, "", ""
        for cell in cells:
            grade_id = nbgrader_marks(cell).get("grade_id", "")
            is_solved = is_solved and not _lacks_model_answer(cell)
            for error in errors_in({"cells": [cell]}):
                first_error = first_error or _described(error)
                if error["ename"] not in errors_there:
                    first_own_error = first_own_error or _described(error)
                elif lost_there and (cause := _shared_cause(error, is_solved)):
                    found.shared[_kind(error)] = cause
            if grade_id not in lost:
                continue
            if grade_id not in lost_there:
                found.ours[grade_id] = _our_cause(
                    doubts.get(grade_id), first_own_error or first_error
                )
            elif is_solved:
                shown = f", with {first_error}" if first_error else ""
                found.broken[grade_id] = (
                    f"The source notebook fails here too, and in nbgrader's kernel{shown}. "
                    "Check the model answer and the test."
                )
        if unsolved := [cell for cell in lost if cell not in found.ours | found.broken]:
            log.warning(
                "The source of %s.ipynb has no model answer that passes %s, so it cannot show "
                "whether that test works here. Scores stand.",
                name,
                ", ".join(unsolved),
            )
        return found


def _is_test(cell: Cell) -> bool:
    marks = nbgrader_marks(cell)
    return bool(cell["cell_type"] == "code" and marks.get("grade") and not marks.get("solution"))


def _our_cause(refusal: str | None, error: str) -> str:
    said = "The source notebook passes in nbgrader's kernel, but fails here"
    if refusal:
        return f"{said}. {refusal}"
    if error.startswith("Stopped"):
        return f"{said}: {error.partition('): ')[2]}. Raise that limit."
    shown = f", with {error}" if error else ""
    if error.startswith(_MISSING_PACKAGE):
        return f"{said}{shown}. Install it where drillbook runs."
    return f"{said}{shown}. It relies on something that the sandbox lacks; --unconfined lifts that."


def _shared_cause(error: Output, is_solved: bool) -> str:
    """Why an error that the source has everywhere is no student's doing, if it is not."""
    said = f"The source notebook fails here, and in nbgrader's kernel, with {_described(error)}."
    if error["ename"] in _MISSING_PACKAGE:
        return f"{said} Install it where drillbook runs."
    if is_solved and error["ename"] not in _ORDINARY:
        return f"{said} Correct it, and generate the assignment again."
    return ""


def _kind(error: Output) -> tuple[str, str]:
    """What is the same about an error in every run: its name, and its message without paths."""
    return error["ename"], re.sub(r"\S*[/\\]\S*|0x[0-9a-f]+", "", error["evalue"])


def _described(error: Output) -> str:
    message = _COLOURS.sub("", error["evalue"]).strip()[:150].rstrip(".")
    return f"{error['ename']}: {message}".removesuffix(": ")


def _lacks_model_answer(cell: Cell) -> bool:
    """Whether a source's answer cell is only a stub."""
    if cell["cell_type"] != "code" or not nbgrader_marks(cell).get("solution"):
        return False
    try:
        tree = ast.parse(cell["source"])
    except (SyntaxError, ValueError):  # magics, or a `def` with only a comment below it
        return bool(re.search(r"YOUR CODE HERE|NotImplementedError", cell["source"]))
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    ends_unwritten = bool(tree.body) and isinstance(tree.body[-1], ast.Raise)
    return ends_unwritten or any(all(map(_is_filler, node.body)) for node in [tree, *functions])


def _is_filler(statement: ast.stmt) -> bool:
    """Whether a statement is `pass`, `raise`, a docstring, `x = ...`, `return None` or the like."""
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    if isinstance(statement, ast.Assign | ast.Return):
        value = statement.value
        return value is None or (isinstance(value, ast.Constant) and value.value in (None, ...))
    return isinstance(statement, ast.Pass | ast.Raise)
