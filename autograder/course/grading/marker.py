"""One student's way from submitted files to scores: before the run, and after it."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from autograder.course.grading.choosing import choose_files
from autograder.course.grading.extensions import Extensions
from autograder.course.grading.gradebook import Entry, Gradebook, Marked
from autograder.course.grading.jobs import Files, Job, Reply
from autograder.course.grading.master import Master
from autograder.course.grading.scoring import OutputRules, errors_in, score_notebook
from autograder.course.grading.submission import Submission, parse_timestamp
from autograder.course.records import Flag, FlagKind
from autograder.course.settings import CourseSettings
from autograder.course.snapshot import AssignmentSnapshot
from autograder.errors import UserError
from autograder.notebooks.read import Notebook, dump_notebook, parse_notebook
from autograder.notebooks.repair import Template

_MOST_FLAGS_OF_A_KIND = 10


@dataclass
class Work:
    """A submission on its way through the grader."""

    entry: Entry
    job: Job
    #: What its folder under `autograded/` will hold, beside the instructor's files.
    #: None if it gets no folder.
    files: Files | None = None
    templates: dict[str, Template] = field(default_factory=dict)

    def flag(self, notebook: str, kind: FlagKind, text: str) -> None:
        flags = self.entry.notebooks[notebook].flags
        if len(self.entry.notebooks) > 1 and kind != "fault" and notebook not in text:
            text = f"{notebook}.ipynb: {text}"
        # Names of files and texts of errors are the student's, and go on to terminals.
        text = "".join(c if c.isprintable() else " " for c in text[:400])
        flag = Flag(kind, text)
        if flag not in flags and sum(f.kind == kind for f in flags) < _MOST_FLAGS_OF_A_KIND:
            flags.append(flag)


class Marker:
    def __init__(
        self,
        settings: CourseSettings,
        gradebook: Gradebook,
        extensions: Extensions,
        notebooks: Collection[str],
        executes: bool,
    ) -> None:
        self.gradebook, self.extensions, self.executes = gradebook, extensions, executes
        snapshot = AssignmentSnapshot.load(settings.root, gradebook.assignment)
        self.masters = {
            name: Master(settings, gradebook.assignment, gradebook.notebooks[name], snapshot)
            for name in notebooks
        }
        self.rules = OutputRules(settings)
        self.keeps_outputs = not executes and not settings.option("ClearOutput", "enabled", True)

    def failed(self, student: str, cause: str) -> Work:
        """No scores, so that none is stale or a false 0, and another try at the next run."""
        entry = Entry(student, "", None, {name: Marked() for name in self.masters})
        work = Work(entry, Job(student, {}, {}))
        for name in self.masters:
            work.flag(name, "fault", cause)
        return work

    def prepare(self, submission: Submission) -> Work:
        student = submission.student
        timestamp = parse_timestamp(submission.files.get("timestamp.txt"))
        entry = Entry(student, submission.digest, timestamp, {n: Marked() for n in self.masters})
        work = Work(entry, Job(student, {}, dict(submission.files)))
        if submission.notebook_files:
            work.files = {n: c for n, c in submission.files.items() if not n.endswith(".ipynb")}
        grade_ids = {name: source.cells for name, source in self.gradebook.notebooks.items()}
        choices = choose_files(submission, grade_ids)
        for name, master in self.masters.items():
            choice = choices[name]
            if choice.flag:
                work.flag(name, choice.flag.kind, choice.flag.text)
            if choice.file:
                self._restore(work, name, choice.file)
            elif choice.flag and choice.flag.kind == "unreadable":
                self._stand_in(work, name)
            else:
                cells = master.source.cells.items()
                entry.notebooks[name].scores = {n: 0.0 for n, c in cells if c.points is not None}
        for file, cause in submission.left_out.items():
            if file.removesuffix(".ipynb") not in grade_ids:
                work.flag(next(iter(self.masters)), "flagged", f"{file} was not read: {cause}.")
        return work

    def _restore(self, work: Work, name: str, file: str) -> None:
        master, student = self.masters[name], work.job.student
        try:
            submitted = parse_notebook(work.job.files[file], file, outputs=self.keeps_outputs)
        except UserError as error:
            work.flag(name, "unreadable", str(error))
            self._stand_in(work, name)
            return
        if master.snapshot and (foreign := master.snapshot.foreign_version(submitted, student)):
            work.flag(name, "flagged", foreign)
        work.templates[name] = master.template(student)
        notebook, repairs = master.restore(submitted, work.templates[name])
        for repair in repairs:
            work.flag(name, "repaired", repair)
        notebook = self.extensions.preprocess("before running", notebook, student, name)
        work.job.notebooks[name] = notebook

    def _stand_in(self, work: Work, name: str) -> None:
        """A blank notebook that says what happened, on which formgrader can take manual scores."""
        if work.files is None:
            return
        master = self.masters[name]
        causes = " ".join(flag.text for flag in work.entry.notebooks[name].flags)
        text = f"**This submission could not be read, so it has not been scored.**\n\n    {causes}"
        note = {"cell_type": "markdown", "metadata": {}, "source": text}
        blank = {"cells": [note], "metadata": {}, "nbformat": 4, "nbformat_minor": 5}
        notebook, _ = master.restore(blank, master.template(work.job.student))
        notebook["cells"].sort(key=lambda cell: cell["source"] != text)
        work.files[f"{name}.ipynb"] = dump_notebook(notebook)

    def finish(self, work: Work, reply: Reply) -> None:
        student = work.job.student
        if work.files is None:
            return
        work.files |= reply.written
        for name, run in reply.notebooks.items():
            marked = work.entry.notebooks[name]
            notebook = self.extensions.preprocess("before scoring", run.notebook, student, name)
            self.rules.apply(notebook)
            score_notebook(notebook, work.templates[name], marked)
            if not self.executes:  # only the judge gives these, whatever the student's file shows
                for grade_id in self.masters[name].judged:
                    marked.scores.pop(grade_id, None)
            marked.results = run.results
            for result in run.results:
                for verdict in result.verdicts:
                    if verdict.status == "unreadable":  # such as a right number with a unit
                        text = (
                            f"the answer to {result.id}-{verdict.part} could not be read, so got 0"
                        )
                        work.flag(name, "flagged", text)
            for stop in run.stops:
                work.flag(name, "stopped", stop)
            if self.loses_points(name, marked):
                for module in _missing_modules(notebook):
                    work.flag(name, "flagged", f"imports {module}, which is not installed here")
            work.files[f"{name}.ipynb"] = dump_notebook(notebook)
            marked.penalty = self._penalty(work.entry, name)

    def loses_points(self, name: str, marked: Marked) -> bool:
        cells = self.masters[name].source.cells
        return any(
            score < (cells[cell].points or 0) and cell not in marked.unanswered
            for cell, score in marked.scores.items()
        )

    def _penalty(self, entry: Entry, name: str) -> float | None:
        late = self.gradebook.seconds_late(entry.student, entry.timestamp)
        if not late or not self.extensions.penalizes:
            return None
        scores = dict(entry.notebooks[name].scores)
        for row in self.gradebook.standing(entry.student, name):
            if row.manual_score is not None:
                scores[row.name] = row.manual_score
            if row.extra_credit and row.name in scores:
                scores[row.name] += row.extra_credit
        return self.extensions.late_penalty(entry.student, sum(scores.values()), late)


def _missing_modules(notebook: Notebook) -> list[str]:
    messages = (str(error.get("evalue")) for error in errors_in(notebook))
    return [m[1] for text in messages if (m := re.match(r"No module named '([\w.]+)'", text))]
