"""Stores graded work so that a kill or a full disk at any moment leaves nobody half graded.

A folder is written under a hidden name; the old one is moved aside; the scores are committed;
the new folder takes its place. So a folder under `autograded/` is always whole and always
agrees with the gradebook, and a student without one is graded by the next run.
"""

import contextlib
import os
import signal
import threading
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from autograder.course.gradebook.assignments import StoredAssignment
from autograder.course.gradebook.database import Gradebook
from autograder.course.gradebook.saving import save_results
from autograder.course.grading.grader import Work
from autograder.course.grading.jobs import write_files
from autograder.course.grading.permissions import file_mode, set_permissions
from autograder.course.settings import AUTOGRADE, CourseSettings
from autograder.files import remove_folder


class AutogradedFolder:
    def __init__(
        self,
        settings: CourseSettings,
        book: Gradebook,
        assignment: StoredAssignment,
        data: dict[str, Path],
        notebooks: Collection[str],
    ) -> None:
        self.settings, self.book, self.assignment, self.data = settings, book, assignment, data
        self.others = [f"{name}.ipynb" for name in assignment.notebooks if name not in notebooks]
        self.mode = file_mode(settings, AUTOGRADE, 444)

    def folder(self, student: str, hidden: str = "") -> Path:
        path = self.settings.folder("autograded", self.assignment.name, student)
        return path.with_name(f".{path.name}.{hidden}") if hidden else path

    def remove_leftovers(self, student: str) -> None:
        """Remove what a killed run left."""
        for hidden in ("new", "old"):
            if os.path.lexists(path := self.folder(student, hidden)):
                remove_folder(path)

    def store(self, batch: Sequence[Work]) -> None:
        students = [work.result.student for work in batch]
        with _interrupt_deferred():
            try:
                for work in batch:
                    self._stage(work)
                self._swap(batch, students)
            finally:
                for student in students:
                    self.remove_leftovers(student)

    def _swap(self, batch: Sequence[Work], students: list[str]) -> None:
        try:
            self._move(students, "", "old")
            save_results(self.book, self.assignment, [work.result for work in batch])
        except Exception:
            self._move(students, "old", "")
            raise
        self._move(students, "new", "")

    def _move(self, students: list[str], source: str, target: str) -> None:
        for student in students:
            with contextlib.suppress(FileNotFoundError):
                self.folder(student, source).rename(self.folder(student, target))

    def _stage(self, work: Work) -> None:
        old, new = self.folder(work.result.student), self.folder(work.result.student, "new")
        # The notebooks that this run was told to leave alone.
        kept = {name: old / name for name in self.others if (old / name).is_file()}
        if work.files is None and not kept:
            return
        new.mkdir(parents=True)
        write_files(new, work.files or {}, self.data | kept)
        set_permissions(self.settings, new, self.mode)


@contextlib.contextmanager
def _interrupt_deferred() -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    received = []
    previous = signal.signal(signal.SIGINT, lambda *_: received.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)
    if received:
        signal.raise_signal(signal.SIGINT)
