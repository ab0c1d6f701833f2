"""Prepares one submission for its run, and scores what comes back."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from msgspec.structs import replace

from autograder.course.choosing import Files
from autograder.course.gradebook.assignments import StoredAssignment
from autograder.course.gradebook.flags import Flag, FlagKind
from autograder.course.gradebook.graded_work import GradedWork
from autograder.course.gradebook.saving import NotebookResult, SubmissionResult
from autograder.course.grading.extensions import Extensions
from autograder.course.grading.instructor_notebook import InstructorNotebook
from autograder.course.grading.jobs import Job, Reply
from autograder.course.grading.scoring import OutputRules, errors_in, score_notebook
from autograder.course.settings import CourseSettings
from autograder.course.snapshot import AssignmentSnapshot
from autograder.course.submitted import SubmittedFiles, parse_timestamp
from autograder.errors import UserError
from autograder.notebooks.read import Notebook, dump_notebook, nbgrader_marks, parse_notebook
from autograder.notebooks.repair import Template
from autograder.sandbox import outputs
from autograder.text.verdicts import details_text
from autograder.verdict import ItemResult

_MOST_FLAGS_OF_A_KIND = 10
_LONGEST_FLAG = 800
_DOUBTFUL_VERDICTS = {
    "unreadable": "the answer could not be read.",
    "unsure": "the grader is not sure what the answer means.",
}


@dataclass
class Work:
    """A submission on its way through the grader."""

    result: SubmissionResult
    job: Job
    #: What its folder under `autograded/` will hold, beside the instructor's files.
    #: None if it gets no folder.
    files: Files | None = None
    templates: dict[str, Template] = field(default_factory=dict)

    def flag(self, notebook: str, kind: FlagKind, text: str) -> None:
        flags = self.result.notebooks[notebook].flags
        if len(self.result.notebooks) > 1 and kind != "fault" and notebook not in text:
            text = f"{notebook}.ipynb: {text}"
        flag = Flag(kind, _one_line(text))
        if flag not in flags and sum(f.kind == kind for f in flags) < _MOST_FLAGS_OF_A_KIND:
            flags.append(flag)

    def leave(self, notebook: str, cell: str, cause: str, *, retry: bool = False) -> None:
        """Leave a graded cell for a person, unless it earns all of its points.

        Call it at any time before `finish`. `retry` is for a cause that the instructor can remove.
        """
        flag = Flag("left", _one_line(cause), cell, retry)
        self.result.notebooks[notebook].doubts.setdefault(cell, flag)


def _one_line(text: str) -> str:
    """Drop control characters: the text may be a student's, and goes on to terminals."""
    return "".join(c if c.isprintable() else " " for c in text[:_LONGEST_FLAG])


class SubmissionGrader:
    def __init__(
        self,
        settings: CourseSettings,
        assignment: StoredAssignment,
        extensions: Extensions,
        notebooks: Collection[str],
        executes: bool,
    ) -> None:
        self.assignment = assignment
        self.extensions, self.executes = extensions, executes
        snapshot = AssignmentSnapshot.load(settings.root, assignment.name)
        self.originals = {
            name: InstructorNotebook(
                settings, assignment.name, assignment.notebooks[name], snapshot
            )
            for name in notebooks
        }
        self.rules = OutputRules(settings)
        self.keeps_outputs = not executes and not settings.option("ClearOutput", "enabled", True)

    def failed(self, student: str, graded: GradedWork | None, cause: str) -> Work:
        """Record a fault: no scores, so that none is stale or a false 0, and another try later."""
        notebooks = {name: NotebookResult() for name in self.originals}
        work = Work(SubmissionResult(student, "", None, notebooks, graded), Job(student, {}, {}))
        for name in self.originals:
            work.flag(name, "fault", cause)
        return work

    def prepare(self, submission: SubmittedFiles, graded: GradedWork) -> Work:
        student = submission.student
        timestamp = parse_timestamp(submission.files.get("timestamp.txt"))
        notebooks = {name: NotebookResult() for name in self.originals}
        result = SubmissionResult(student, submission.digest, timestamp, notebooks, graded)
        work = Work(result, Job(student, {}, dict(submission.files)))
        if submission.notebook_files:
            work.files = {n: c for n, c in submission.files.items() if not n.endswith(".ipynb")}
        cell_names = self.assignment.cell_names
        for name, original in self.originals.items():
            file, flag = submission.choose(name, cell_names)
            if flag:
                work.flag(name, flag.kind, flag.text)
            if file:
                self._restore(work, name, file)
            elif flag and flag.kind == "unreadable":
                self._add_blank_notebook(work, name)
            else:
                cells = original.source.cells.items()
                notebooks[name].scores = {n: 0.0 for n, c in cells if c.points is not None}
        for file, cause in submission.left_out.items():
            if file.removesuffix(".ipynb") not in cell_names:
                work.flag(next(iter(self.originals)), "flagged", f"{file} was not read: {cause}.")
        return work

    def _restore(self, work: Work, name: str, file: str) -> None:
        original, student = self.originals[name], work.job.student
        try:
            submitted = parse_notebook(work.job.files[file], file, outputs=self.keeps_outputs)
        except UserError as error:
            work.flag(name, "unreadable", str(error))
            self._add_blank_notebook(work, name)
            return
        if original.snapshot and (foreign := original.snapshot.foreign_version(submitted, student)):
            work.flag(name, "flagged", foreign)
        work.templates[name] = original.template(student)
        notebook, repairs = original.restore(submitted, work.templates[name])
        for repair in repairs:
            work.flag(name, "repaired", repair)
        notebook = self.extensions.preprocess("before running", notebook, student, name)
        work.job.notebooks[name] = notebook

    def _add_blank_notebook(self, work: Work, name: str) -> None:
        """Add a blank notebook that names the cause, on which formgrader can take manual scores."""
        if work.files is None:
            return
        original = self.originals[name]
        causes = " ".join(flag.text for flag in work.result.notebooks[name].flags)
        text = (
            f"**This submission could not be read, so only a person can score it.**\n\n    {causes}"
        )
        note = {"cell_type": "markdown", "metadata": {}, "source": text}
        blank = {"cells": [note], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
        notebook, _ = original.restore(blank, original.template(work.job.student))
        notebook["cells"].sort(key=lambda cell: cell["source"] != text)
        work.files[f"{name}.ipynb"] = dump_notebook(notebook)

    def finish(self, work: Work, reply: Reply) -> None:
        student = work.job.student
        if work.files is None:
            return
        work.files |= reply.written
        for name, run in reply.notebooks.items():
            result = work.result.notebooks[name]
            notebook = self.extensions.preprocess("before scoring", run.notebook, student, name)
            self.rules.apply(notebook)
            score_notebook(notebook, work.templates[name], result)
            if not self.executes:  # only the judge gives these, whatever the student's file shows
                for grade_id in self.originals[name].judged:
                    result.scores.pop(grade_id, None)
            for cell, cause in run.doubts.items():
                work.leave(name, cell, cause, retry=True)
            result.results = [self._in_points(work, name, item) for item in run.results]
            self._leave_doubtful_cells(name, result)
            self._explain_left_cells(notebook, result)
            for stop in run.stops:
                work.flag(name, "stopped", stop)
            if self.loses_points(name, result):
                for module in _missing_modules(notebook):
                    work.flag(name, "flagged", f"imports {module}, which is not installed here")
            work.files[f"{name}.ipynb"] = dump_notebook(notebook)

    def _in_points(self, work: Work, name: str, item: ItemResult) -> ItemResult:
        """Restate verdicts in their cells' points, and leave the doubtful ones for a person."""
        cells, verdicts = self.originals[name].source.cells, []
        for verdict in item.verdicts:
            cell = f"{item.id}-{verdict.part}"
            points = cells[cell].points if cell in cells else None
            verdicts.append(verdict if points is None else verdict.out_of(points))
            if cause := _DOUBTFUL_VERDICTS.get(verdict.status):
                work.leave(name, cell, cause)
        return replace(item, verdicts=verdicts)

    def _leave_doubtful_cells(self, name: str, result: NotebookResult) -> None:
        for cell, source in self.originals[name].source.cells.items():
            if cell in result.doubts and source.points and result.scores.get(cell) != source.points:
                result.scores.pop(cell, None)
                result.unanswered.discard(cell)
                result.flags.append(result.doubts[cell])

    def _explain_left_cells(self, notebook: Notebook, result: NotebookResult) -> None:
        """Replace the verdict of a cell that is left, so that no page shows it as a 0."""
        left = {flag.cell: flag.text for flag in result.flags if flag.cell}
        verdicts = {f"{r.id}-{v.part}": v for r in result.results for v in r.verdicts}
        for cell in notebook["cells"] if left else ():
            name = nbgrader_marks(cell).get("grade_id", "")
            if name in left and name in verdicts:
                text = f"Left for a person: {left[name]}\n{details_text(verdicts[name])}".rstrip()
                cell["outputs"] = [outputs.stream(text + "\n")]

    def loses_points(self, name: str, result: NotebookResult) -> bool:
        cells = self.originals[name].source.cells
        return any(
            score < (cells[cell].points or 0) and cell not in result.unanswered
            for cell, score in result.scores.items()
        )


def _missing_modules(notebook: Notebook) -> list[str]:
    messages = (str(error.get("evalue")) for error in errors_in(notebook))
    return [m[1] for text in messages if (m := re.match(r"No module named '([\w.]+)'", text))]
