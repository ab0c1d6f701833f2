"""Whether stored scores are those of the files and the assignment as they are now."""

import hashlib
from collections.abc import Collection, Mapping
from functools import cached_property

from autograder.course.gradebook.assignments import StoredAssignment
from autograder.course.gradebook.database import Gradebook
from autograder.course.gradebook.graded_work import (
    EARLIER_WORK,
    GradedWork,
    HeldMark,
    save_graded_work,
)
from autograder.course.gradebook.imports import read_import_log
from autograder.course.gradebook.records import GradingRecord, read_records
from autograder.course.gradebook.submissions import StoredSubmission
from autograder.course.settings import CourseSettings
from autograder.course.submitted import (
    SubmittedFiles,
    instructor_files,
    parse_timestamp,
    read_submission,
)
from autograder.errors import UserError

#: A larger data file is compared by its size, since every command would have to read it.
_LARGEST_HASHED = 20_000_000


class Freshness:
    def __init__(self, settings: CourseSettings, assignment: StoredAssignment) -> None:
        self.settings, self.assignment = settings, assignment
        self.data = instructor_files(settings, assignment.name)

    def read(self, student: str) -> SubmittedFiles:
        return read_submission(self.settings, self.assignment.name, student, self.data)

    @cached_property
    def definition(self) -> str:
        """A digest of the assignment's cells, tests, points and data files."""
        digest = hashlib.sha256()
        for name, notebook in self.assignment.notebooks.items():
            for id, cell in sorted(notebook.cells.items()):
                digest.update(ascii((name, id, cell.source, cell.points)).encode())
        for name, path in sorted(self.data.items()):
            size = path.stat().st_size
            digest.update(ascii((name, size)).encode())
            if size <= _LARGEST_HASHED:
                digest.update(path.read_bytes())
        return digest.hexdigest()

    def assignment_changed(self, stored: StoredSubmission, notebooks: Collection[str]) -> bool:
        definitions = {work.definition for name, work in stored.work.items() if name in notebooks}
        return not definitions <= {"", self.definition}

    def files_changed(
        self,
        student: str,
        stored: StoredSubmission,
        record: GradingRecord,
        notebooks: Collection[str],
    ) -> bool:
        """Say whether `submitted/` holds other files than these notebooks were graded from."""
        digests = {digest for name, digest in record.digests.items() if name in notebooks} - {""}
        work = {work.digest for name, work in stored.work.items() if name in notebooks}
        try:
            if digests:
                return digests != {self.read(student).digest}
            if work and record.digests:
                return work != {self.read(student).work_digest}
            return self._has_newer_timestamp(student, stored)
        except UserError:
            return True

    def _has_newer_timestamp(self, student: str, stored: StoredSubmission) -> bool:
        """Apply nbgrader's own rule, which is all that is left for work that it graded."""
        paths = [
            self.settings.folder(step, self.assignment.name, student) / "timestamp.txt"
            for step in ("submitted", "autograded")
        ]
        new, old = (
            parse_timestamp(path.read_bytes()) if path.is_file() else None for path in paths
        )
        old = old or stored.timestamp
        return new is not None and (old is None or new > old)

    def note_earlier_grading(
        self, book: Gradebook, submissions: Mapping[str, StoredSubmission]
    ) -> None:
        """Note the work behind scores that nbgrader or an earlier drillbook gave."""
        unnoted = {who: s for who, s in submissions.items() if s.copies and not s.work}
        if not unnoted:
            return
        name = self.assignment.name
        records, imported = read_records(book, name), read_import_log(self.settings.root, name)
        for student, stored in unnoted.items():
            digest = self._graded_digest(student, stored, records.get(student, GradingRecord()))
            stored.work = {notebook: GradedWork(digest) for notebook in stored.copies}
            entry = imported.entries.get(student)
            earlier = entry.earlier_marks if entry else {}
            for (notebook, cell), score in stored.cells.items():
                if score.is_marked and earlier.get(f"{notebook}/{cell}", -1.0) == score.manual:
                    mark = HeldMark(EARLIER_WORK, score.manual, score.extra_credit)
                    stored.work[notebook].held[cell] = mark
        save_graded_work(book, name, {student: s.work for student, s in unnoted.items()})

    def _graded_digest(self, student: str, stored: StoredSubmission, record: GradingRecord) -> str:
        if self.files_changed(student, stored, record, stored.copies):
            return EARLIER_WORK
        try:
            return self.read(student).work_digest
        except UserError:
            return EARLIER_WORK
