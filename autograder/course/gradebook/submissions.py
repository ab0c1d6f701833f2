"""The scores, marks and comments that the gradebook holds, and the one rule for a total."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from typing import NamedTuple

import sqlalchemy as sql

from autograder.course.gradebook.assignments import CellKey, StoredAssignment
from autograder.course.gradebook.database import Gradebook
from autograder.course.gradebook.graded_work import GradedWork, HeldMark, read_graded_work

#: Databases limit the number of values in a query.
MOST_NAMED = 500
# Grades and comments are indexed by cell and then notebook, so this order never scans them.
_CELLS = """submitted_assignment submission
    JOIN submitted_notebook copy_ ON copy_.assignment_id = submission.id
    JOIN notebook ON notebook.id = copy_.notebook_id
    JOIN base_cell cell ON cell.notebook_id = notebook.id"""


def total(scores: Iterable[float]) -> float:
    return round(sum(scores, 0.0), 6)


def show_number(value: float, decimals: int = 4) -> str:
    return f"{value:.{decimals}f}".rstrip("0").rstrip(".")


class CellScore(NamedTuple):
    """A row of nbgrader's table `grade`."""

    auto: float | None = None
    manual: float | None = None
    extra_credit: float | None = None
    needs_manual_grade: bool = True

    @property
    def points(self) -> float | None:
        score = self.auto if self.manual is None else self.manual
        return None if score is None else score + (self.extra_credit or 0.0)

    @property
    def is_marked(self) -> bool:
        return self.manual is not None or bool(self.extra_credit)


@dataclass
class StoredSubmission:
    """One student's rows for one assignment. The id is empty if they have none."""

    id: str = ""
    timestamp: datetime | None = None
    extension: timedelta | None = None
    #: The longest that a partner has, or that the LMS granted. It is not stored here.
    other_extension: timedelta = timedelta()
    #: By notebook: the id of the student's copy of it, and its late penalty.
    copies: dict[str, str] = field(default_factory=dict)
    penalties: dict[str, float | None] = field(default_factory=dict)
    cells: dict[CellKey, CellScore] = field(default_factory=dict)
    #: In formgrader.
    flagged: bool = False
    #: By notebook. Empty for work that only nbgrader, or an earlier drillbook, has graded.
    work: dict[str, GradedWork] = field(default_factory=dict)

    @cached_property
    def held(self) -> dict[CellKey, HeldMark]:
        """The hand marks for other work that nobody has changed or confirmed."""
        return {
            (notebook, name): mark
            for notebook, work in self.work.items()
            for name, mark in work.held.items()
            if (cell := self.cells.get((notebook, name)))
            and cell.needs_manual_grade
            and (cell.manual, cell.extra_credit) == (mark.manual, mark.extra_credit)
        }

    @cached_property
    def scores(self) -> dict[CellKey, float]:
        """The points of the cells that have a score. A cell whose mark is held has none."""
        points = ((key, cell.points) for key, cell in self.cells.items() if key not in self.held)
        return {key: score for key, score in points if score is not None}

    def raw_score(self, notebook: str | None = None) -> float:
        """Add up the points so far, of one notebook or of all."""
        return total(score for (name, _), score in self.scores.items() if notebook in (None, name))

    def penalty(self, notebook: str | None = None) -> float:
        return total(p or 0.0 for name, p in self.penalties.items() if notebook in (None, name))

    def score(self, notebook: str | None = None) -> float:
        """Return the points so far, less the late penalty."""
        return max(0.0, total([self.raw_score(notebook), -self.penalty(notebook)]))

    def seconds_late(self, due: datetime | None) -> float:
        if due is None or self.timestamp is None:
            return 0.0
        extension = self.extension or timedelta()
        if self.other_extension:
            extension = max(extension, self.other_extension)
        return max(0.0, (self.timestamp - due - extension).total_seconds())


def read_submissions(
    book: Gradebook, assignment: StoredAssignment, *students: str
) -> dict[str, StoredSubmission]:
    """Read the rows of these students, or of everyone if none is named."""
    values: dict[str, object] = {"id": assignment.id}
    where = "submission.assignment_id = :id"
    few = list(students) if len(students) <= MOST_NAMED else []
    if few:
        values["students"] = few
        where += " AND student_id IN :students"
    work = read_graded_work(book, assignment.name, few)
    names = {notebook.id: name for name, notebook in assignment.notebooks.items()}
    found: dict[str, StoredSubmission] = {}
    for who, id, timestamp, extension, copy, notebook, penalty, flagged in book.read(
        f"""SELECT student_id, submission.id, timestamp, extension,
            copy_.id AS copy_id, notebook_id, late_submission_penalty, flagged
        FROM submitted_assignment submission
        LEFT JOIN submitted_notebook copy_
            ON copy_.notebook_id IN :notebooks AND copy_.assignment_id = submission.id
        WHERE {where}""",
        values | {"notebooks": list(names)},  # so that the join can use the table's index
        timestamp=sql.DateTime,
        extension=sql.Interval,
    ):
        submission = found.setdefault(who, StoredSubmission(id, timestamp, extension))
        submission.work = work.get(who, {})
        if notebook in names:
            submission.copies[names[notebook]] = copy
            submission.penalties[names[notebook]] = penalty
            submission.flagged |= bool(flagged)
    for who, notebook, cell, auto, manual, extra, needs_manual_grade in book.read(
        f"""SELECT student_id, notebook.name, cell.name,
            auto_score, manual_score, extra_credit, needs_manual_grade FROM {_CELLS}
        JOIN grade ON grade.cell_id = cell.id AND grade.notebook_id = copy_.id WHERE {where}""",
        values,
    ):
        if who in found:  # a running grader may have added them between the two queries
            score = CellScore(auto, manual, extra, bool(needs_manual_grade))
            found[who].cells[notebook, cell] = score
    return {who: found[who] for who in students or found if who in found}


def read_comments(book: Gradebook, assignment: StoredAssignment) -> dict[str, dict[CellKey, str]]:
    """Read each student's comments: a person's, or else the automatic one."""
    comments: dict[str, dict[CellKey, str]] = defaultdict(dict)
    for student, notebook, cell, text in book.read(
        f"""SELECT student_id, notebook.name, cell.name, COALESCE(manual_comment, auto_comment)
        FROM {_CELLS} JOIN comment ON comment.cell_id = cell.id AND comment.notebook_id = copy_.id
        WHERE submission.assignment_id = :id""",
        {"id": assignment.id},
    ):
        if text:
            comments[student][notebook, cell] = text
    return comments
