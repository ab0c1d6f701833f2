"""What grading found out about each submission, beyond its scores.

The records are one more table in the gradebook's database, so that they change in the same
transaction as the scores. nbgrader ignores the table.
"""

from collections import defaultdict
from dataclasses import dataclass, field

import msgspec
import sqlalchemy as sql

from autograder.course.gradebook.assignments import CellKey
from autograder.course.gradebook.database import Gradebook
from autograder.course.gradebook.flags import UNSCORED, Flag, FlagKind
from autograder.stored import require_format
from autograder.verdict import ItemResult

#: Format 2 added flags of the kind `left`.
FORMAT = 2

RECORDS = sql.Table(
    "drillbook_record",
    sql.MetaData(),
    sql.Column("assignment", sql.String(128), primary_key=True),
    sql.Column("student", sql.String(128), primary_key=True),
    sql.Column("notebook", sql.String(128), primary_key=True),
    sql.Column("format", sql.Integer, nullable=False),
    # Of the submitted files. Empty when the notebook has to be graded again.
    sql.Column("digest", sql.String(64), nullable=False),
    sql.Column("flags", sql.Text, nullable=False),
    sql.Column("results", sql.Text, nullable=False),
)


@dataclass
class GradingRecord:
    """The record of one student's submission. It is empty if only nbgrader has graded it."""

    #: By notebook.
    digests: dict[str, str] = field(default_factory=dict)
    flags: list[Flag] = field(default_factory=list)
    #: The cells that grading left for a person, whether or not one has scored them since.
    left: dict[CellKey, Flag] = field(default_factory=dict)
    #: The verdicts on drillbook's items; empty for a plain nbgrader assignment.
    results: list[ItemResult] = field(default_factory=list)
    #: The notebooks that were unreadable or met a fault.
    unscored: set[str] = field(default_factory=set)

    @property
    def outdated(self) -> bool:
        """Whether the scores await a regrade, as after a key was corrected."""
        return any(not d and name not in self.unscored for name, d in self.digests.items())

    def has(self, kind: FlagKind) -> bool:
        return any(flag.kind == kind for flag in self.flags)


def read_records(
    book: Gradebook, assignment: str, *, results: bool = False
) -> dict[str, GradingRecord]:
    """Read the record of each student whom drillbook has graded. `results` adds the verdicts."""
    if not book.has_table(RECORDS):
        return {}
    records: dict[str, GradingRecord] = defaultdict(GradingRecord)
    for row in book.read(
        f"""SELECT student, notebook, format, digest, flags {", results" if results else ""}
        FROM {RECORDS.name} WHERE assignment = :name ORDER BY student, notebook""",
        {"name": assignment},
    ):
        require_format(f"The gradebook's table {RECORDS.name}", row.format, FORMAT)
        record = records[row.student]
        record.digests[row.notebook] = row.digest
        flags = msgspec.json.decode(row.flags, type=list[Flag])
        record.flags += [flag for flag in flags if not flag.cell and flag not in record.flags]
        record.left |= {(row.notebook, flag.cell): flag for flag in flags if flag.cell}
        if any(flag.kind in UNSCORED for flag in flags):
            record.unscored.add(row.notebook)
        if results:
            record.results += msgspec.json.decode(row.results, type=list[ItemResult])
    return dict(records)
