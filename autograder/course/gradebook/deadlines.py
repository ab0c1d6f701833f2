"""Writes due dates and extensions where nbgrader keeps them."""

from collections.abc import Mapping
from datetime import datetime, timedelta

import sqlalchemy as sql

from autograder.course.gradebook.assignments import StoredAssignment
from autograder.course.gradebook.database import Gradebook


def save_due_date(book: Gradebook, assignment: StoredAssignment, due: datetime | None) -> None:
    update = sql.text("UPDATE assignment SET duedate = :due WHERE id = :id")
    typed = update.bindparams(sql.bindparam("due", type_=sql.DateTime))
    book.write((typed, [{"id": assignment.id, "due": due}]))


def save_extensions(
    book: Gradebook, assignment: StoredAssignment, extensions: Mapping[str, timedelta | None]
) -> None:
    """Store each student's extension. One who has no submission yet is passed over."""
    update = sql.text(
        """UPDATE submitted_assignment SET extension = :length
        WHERE assignment_id = :id AND student_id = :student"""
    ).bindparams(sql.bindparam("length", type_=sql.Interval))
    rows = [{"id": assignment.id, "student": s, "length": e} for s, e in extensions.items()]
    book.write((update, rows))
