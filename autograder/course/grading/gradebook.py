"""nbgrader's tables, read and written in bulk. Its own API takes 1.6 s to import."""

import json
import uuid
from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

import msgspec
import sqlalchemy as sql

from autograder.course.records import FORMAT, RECORDS, Flag
from autograder.errors import UserError
from autograder.verdict import ItemResult


@dataclass
class SourceCell:
    """A cell as `generate_assignment` stored it: with its hidden tests, without its solution."""

    cell_type: str
    source: str
    locked: bool
    checksum: str | None
    points: float | None = None
    #: Its row in `base_cell` for each of its roles: GradeCell, SolutionCell, TaskCell.
    roles: dict[str, str] = field(default_factory=dict)


@dataclass
class SourceNotebook:
    id: str
    name: str
    kernelspec: dict[str, Any]
    cells: dict[str, SourceCell]


@dataclass
class Marked:
    """One notebook's outcome. A cell that is not in `scores` is left for a person to score."""

    scores: dict[str, float] = field(default_factory=dict)
    unanswered: set[str] = field(default_factory=set)
    penalty: float | None = None
    flags: list[Flag] = field(default_factory=list)
    results: list[ItemResult] = field(default_factory=list)


@dataclass
class Entry:
    student: str
    #: Empty if the next run should try again.
    digest: str
    timestamp: datetime | None
    notebooks: dict[str, Marked]


_TIME = sql.bindparam("timestamp", type_=sql.DateTime)
# In the order in which they run. Rows that exist are updated, so that manual work stays.
_WRITES: dict[str, sql.Executable] = {
    "student": sql.text(
        """INSERT INTO student (id) SELECT :student FROM assignment WHERE name = :assignment
        AND NOT EXISTS (SELECT 1 FROM student WHERE id = :student)"""
    ).bindparams(sql.bindparam("student", type_=sql.String)),
    "new submission": sql.text(
        """INSERT INTO submitted_assignment (id, assignment_id, student_id)
        VALUES (:id, :assignment, :student)"""
    ),
    "timestamp": sql.text(
        "UPDATE submitted_assignment SET timestamp = :timestamp WHERE id = :id"
    ).bindparams(_TIME),
    "new copy": sql.text(
        """INSERT INTO submitted_notebook (id, assignment_id, notebook_id, flagged)
        VALUES (:id, :submission, :notebook, FALSE)"""
    ),
    "new grade": sql.text(
        """INSERT INTO grade (id, notebook_id, cell_id, needs_manual_grade)
        VALUES (:id, :copy, :cell, TRUE)"""
    ),
    "new comment": sql.text(
        "INSERT INTO comment (id, notebook_id, cell_id) VALUES (:id, :copy, :cell)"
    ),
    "penalty": sql.text(
        "UPDATE submitted_notebook SET late_submission_penalty = :penalty WHERE id = :copy"
    ),
    "score": sql.text(
        """UPDATE grade SET auto_score = :score,
        needs_manual_grade = (:open OR manual_score IS NOT NULL)
        WHERE cell_id = :cell AND notebook_id = :copy"""
    ),
    "task": sql.text(
        """UPDATE grade SET auto_score = NULL,
        needs_manual_grade = (needs_manual_grade OR manual_score IS NULL)
        WHERE cell_id = :cell AND notebook_id = :copy"""
    ),
    "comment": sql.text(
        "UPDATE comment SET auto_comment = :text WHERE cell_id = :cell AND notebook_id = :copy"
    ),
    "old record": sql.text(
        f"""DELETE FROM {RECORDS.name}
        WHERE assignment = :assignment AND student = :student AND notebook = :notebook"""
    ),
    "record": RECORDS.insert(),
}
_Rows = dict[str, list[dict[str, Any]]]


class Gradebook:
    """One assignment's part of the database."""

    def __init__(self, engine: sql.Engine, assignment: str) -> None:
        self.engine, self.assignment = engine, assignment
        known = self._read("SELECT id, name, duedate FROM assignment", duedate=sql.DateTime)
        own = next((row for row in known if row.name == assignment), None)
        self.id: str | None = own and own.id
        self.due: datetime | None = own and own.duedate
        self.notebooks = self._source_notebooks()
        if not self.notebooks:
            names = ", ".join(sorted(row.name for row in known)) or "none"
            raise UserError(
                f"The gradebook has no notebooks for {assignment!r} (its assignments: {names}). "
                f"Run `drillbook nbgrader generate_assignment {assignment}` first."
            )

    def _read(
        self, query: str, values: dict[str, Any] | None = None, **types: Any
    ) -> Sequence[Any]:
        with self.engine.connect() as connection:
            return connection.execute(sql.text(query).columns(**types), values).all()

    def _source_notebooks(self) -> dict[str, SourceNotebook]:
        notebooks = {}
        query = "SELECT id, name, kernelspec FROM notebook WHERE assignment_id = :id"
        for id, name, kernelspec in self._read(query, {"id": self.id}):
            cells = {
                cell: SourceCell(kind, (source or "").replace("\r\n", "\n"), bool(locked), checksum)
                for cell, kind, source, locked, checksum in self._read(
                    """SELECT name, cell_type, source, locked, checksum FROM source_cell
                    WHERE notebook_id = :id"""
                    + (" ORDER BY rowid" if self.engine.name == "sqlite" else ""),
                    {"id": id},
                )
            }
            for cell, cell_id, role, points in self._read(
                """SELECT cell.name, cell.id, cell.type, COALESCE(graded.max_score, task.max_score)
                FROM base_cell cell LEFT JOIN grade_cells graded ON graded.id = cell.id
                LEFT JOIN task_cells task ON task.id = cell.id WHERE cell.notebook_id = :id""",
                {"id": id},
            ):
                cells[cell].roles[role] = cell_id
                if points is not None:
                    cells[cell].points = points
            notebooks[name] = SourceNotebook(id, name, json.loads(kernelspec or "{}"), cells)
        # In the order of their files' names, which is the one in which nbgrader runs them.
        return dict(sorted(notebooks.items(), key=lambda pair: f"{pair[0]}.ipynb"))

    def students(self) -> set[str]:
        return {row.id for row in self._read("SELECT id FROM student")}

    def full_name(self, student: str) -> str:
        """Empty where the gradebook knows only the id."""
        query = "SELECT first_name, last_name FROM student WHERE id = :student"
        rows = self._read(query, {"student": student})
        return " ".join(name for row in rows for name in row if name)

    def digests(self) -> dict[str, dict[str, str]]:
        """By student and notebook. Work that only nbgrader has graded has none."""
        RECORDS.create(self.engine, checkfirst=True)
        query = "SELECT student_id FROM submitted_assignment WHERE assignment_id = :id"
        found: dict[str, dict[str, str]] = {r[0]: {} for r in self._read(query, {"id": self.id})}
        for student, notebook, digest in self._read(
            f"SELECT student, notebook, digest FROM {RECORDS.name} WHERE assignment = :name",
            {"name": self.assignment},
        ):
            if student in found:
                found[student][notebook] = digest
        return found

    def mark_due(self, students: Collection[str], notebooks: Collection[str]) -> None:
        """Note a forced regrade first, so that the next run finishes it if this one is killed."""
        digests = self.digests()
        graded = [(who, name) for who in students if who in digests for name in notebooks]
        keys = [{"assignment": self.assignment, "student": s, "notebook": n} for s, n in graded]
        blank = {"format": FORMAT, "digest": "", "flags": "[]", "results": "[]"}
        new = [key | blank for key in keys if key["notebook"] not in digests[key["student"]]]
        clear = f"""UPDATE {RECORDS.name} SET digest = ''
            WHERE assignment = :assignment AND student = :student AND notebook = :notebook"""
        with self.engine.begin() as connection:
            for statement, rows in ((sql.text(clear), keys), (RECORDS.insert(), new)):
                if rows:
                    connection.execute(statement, rows)

    def seconds_late(self, student: str, timestamp: datetime | None) -> float:
        if self.due is None:
            return 0.0
        due = self.due
        for stored, extension in self._read(
            """SELECT timestamp, extension FROM submitted_assignment
            WHERE assignment_id = :id AND student_id = :student""",
            {"id": self.id, "student": student},
            timestamp=sql.DateTime,
            extension=sql.Interval,
        ):
            timestamp, due = timestamp or stored, due + extension if extension else due
        return max(0.0, (timestamp - due).total_seconds()) if timestamp else 0.0

    def standing(self, student: str, notebook: str) -> Sequence[Any]:
        """A row for each of the student's cells, with whatever scores and comments it has."""
        return self._read(
            """SELECT cell.name, auto_score, manual_score, extra_credit, late_submission_penalty,
                COALESCE(manual_comment, auto_comment) AS remark
            FROM submitted_assignment submission
            JOIN submitted_notebook copy_ ON copy_.assignment_id = submission.id
            JOIN base_cell cell ON cell.notebook_id = copy_.notebook_id
            LEFT JOIN grade ON grade.cell_id = cell.id AND grade.notebook_id = copy_.id
            LEFT JOIN comment ON comment.cell_id = cell.id AND comment.notebook_id = copy_.id
            WHERE submission.assignment_id = :id AND submission.student_id = :student
                AND copy_.notebook_id = :notebook""",
            {"id": self.id, "student": student, "notebook": self.notebooks[notebook].id},
        )

    def save(self, entries: Sequence[Entry]) -> None:
        """All of them or none, in one transaction."""
        rows: _Rows = defaultdict(list)
        for entry in entries:
            submission, copies = self._rows_for(entry.student, rows)
            if entry.timestamp:
                rows["timestamp"].append({"id": submission, "timestamp": entry.timestamp})
            for name, marked in entry.notebooks.items():
                _add_marks(self.notebooks[name], copies[name], marked, rows)
                key = {"assignment": self.assignment, "student": entry.student, "notebook": name}
                record = {
                    "format": FORMAT,
                    "digest": entry.digest,
                    "flags": msgspec.json.encode(marked.flags).decode(),
                    "results": msgspec.json.encode(marked.results).decode(),
                }
                rows["old record"].append(key)
                rows["record"].append(key | record)
        with self.engine.begin() as connection:
            for name, statement in _WRITES.items():
                if rows[name]:
                    connection.execute(statement, rows[name])

    def _rows_for(self, student: str, rows: _Rows) -> tuple[str, dict[str, str]]:
        """The ids of a submission and of its notebooks, adding the rows that it lacks."""
        query = """SELECT id FROM submitted_assignment
            WHERE assignment_id = :id AND student_id = :student"""
        existing = self._read(query, {"id": self.id, "student": student})
        submission = existing[0].id if existing else uuid.uuid4().hex
        if not existing:
            rows["student"].append({"student": student, "assignment": self.assignment})
            new = {"id": submission, "assignment": self.id, "student": student}
            rows["new submission"].append(new)
        copies = {}
        for name, notebook in self.notebooks.items():
            key = {"submission": submission, "notebook": notebook.id}
            query = """SELECT id FROM submitted_notebook
                WHERE notebook_id = :notebook AND assignment_id = :submission"""
            if found := existing and self._read(query, key):
                copies[name] = found[0].id
                continue
            copies[name] = uuid.uuid4().hex
            rows["new copy"].append({"id": copies[name], **key})
            for cell in notebook.cells.values():
                for role, cell_id in cell.roles.items():
                    row = {"id": uuid.uuid4().hex, "copy": copies[name], "cell": cell_id}
                    if role != "SolutionCell":
                        rows["new grade"].append(row)
                    if role != "GradeCell":
                        rows["new comment"].append(row)
        return submission, copies


def _add_marks(notebook: SourceNotebook, copy: str, marked: Marked, rows: _Rows) -> None:
    rows["penalty"].append({"copy": copy, "penalty": marked.penalty})
    for name, cell in notebook.cells.items():
        score = marked.scores.get(name)
        for role, cell_id in cell.roles.items():
            key = {"copy": copy, "cell": cell_id}
            if role == "SolutionCell":
                text = "No response." if name in marked.unanswered else None
                rows["comment"].append({**key, "text": text})
            elif role == "TaskCell" and score is None:
                rows["task"].append(key)
            else:
                rows["score"].append({**key, "score": score, "open": score is None})
