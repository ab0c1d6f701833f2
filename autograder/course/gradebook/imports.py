"""What earlier imports of an assignment established: who is who, and what each handed in."""

from contextlib import AbstractContextManager
from datetime import datetime
from pathlib import Path

from msgspec import Struct

from autograder.course.gradebook.editing import editing
from autograder.course.gradebook.students import Source
from autograder.stored import read_stored

FORMAT = 1


class Link(Struct, frozen=True):
    """A match made earlier, which later files for the same assignment keep to."""

    source: Source
    key: str
    name: str
    student: str


class ImportedWork(Struct, omit_defaults=True):
    """A student's submission as it was last imported."""

    #: Of the files as they came, so that a repair by hand is not mistaken for a difference.
    digest: str
    #: Canvas's highest attachment id among them.
    number: int = 0
    seconds_late: int = 0
    timestamp: str = ""
    #: The timestamp was counted from a due date, so it stays when the due date moves.
    from_due_date: bool = False
    #: The timestamp came from a file of times.
    exact_time: bool = False
    #: It replaced other work, and came without a time, so it has that work's lateness.
    time_is_inherited: bool = False
    #: The end of an extension that was granted in the LMS, in UTC.
    extended_until: datetime | None = None
    #: By notebook: the LMS's part of the file's name, under which feedback goes back.
    prefixes: dict[str, str] = {}
    notes: list[str] = []
    #: By `notebook/cell`: hand marks for the work which this replaced. Only earlier versions wrote
    #: them here; `graded_work` holds them now.
    earlier_marks: dict[str, float] = {}

    @property
    def doubt_about_time(self) -> str:
        if not self.time_is_inherited:
            return ""
        taken = "as late as the work that it replaced" if self.seconds_late else "to be on time"
        return f"resubmitted at an unknown time, and taken {taken}; import with --roster or --times"

    @property
    def is_late_by_an_unknown_time(self) -> bool:
        return self.seconds_late == 1 and not self.exact_time


class ImportLog(Struct):
    format: int = FORMAT
    links: list[Link] = []
    entries: dict[str, ImportedWork] = {}
    #: By student: why their latest upload could not be taken.
    refused: dict[str, str] = {}
    #: Whether an import came with a roster, which is all that shows Moodle's groups.
    had_roster: bool = False


def _path(root: Path, assignment: str) -> Path:
    return root / ".drillbook" / "imports" / f"{assignment}.json"


def read_import_log(root: Path, assignment: str) -> ImportLog:
    path = _path(root, assignment)
    remedy = "Move it away and import again."
    return read_stored(path, ImportLog, FORMAT, remedy) if path.exists() else ImportLog()


def editing_import_log(root: Path, assignment: str) -> AbstractContextManager[ImportLog]:
    return editing(_path(root, assignment), lambda: read_import_log(root, assignment))
