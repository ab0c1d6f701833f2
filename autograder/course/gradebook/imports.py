"""What earlier imports of an assignment established: who is who, and what each handed in."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import msgspec
from filelock import FileLock
from msgspec import Struct

from autograder.course.gradebook.students import Source
from autograder.files import write_whole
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
    #: By notebook: the LMS's part of the file's name, under which feedback goes back.
    prefixes: dict[str, str] = {}
    notes: list[str] = []
    #: By `notebook/cell`: hand marks for the work which this replaced. Only earlier versions wrote
    #: them here; `graded_work` holds them now.
    earlier_marks: dict[str, float] = {}


class ImportLog(Struct):
    format: int = FORMAT
    links: list[Link] = []
    entries: dict[str, ImportedWork] = {}
    #: By student: why their latest upload could not be taken.
    refused: dict[str, str] = {}


def _path(root: Path, assignment: str) -> Path:
    return root / ".drillbook" / "imports" / f"{assignment}.json"


def read_import_log(root: Path, assignment: str) -> ImportLog:
    path = _path(root, assignment)
    remedy = "Move it away and import again."
    return read_stored(path, ImportLog, FORMAT, remedy) if path.exists() else ImportLog()


@contextmanager
def editing_import_log(root: Path, assignment: str) -> Iterator[ImportLog]:
    """Lock and read the log, then write it back if the block succeeded and changed it."""
    path = _path(root, assignment)
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_suffix(".lock")):
        log = read_import_log(root, assignment)
        before = msgspec.json.encode(log)
        yield log
        if (after := msgspec.json.encode(log)) != before:
            write_whole(path, after)
