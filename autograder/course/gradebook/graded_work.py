"""Which work each stored score and hand mark belongs to.

nbgrader keeps a hand mark on a student's cell, whatever is handed in later. So we note what was
graded, and hold the marks when other work takes its place, until a person confirms them.
"""

from collections.abc import Mapping

import msgspec
import sqlalchemy as sql
from msgspec import Struct

from autograder.course.gradebook.database import Gradebook
from autograder.stored import require_format

FORMAT = 1
#: The digest of work that was replaced before it could be noted.
EARLIER_WORK = "earlier"

GRADED_WORK = sql.Table(
    "drillbook_graded_work",
    sql.MetaData(),
    sql.Column("assignment", sql.String(128), primary_key=True),
    sql.Column("student", sql.String(128), primary_key=True),
    sql.Column("format", sql.Integer, nullable=False),
    sql.Column("notebooks", sql.Text, nullable=False),
)


class HeldMark(Struct, frozen=True):
    #: The digest of the work that it was given for.
    work: str
    manual: float | None
    extra_credit: float | None


class GradedWork(Struct, omit_defaults=True):
    """What one notebook's scores were computed from."""

    #: Of the student's files.
    digest: str
    #: The digest of the assignment's cells, points and data. Empty if unknown.
    definition: str = ""
    has_timestamp: bool = False
    #: A forced regrade was started, and has not reached this notebook. Its scores stand.
    regrade: bool = False
    #: By cell: the hand marks that were given for other work.
    held: dict[str, HeldMark] = {}


#: By student, then by notebook.
ClassWork = Mapping[str, dict[str, GradedWork]]
_DECODER = msgspec.json.Decoder(dict[str, GradedWork])


def read_graded_work(book: Gradebook, assignment: str, students: list[str]) -> ClassWork:
    """Read the notes on these students, or on everyone if the list is empty."""
    if not book.has_table(GRADED_WORK):
        return {}
    query = f"SELECT student, format, notebooks FROM {GRADED_WORK.name} WHERE assignment = :name"
    if students:
        rows = book.read(f"{query} AND student IN :who", {"name": assignment, "who": students})
    else:
        rows = book.read(query, {"name": assignment})
    for format in {row.format for row in rows}:
        require_format(f"The gradebook's table {GRADED_WORK.name}", format, FORMAT)
    return {student: _DECODER.decode(notebooks) for student, _, notebooks in rows}


def save_graded_work(book: Gradebook, assignment: str, work: ClassWork) -> None:
    if not work:
        return
    book.create(GRADED_WORK)
    rows = [
        {
            "assignment": assignment,
            "student": student,
            "format": FORMAT,
            "notebooks": msgspec.json.encode(notebooks).decode(),
        }
        for student, notebooks in work.items()
    ]
    drop = f"DELETE FROM {GRADED_WORK.name} WHERE assignment = :assignment AND student = :student"
    book.write((drop, rows), (GRADED_WORK.insert(), rows))
