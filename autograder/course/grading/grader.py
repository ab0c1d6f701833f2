"""Prepares one submission for its run, and scores what comes back."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from autograder.course.gradebook.assignments import StoredAssignment
from autograder.course.gradebook.database import Gradebook
from autograder.course.gradebook.records import Flag, FlagKind
from autograder.course.gradebook.saving import NotebookResult, SubmissionResult
from autograder.course.gradebook.submissions import CellScore, StoredSubmission, read_submissions
from autograder.course.grading.extensions import Extensions
from autograder.course.grading.instructor_notebook import InstructorNotebook
from autograder.course.grading.jobs import Files, Job, Reply
from autograder.course.grading.scoring import OutputRules, errors_in, score_notebook
from autograder.course.grading.submission import SubmittedFiles, parse_timestamp
from autograder.course.settings import CourseSettings
from autograder.course.snapshot import AssignmentSnapshot
from autograder.errors import UserError
from autograder.notebooks.read import Notebook, dump_notebook, parse_notebook
from autograder.notebooks.repair import Template

_MOST_FLAGS_OF_A_KIND = 10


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
        # Names of files and texts of errors are the student's, and go on to terminals.
        text = "".join(c if c.isprintable() else " " for c in text[:400])
        flag = Flag(kind, text)
        if flag not in flags and sum(f.kind == kind for f in flags) < _MOST_FLAGS_OF_A_KIND:
            flags.append(flag)


class SubmissionGrader:
    def __init__(
        self,
        settings: CourseSettings,
        book: Gradebook,
        assignment: StoredAssignment,
        extensions: Extensions,
        notebooks: Collection[str],
        executes: bool,
    ) -> None:
        self.book, self.assignment = book, assignment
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

    def failed(self, student: str, cause: str) -> Work:
        """Record a fault: no scores, so that none is stale or a false 0, and another try later."""
        entry = SubmissionResult(
            student, "", None, {name: NotebookResult() for name in self.originals}
        )
        work = Work(entry, Job(student, {}, {}))
        for name in self.originals:
            work.flag(name, "fault", cause)
        return work

    def prepare(self, submission: SubmittedFiles) -> Work:
        student = submission.student
        timestamp = parse_timestamp(submission.files.get("timestamp.txt"))
        entry = SubmissionResult(
            student, submission.digest, timestamp, {n: NotebookResult() for n in self.originals}
        )
        work = Work(entry, Job(student, {}, dict(submission.files)))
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
                entry.notebooks[name].scores = {n: 0.0 for n, c in cells if c.points is not None}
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
        text = f"**This submission could not be read, so it has not been scored.**\n\n    {causes}"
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
            result.results = run.results
            for item in run.results:
                for verdict in item.verdicts:
                    if verdict.status == "unreadable":  # such as a right number with a unit
                        text = f"the answer to {item.id}-{verdict.part} could not be read, so got 0"
                        work.flag(name, "flagged", text)
            for stop in run.stops:
                work.flag(name, "stopped", stop)
            if self.loses_points(name, result):
                for module in _missing_modules(notebook):
                    work.flag(name, "flagged", f"imports {module}, which is not installed here")
            work.files[f"{name}.ipynb"] = dump_notebook(notebook)
            result.penalty = self._penalty(work.result, name)

    def loses_points(self, name: str, result: NotebookResult) -> bool:
        cells = self.originals[name].source.cells
        return any(
            score < (cells[cell].points or 0) and cell not in result.unanswered
            for cell, score in result.scores.items()
        )

    def _penalty(self, entry: SubmissionResult, name: str) -> float | None:
        if not self.assignment.due or not self.extensions.penalizes:
            return None
        found = read_submissions(self.book, self.assignment, entry.student)
        stored = found.get(entry.student, StoredSubmission())
        stored.timestamp = entry.timestamp or stored.timestamp
        for cell in self.originals[name].source.cells:
            old = stored.cells.get((name, cell), CellScore())
            stored.cells[name, cell] = old._replace(auto=entry.notebooks[name].scores.get(cell))
        late = stored.seconds_late(self.assignment.due)
        if not late:
            return None
        return self.extensions.late_penalty(entry.student, stored.raw_score(name), late)


def _missing_modules(notebook: Notebook) -> list[str]:
    messages = (str(error.get("evalue")) for error in errors_in(notebook))
    return [m[1] for text in messages if (m := re.match(r"No module named '([\w.]+)'", text))]
