"""The loop over a class. Only a few submissions are in memory at a time."""

import errno
import fnmatch
import logging
import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import TypeGuard

from autograder.course.desk.carrying import carry_marks
from autograder.course.gradebook.assignments import StoredAssignment
from autograder.course.gradebook.database import Gradebook, is_database_error
from autograder.course.gradebook.freshness import Freshness
from autograder.course.gradebook.graded_work import GradedWork
from autograder.course.gradebook.grades import load_grades
from autograder.course.gradebook.penalties import update_penalties
from autograder.course.gradebook.records import GradingRecord, read_records
from autograder.course.gradebook.saving import request_regrade
from autograder.course.gradebook.source_changes import unreleased_edits
from autograder.course.gradebook.students import read_students
from autograder.course.gradebook.submissions import StoredSubmission, read_submissions
from autograder.course.grading.autograded import AutogradedFolder
from autograder.course.grading.control import ControlRun, require_working
from autograder.course.grading.extensions import Extensions
from autograder.course.grading.grader import SubmissionGrader, Work
from autograder.course.grading.jobs import GradingSetup, Reply, Runner
from autograder.course.grading.kernels import InProcess
from autograder.course.grading.options import Choices
from autograder.course.grading.summary import Summary
from autograder.errors import GraderFault, UserError
from autograder.files import write_whole
from autograder.notebooks.read import Notebook, dump_notebook, read_notebook

#: A commit waits for the disk, so finished work is gathered for this long and stored together.
STORE_SECONDS = 0.3
STORE_BYTES = 20_000_000

log = logging.getLogger(__name__)


def _is_full_disk(error: BaseException | None) -> TypeGuard[OSError]:
    return isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT)


class GradingRun:
    def __init__(
        self,
        setup: GradingSetup,
        choices: Choices,
        extensions: Extensions,
        book: Gradebook,
        assignment: StoredAssignment,
        runner: Runner,
        sources: dict[str, Notebook],
    ) -> None:
        self.setup, self.choices, self.extensions = setup, choices, extensions
        self.settings, self.runner = extensions.settings, runner
        self.book, self.assignment = book, assignment
        self.freshness = Freshness(self.settings, assignment)
        self.notebooks = fnmatch.filter(assignment.notebooks, choices.notebook)
        if not self.notebooks:
            known = ", ".join(assignment.notebooks)
            raise UserError(f"No notebook matches {choices.notebook!r}. There are: {known}.")
        self.grader = SubmissionGrader(
            self.settings, assignment, extensions, self.notebooks, choices.execute
        )
        self.autograded = AutogradedFolder(
            self.settings, book, assignment, setup.data, self.notebooks
        )
        controls = sources if choices.check_source else {}
        self.control = ControlRun(self.settings, setup, self.grader, runner, controls)
        self.summary = Summary(setup.assignment)
        self.running: dict[Future[Reply], Work] = {}
        self.finished: list[Work] = []

    def grade(self, students: list[str], progress: Callable[[int, int], None]) -> Summary:
        due = self._needing_grading(students)
        self.summary.skipped = len(students) - len(due)
        waiting = due[::-1]
        stored_at = time.monotonic()
        progress(0, len(due))
        while waiting or self.running:
            if waiting and len(self.running) < self.runner.capacity:
                self._start(waiting.pop())
                patience = 0.0
            else:
                patience = STORE_SECONDS
            for future in wait(self.running, patience, FIRST_COMPLETED).done:
                self._finish(self.running.pop(future), future)
            held = sum(len(c) for work in self.finished for c in (work.files or {}).values())
            if time.monotonic() - stored_at > STORE_SECONDS or held > STORE_BYTES:
                self._store()
                stored_at = time.monotonic()
            progress(len(self.summary.graded) + len(self.finished), len(due))
        self._store()
        carry_marks(self.settings, self.book, self.assignment.name)
        grades = load_grades(self.settings, self.assignment.name, check_files=False).students
        self.summary.grades = {student: grades[student] for student in students}
        self.summary.graded.sort()
        self.summary.unreleased = unreleased_edits(self.settings, self.assignment)
        return self.summary

    def _needing_grading(self, students: list[str]) -> list[str]:
        unknown = sorted(set(students) - read_students(self.book).keys())
        if unknown and not self.choices.create_students:
            raise UserError(
                f"Not in the gradebook: {', '.join(unknown)}. Add them with `drillbook nbgrader "
                "db student add`, since Autograde.create_student is off."
            )
        for student in students:
            self.autograded.remove_leftovers(student)
        graded = read_submissions(self.book, self.assignment, *students)
        due = students
        if not self.choices.force:
            records = read_records(self.book, self.assignment.name)
            due = [
                student
                for student in students
                if student not in graded
                or not self._is_current(
                    student, graded[student], records.get(student, GradingRecord())
                )
            ]
        self.freshness.note_earlier_grading(self.book, {s: graded[s] for s in due if s in graded})
        if self.choices.force:
            request_regrade(self.book, self.assignment, students, self.notebooks)
        return due

    def _is_current(self, student: str, stored: StoredSubmission, record: GradingRecord) -> bool:
        folder = self.autograded.folder(student)
        submitted = self.settings.folder("submitted", self.assignment.name, student)
        for name in self.notebooks:
            if record.digests and not record.digests.get(name):
                return False
            if name in stored.work and stored.work[name].regrade:
                return False
            file = f"{name}.ipynb"
            if (
                self.choices.notebook != "*"
                and (submitted / file).exists()
                and not (folder / file).exists()
            ):
                return False
        return (
            folder.is_dir()
            and all(key in stored.scores for key, flag in record.left.items() if flag.retry)
            and not self.freshness.assignment_changed(stored, self.notebooks)
            and not self.freshness.files_changed(student, stored, record, self.notebooks)
        )

    def _start(self, student: str) -> None:
        self.extensions.hook("pre_convert_hook", student)
        graded = None
        try:
            files = self.freshness.read(student)
            has_timestamp = "timestamp.txt" in files.files
            graded = GradedWork(files.work_digest, self.freshness.definition, has_timestamp)
            work = self.grader.prepare(files, graded)
        except Exception as error:
            self._fail(student, graded, error)
            return
        if work.job.notebooks:
            work.job.place = self.autograded.folder(student)
            self.running[self.runner.submit(work.job)] = work
        else:
            self.finished.append(work)

    def _finish(self, work: Work, future: Future[Reply]) -> None:
        error = future.exception()
        if isinstance(error, UserError) or _is_full_disk(error):  # it would fail everyone else too
            raise error
        if error and not isinstance(self.runner, InProcess):
            require_working(self.runner)
        try:
            if self.choices.execute:
                self.control.check(work, future.result())
            self.grader.finish(work, future.result())
        except Exception as error:
            self._fail(work.result.student, work.result.work, error)
        else:
            self.finished.append(work)

    def _fail(self, student: str, graded: GradedWork | None, error: Exception) -> None:
        if is_database_error(error) or _is_full_disk(error):
            raise error
        cause = str(error)
        if not isinstance(error, GraderFault | UserError):
            log.debug("while grading %s", student, exc_info=error)
            cause = f"drillbook failed with {type(error).__name__}: {error}"
        self.finished.append(self.grader.failed(student, graded, cause))

    def _store(self) -> None:
        batch, self.finished = self.finished, []
        if batch:
            self.autograded.store(batch)
        if due := self.assignment.due:  # the course's own steps may read the penalties
            late = [work.result.student for work in batch if (work.result.timestamp or due) > due]
            update_penalties(self.settings, self.book, self.assignment, late)
        for work in batch:
            self.summary.graded.append(work.result.student)
            if work.job.notebooks:
                self._follow_up(work)

    def _follow_up(self, work: Work) -> None:
        """Run the course's own steps that expect the scores to be in the gradebook."""
        student = work.result.student
        for name in work.job.notebooks if "after saving" in self.extensions.steps else ():
            path = self.autograded.folder(student) / f"{name}.ipynb"
            notebook = read_notebook(path, outputs=True)
            try:
                notebook = self.extensions.preprocess("after saving", notebook, student, name)
            except GraderFault as fault:
                self.autograded.store([self.grader.failed(student, work.result.work, str(fault))])
                return
            write_whole(path, dump_notebook(notebook))
            path.chmod(self.autograded.mode)
        self.extensions.hook("post_convert_hook", student)
