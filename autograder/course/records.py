"""What grading found out about each submission, beyond its scores.

The records are one more table in the gradebook's database, so that they change in the same
transaction as the scores. nbgrader ignores the table.
"""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import groupby
from typing import Literal

import msgspec
import sqlalchemy as sql
from msgspec import Struct

from autograder.errors import UserError
from autograder.verdict import ItemResult

FORMAT = 1

FlagKind = Literal[
    "fault",  # of the grader or the course: no score
    "unreadable",  # no score
    "stopped",  # a limit, or the interpreter's death, ended some code
    "repaired",
    "flagged",  # anything else that the instructor should see
]
Status = FlagKind | Literal["graded"]
GRAVEST_FIRST: tuple[FlagKind, ...] = ("fault", "unreadable", "stopped", "repaired", "flagged")
UNSCORED: tuple[FlagKind, ...] = ("fault", "unreadable")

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

_WITHOUT_SCORE = sql.text("""
    SELECT DISTINCT submission.student_id, notebook.name
    FROM grade
    JOIN submitted_notebook copy_ ON copy_.id = grade.notebook_id
    JOIN notebook ON notebook.id = copy_.notebook_id
    JOIN submitted_assignment submission ON submission.id = copy_.assignment_id
    JOIN assignment ON assignment.id = submission.assignment_id
    WHERE assignment.name = :name AND grade.auto_score IS NULL AND grade.manual_score IS NULL
""")


class Flag(Struct, frozen=True):
    kind: FlagKind
    #: A sentence for the instructor. It may quote the student's own text.
    text: str


class Record(Struct, frozen=True):
    """One student's submission of one assignment."""

    student: str
    flags: list[Flag]
    #: The verdicts on drillbook's items; empty for a plain nbgrader assignment.
    results: list[ItemResult]
    #: False while unreadable work, or work that met a fault, has a cell that nobody has scored.
    #: The gradebook's total then means nothing, and must not be exported.
    scored: bool = True
    #: The scores await a regrade, as after a key was corrected.
    outdated: bool = False

    @property
    def status(self) -> Status:
        kinds = {flag.kind for flag in self.flags}
        return next((kind for kind in GRAVEST_FIRST if kind in kinds), "graded")


@contextmanager
def open_database(db_url: str | sql.URL) -> Iterator[sql.Engine]:
    """An engine on an existing gradebook. The database's errors leave as `UserError`."""
    try:
        url = sql.make_url(db_url)
        is_file = url.get_backend_name() == "sqlite"
        if is_file and not os.path.isfile(url.database or ""):
            raise UserError(
                f"{url.database}: there is no gradebook. Is this the course's folder, and has "
                "`drillbook nbgrader generate_assignment` been run?"
            )
        engine = sql.create_engine(url, connect_args={"timeout": 60} if is_file else {})
    except (sql.exc.ArgumentError, ImportError) as error:
        raise UserError(f"CourseDirectory.db_url cannot be used: {error}") from error
    try:
        yield engine
    except sql.exc.DBAPIError as error:
        raise UserError(f"{url.database}: the gradebook cannot be used: {error.orig}") from error
    finally:
        engine.dispose()


def load_records(
    db_url: str | sql.URL, assignment: str, *, results: bool = True
) -> dict[str, Record]:
    """The record of each student whom drillbook has graded. `results=False` omits the verdicts."""
    with open_database(db_url) as engine, engine.connect() as connection:
        if not sql.inspect(connection).has_table(RECORDS.name):
            return {}
        open_cells = {
            tuple(row) for row in connection.execute(_WITHOUT_SCORE, {"name": assignment})
        }
        columns = [column for column in RECORDS.c if results or column.name != "results"]
        rows = connection.execute(
            sql.select(*columns)
            .where(RECORDS.c.assignment == assignment)
            .order_by(RECORDS.c.student, RECORDS.c.notebook)
        )
        return {
            student: _combine(student, notebooks, open_cells, results)
            for student, notebooks in groupby(rows, lambda row: row.student)
        }


def mark_outdated(db_url: str | sql.URL, assignment: str) -> None:
    """Have the next run grade everyone again, and exports wait for it."""
    url = sql.make_url(db_url)
    if url.get_backend_name() == "sqlite" and not os.path.isfile(url.database or ""):
        return
    with open_database(url) as engine, engine.begin() as connection:
        if sql.inspect(connection).has_table(RECORDS.name):
            connection.execute(
                RECORDS.update().where(RECORDS.c.assignment == assignment).values(digest="")
            )


def _combine(
    student: str, rows: Iterable[sql.Row], open_cells: set[tuple], with_results: bool
) -> Record:
    flags: list[Flag] = []
    results: list[ItemResult] = []
    scored, outdated = True, False
    for row in rows:
        if row.format > FORMAT:
            raise UserError("The gradebook's records are from a newer drillbook. Upgrade it.")
        own = msgspec.json.decode(row.flags, type=list[Flag])
        flags += [flag for flag in own if flag not in flags]
        if with_results:
            results += msgspec.json.decode(row.results, type=list[ItemResult])
        if (student, row.notebook) in open_cells and any(flag.kind in UNSCORED for flag in own):
            scored = False
        outdated |= not row.digest and not any(flag.kind in UNSCORED for flag in own)
    return Record(student, flags, results, scored, outdated)
