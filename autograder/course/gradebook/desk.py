"""The marking desk's rows: scores and comments in nbgrader's tables, and three tables of ours."""

import time
from collections.abc import Collection, Sequence
from typing import NamedTuple

import sqlalchemy as sql

from autograder.course.gradebook.assignments import CellKey, GradedCell, StoredAssignment
from autograder.course.gradebook.database import Gradebook
from autograder.course.gradebook.submissions import MOST_NAMED

#: How long after a marker's last key press other markers are kept away from their answer.
VIEWING_SECONDS = 180

_TABLES = sql.MetaData()


def _keys(*names: str) -> list[sql.Column]:
    return [sql.Column(name, sql.String(128), primary_key=True) for name in names]


_MARKS = sql.Table(
    "drillbook_mark",
    _TABLES,
    *_keys("assignment", "notebook", "cell", "student"),
    sql.Column("given", sql.Text, nullable=False),
)
_RUBRICS = sql.Table(
    "drillbook_rubric",
    _TABLES,
    *_keys("assignment", "notebook", "cell"),
    sql.Column("rubric", sql.Text, nullable=False),
)
_VIEWING = sql.Table(
    "drillbook_viewing",
    _TABLES,
    *_keys("marker"),
    sql.Column("answer", sql.String(64), nullable=False),
    sql.Column("seconds", sql.BigInteger, nullable=False),
)
_CELL = "assignment = :assignment AND notebook = :notebook AND cell = :cell"


class MarkRow(NamedTuple):
    """What the gradebook holds on one student's graded cell."""

    student: str
    #: The id of the student's copy of the notebook.
    copy: str
    auto: float | None
    manual: float | None
    needs_manual_grade: bool
    #: A person's comment. nbgrader keeps none for a test cell.
    comment: str | None
    #: JSON that says how the desk came to the score; None if it has given none.
    given: str | None


def create_desk_tables(book: Gradebook) -> None:
    book.create(_MARKS, _RUBRICS, _VIEWING)


def lock_assignment(book: Gradebook, assignment: StoredAssignment) -> None:
    """Make other desks wait for this transaction, on a database server as SQLite does anyway."""
    book.write(("UPDATE assignment SET name = name WHERE id = :id", [{"id": assignment.id}]))


def _values(assignment: StoredAssignment, cell: GradedCell) -> dict[str, object]:
    roles = assignment.notebooks[cell.notebook].cells[cell.name].roles
    return {
        "assignment": assignment.name,
        "notebook": cell.notebook,
        "cell": cell.name,
        "graded": roles.get("GradeCell") or roles.get("TaskCell"),
        "commented": roles.get("SolutionCell") or roles.get("TaskCell"),
    }


def read_mark_rows(
    book: Gradebook, assignment: StoredAssignment, cell: GradedCell, *students: str
) -> list[MarkRow]:
    """Read a cell's rows for these students, or for everyone if none is named.

    Tests that were passed, and that nobody has touched, are left out.
    """
    untouched_pass = """COALESCE(auto_score, -1) >= :full AND NOT needs_manual_grade
        AND manual_score IS NULL AND given IS NULL"""
    where = ["grade.cell_id = :graded"]
    if not cell.manual:
        where.append(f"NOT ({untouched_pass})")
    values = {**_values(assignment, cell), "full": cell.max_score}
    if 0 < len(students) <= MOST_NAMED:
        where.append("submission.assignment_id = :id AND student_id IN :students")
        values |= {"id": assignment.id, "students": list(students)}
    rows = book.read(
        f"""SELECT student_id, copy_.id, auto_score, manual_score, needs_manual_grade,
            manual_comment, given
        FROM grade JOIN submitted_notebook copy_ ON copy_.id = grade.notebook_id
        JOIN submitted_assignment submission ON submission.id = copy_.assignment_id
        LEFT JOIN comment ON comment.cell_id = :commented AND comment.notebook_id = copy_.id
        LEFT JOIN {_MARKS.name} ON {_CELL} AND student = student_id
        WHERE {" AND ".join(where)}""",
        values,
    )
    return list(map(MarkRow._make, rows))


def save_mark_rows(
    book: Gradebook, assignment: StoredAssignment, cell: GradedCell, rows: Sequence[MarkRow]
) -> None:
    shared = _values(assignment, cell)
    values = [shared | row._asdict() for row in rows]
    score = """UPDATE grade SET manual_score = :manual, needs_manual_grade = :needs_manual_grade
        WHERE cell_id = :graded AND notebook_id = :copy"""
    comment = """UPDATE comment SET manual_comment = :comment
        WHERE cell_id = :commented AND notebook_id = :copy"""
    book.write(
        (score, values),
        (comment, values),
        (f"DELETE FROM {_MARKS.name} WHERE {_CELL} AND student = :student", values),
        (_MARKS.insert(), values),
    )


def read_given(book: Gradebook, assignment: str) -> list[tuple[str, CellKey, str]]:
    """Read the student, the cell and the JSON of every mark that the desk has given."""
    if not book.has_table(_MARKS):
        return []
    query = f"SELECT student, notebook, cell, given FROM {_MARKS.name} WHERE assignment = :name"
    rows = book.read(query, {"name": assignment})
    return [(student, (notebook, cell), given) for student, notebook, cell, given in rows]


def read_rubrics(book: Gradebook, assignment: str) -> dict[CellKey, str]:
    """Read the rubrics as JSON. A cell has one from its first mark on."""
    if not book.has_table(_RUBRICS):
        return {}
    query = f"SELECT notebook, cell, rubric FROM {_RUBRICS.name} WHERE assignment = :name"
    return {(row.notebook, row.cell): row.rubric for row in book.read(query, {"name": assignment})}


def save_rubric(
    book: Gradebook, assignment: StoredAssignment, cell: GradedCell, rubric: str
) -> None:
    values = [{**_values(assignment, cell), "rubric": rubric}]
    book.write((f"DELETE FROM {_RUBRICS.name} WHERE {_CELL}", values), (_RUBRICS.insert(), values))


def read_viewed(book: Gradebook, but_marker: str) -> Collection[str]:
    """Read the ids of the answers that other markers have open."""
    query = f"SELECT answer FROM {_VIEWING.name} WHERE marker <> :marker AND seconds >= :since"
    since = int(time.time()) - VIEWING_SECONDS
    return {row.answer for row in book.read(query, {"marker": but_marker, "since": since})}


def save_viewed(book: Gradebook, marker: str, answer: str) -> None:
    now = int(time.time())
    values = [{"marker": marker, "answer": answer, "seconds": now, "since": now - VIEWING_SECONDS}]
    forget = f"DELETE FROM {_VIEWING.name} WHERE marker = :marker OR seconds < :since"
    book.write((forget, values), (_VIEWING.insert(), values))
