"""Writes the results of grading, and withdraws them."""

import uuid
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import msgspec
import sqlalchemy as sql
from msgspec.structs import replace

from autograder.course.gradebook.assignments import SourceNotebook, StoredAssignment
from autograder.course.gradebook.database import Gradebook, gradebook_exists, open_gradebook
from autograder.course.gradebook.flags import Flag
from autograder.course.gradebook.graded_work import GradedWork, HeldMark, save_graded_work
from autograder.course.gradebook.records import FORMAT, RECORDS
from autograder.course.gradebook.submissions import CellScore, StoredSubmission, read_submissions
from autograder.verdict import ItemResult


@dataclass
class NotebookResult:
    """What grading made of one notebook. A cell that is not in `scores` is left for a person."""

    scores: dict[str, float] = field(default_factory=dict)
    unanswered: set[str] = field(default_factory=set)
    flags: list[Flag] = field(default_factory=list)
    results: list[ItemResult] = field(default_factory=list)
    #: By cell: flags that leave it for a person unless it earns all of its points.
    doubts: dict[str, Flag] = field(default_factory=dict)


@dataclass
class SubmissionResult:
    student: str
    #: Empty if the next run should try again.
    digest: str
    timestamp: datetime | None
    notebooks: dict[str, NotebookResult]
    #: What was graded. None if the files could not be read.
    work: GradedWork | None = None


_RECORD_KEY = "assignment = :assignment AND student = :student AND notebook = :notebook"
_TIME = sql.bindparam("timestamp", type_=sql.DateTime)
# In the order in which they run. Rows that exist are updated, so that manual work stays.
_WRITES: dict[str, str | sql.Executable] = {
    "student": sql.text(
        """INSERT INTO student (id) SELECT :student FROM assignment WHERE name = :assignment
        AND NOT EXISTS (SELECT 1 FROM student WHERE id = :student)"""
    ).bindparams(sql.bindparam("student", type_=sql.String)),
    "new submission": """INSERT INTO submitted_assignment (id, assignment_id, student_id)
        VALUES (:id, :assignment, :student)""",
    "timestamp": sql.text(
        "UPDATE submitted_assignment SET timestamp = :timestamp WHERE id = :id"
    ).bindparams(_TIME),
    "new copy": """INSERT INTO submitted_notebook (id, assignment_id, notebook_id, flagged)
        VALUES (:id, :submission, :notebook, FALSE)""",
    "new grade": """INSERT INTO grade (id, notebook_id, cell_id, needs_manual_grade)
        VALUES (:id, :copy, :cell, TRUE)""",
    "new comment": """INSERT INTO comment (id, notebook_id, cell_id)
        VALUES (:id, :copy, :cell)""",
    "score": """UPDATE grade SET auto_score = :score, needs_manual_grade = :waits
        WHERE cell_id = :cell AND notebook_id = :copy""",
    "comment": """UPDATE comment SET auto_comment = :text
        WHERE cell_id = :cell AND notebook_id = :copy""",
    "old record": f"DELETE FROM {RECORDS.name} WHERE {_RECORD_KEY}",
    "record": RECORDS.insert(),
}
_Rows = dict[str, list[dict[str, Any]]]


def save_results(
    book: Gradebook, assignment: StoredAssignment, results: Sequence[SubmissionResult]
) -> None:
    """Store all of the results or none, in one transaction."""
    with book.transaction() as book:  # no mark may slip in between the reading and the writing
        book.create(RECORDS)
        submissions = read_submissions(book, assignment, *(result.student for result in results))
        rows: _Rows = defaultdict(list)
        for result in results:
            stored = submissions.setdefault(result.student, StoredSubmission())
            _add_missing_rows(assignment, result.student, stored, rows)
            _add_result(assignment, result, stored, rows)
        book.write(*((statement, rows[name]) for name, statement in _WRITES.items()))
        save_graded_work(book, assignment.name, {who: s.work for who, s in submissions.items()})


def _add_result(
    assignment: StoredAssignment, result: SubmissionResult, stored: StoredSubmission, rows: _Rows
) -> None:
    # A time that somebody entered in the gradebook stays, unless a file gives one or gave one.
    had_timestamp = any(work.has_timestamp for work in stored.work.values())
    if result.timestamp or (result.work and had_timestamp):
        rows["timestamp"].append({"id": stored.id, "timestamp": result.timestamp})
    for name, notebook in result.notebooks.items():
        held = _marks_for_other_work(stored, name, result.work)
        if result.work:
            stored.work[name] = replace(result.work, held=held)
        _add_scores(assignment.notebooks[name], stored, notebook, held, rows)
        record = _record_row(assignment, result.student, name, result.digest, notebook)
        rows["old record"].append(record)
        rows["record"].append(record)


def _marks_for_other_work(
    stored: StoredSubmission, notebook: str, new: GradedWork | None
) -> dict[str, HeldMark]:
    """Find the hand marks that were not given for the new work. A mark is for the work on show."""
    marks = {name: mark for (where, name), mark in stored.held.items() if where == notebook}
    old = stored.work.get(notebook)
    if old is None or new is None:
        return marks
    for (where, name), cell in stored.cells.items():
        if where == notebook and cell.is_marked and name not in marks:
            marks[name] = HeldMark(old.digest, cell.manual, cell.extra_credit)
    return {name: mark for name, mark in marks.items() if mark.work != new.digest}


def _record_row(
    assignment: StoredAssignment, student: str, notebook: str, digest: str, result: NotebookResult
) -> dict[str, Any]:
    return {
        "assignment": assignment.name,
        "student": student,
        "notebook": notebook,
        "format": FORMAT,
        "digest": digest,
        "flags": msgspec.json.encode(result.flags).decode(),
        "results": msgspec.json.encode(result.results).decode(),
    }


def _add_missing_rows(
    assignment: StoredAssignment, student: str, stored: StoredSubmission, rows: _Rows
) -> None:
    """Add the rows that a submission lacks, and put their ids into `stored`."""
    if not stored.id:
        stored.id = uuid.uuid4().hex
        rows["student"].append({"student": student, "assignment": assignment.name})
        new = {"id": stored.id, "assignment": assignment.id, "student": student}
        rows["new submission"].append(new)
    for name, notebook in assignment.notebooks.items():
        if name in stored.copies:
            continue
        copy = stored.copies[name] = uuid.uuid4().hex
        rows["new copy"].append({"id": copy, "submission": stored.id, "notebook": notebook.id})
        for cell in notebook.cells.values():
            for role, cell_id in cell.roles.items():
                row = {"id": uuid.uuid4().hex, "copy": copy, "cell": cell_id}
                if role != "SolutionCell":
                    rows["new grade"].append(row)
                if role != "GradeCell":
                    rows["new comment"].append(row)


def _add_scores(
    notebook: SourceNotebook,
    stored: StoredSubmission,
    result: NotebookResult,
    held: Collection[str],
    rows: _Rows,
) -> None:
    for name, cell in notebook.cells.items():
        score = result.scores.get(name)
        manual = stored.cells.get((notebook.name, name), CellScore()).manual
        for role, cell_id in cell.roles.items():
            key = {"copy": stored.copies[notebook.name], "cell": cell_id}
            if role == "SolutionCell":
                text = "No response." if name in result.unanswered else None
                rows["comment"].append({**key, "text": text})
            else:
                waits = name in held or (score is None and manual is None)
                rows["score"].append({**key, "score": score, "waits": waits})


def request_regrade(
    book: Gradebook,
    assignment: StoredAssignment,
    students: Collection[str],
    notebooks: Collection[str],
) -> None:
    """Note a forced regrade before it starts, so that the next run finishes one that is killed."""
    submissions = read_submissions(book, assignment, *students)
    for stored in submissions.values():
        for name in stored.work.keys() & set(notebooks):
            stored.work[name].regrade = True
    save_graded_work(book, assignment.name, {who: s.work for who, s in submissions.items()})


def mark_outdated(db_url: str, assignment: str) -> None:
    """Have the next run grade everyone again, and exports wait for it."""
    if not gradebook_exists(db_url):
        return
    with open_gradebook(db_url) as book:
        if book.has_table(RECORDS):
            clear = f"UPDATE {RECORDS.name} SET digest = '' WHERE assignment = :name"
            book.write((clear, [{"name": assignment}]))


def forget_grading(
    book: Gradebook, assignment: StoredAssignment, students: Collection[str]
) -> None:
    """Drop what was computed from work that is being replaced. Manual scores stay."""
    submissions = read_submissions(book, assignment, *students) if students else {}
    for stored in submissions.values():  # a mark that was confirmed must not look held again
        for name, work in stored.work.items():
            work.held = _marks_for_other_work(stored, name, None)
    save_graded_work(book, assignment.name, {who: s.work for who, s in submissions.items()})
    copies = [
        {"submission": stored.id, "copy": copy, "notebook": assignment.notebooks[name].id}
        for stored in submissions.values()
        for name, copy in stored.copies.items()
    ]
    records = [{"name": assignment.name, "student": student} for student in students]
    clear_scores = """UPDATE grade SET auto_score = NULL, needs_manual_grade = TRUE
        WHERE notebook_id = :copy
        AND cell_id IN (SELECT id FROM base_cell WHERE notebook_id = :notebook)"""
    drop_record = f"DELETE FROM {RECORDS.name} WHERE assignment = :name AND student = :student"
    book.write(
        ("UPDATE submitted_assignment SET timestamp = NULL WHERE id = :submission", copies),
        ("UPDATE submitted_notebook SET late_submission_penalty = NULL WHERE id = :copy", copies),
        (clear_scores, copies),
        (drop_record, records if book.has_table(RECORDS) else []),
    )
