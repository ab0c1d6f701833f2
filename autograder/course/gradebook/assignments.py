"""An assignment as `generate_assignment` stored it: its notebooks, cells, points and due date."""

import json
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sql

from autograder.course.gradebook.database import Gradebook, open_gradebook
from autograder.course.settings import CourseSettings
from autograder.errors import UserError

#: A cell's notebook and its own name.
CellKey = tuple[str, str]


@dataclass
class SourceCell:
    """A cell with its hidden tests, and without its solution."""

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

    @property
    def points(self) -> float:
        return sum(cell.points or 0.0 for cell in self.cells.values())


class GradedCell(NamedTuple):
    notebook: str
    name: str
    max_score: float
    #: A written answer or a task, which a person scores.
    manual: bool

    @property
    def key(self) -> CellKey:
        return self.notebook, self.name


@dataclass
class StoredAssignment:
    id: str
    name: str
    due: datetime | None
    #: In the order in which nbgrader runs them, which is that of their files' names.
    notebooks: dict[str, SourceNotebook]

    @property
    def graded_cells(self) -> list[GradedCell]:
        return [
            GradedCell(notebook.name, name, cell.points, set(cell.roles) != {"GradeCell"})
            for notebook in self.notebooks.values()
            for name, cell in sorted(notebook.cells.items())
            if cell.points is not None
        ]

    @property
    def cell_names(self) -> dict[str, set[str]]:
        return {name: set(notebook.cells) for name, notebook in self.notebooks.items()}


def assignment_names(book: Gradebook) -> list[str]:
    return [row.name for row in book.read("SELECT name FROM assignment ORDER BY name")]


def read_assignment(book: Gradebook, name: str, *, may_be_empty: bool = False) -> StoredAssignment:
    """Read an assignment, or tell the user to generate it."""
    query = "SELECT id, duedate FROM assignment WHERE name = :name"
    for id, due in book.read(query, {"name": name}, duedate=sql.DateTime):
        rows = book.read(
            "SELECT id, name, kernelspec FROM notebook WHERE assignment_id = :id", {"id": id}
        )
        notebooks = {
            row.name: SourceNotebook(
                row.id, row.name, json.loads(row.kernelspec or "{}"), _read_cells(book, row.id)
            )
            for row in sorted(rows, key=lambda row: f"{row.name}.ipynb")
        }
        if notebooks or may_be_empty:
            return StoredAssignment(id, name, due, notebooks)
    raise UserError(
        f"The gradebook has no notebooks for the assignment {name!r}; it has: "
        f"{', '.join(assignment_names(book)) or 'none'}. "
        f"Run `drillbook nbgrader generate_assignment {name}` first."
    )


def _read_cells(book: Gradebook, notebook_id: str) -> dict[str, SourceCell]:
    order = "ORDER BY rowid" if book.engine.name == "sqlite" else ""
    cells = {
        name: SourceCell(kind, (source or "").replace("\r\n", "\n"), bool(locked), checksum)
        for name, kind, source, locked, checksum in book.read(
            f"""SELECT name, cell_type, source, locked, checksum FROM source_cell
            WHERE notebook_id = :id {order}""",
            {"id": notebook_id},
        )
    }
    for name, cell_id, role, points in book.read(
        """SELECT cell.name, cell.id, cell.type, COALESCE(graded.max_score, task.max_score)
        FROM base_cell cell LEFT JOIN grade_cells graded ON graded.id = cell.id
        LEFT JOIN task_cells task ON task.id = cell.id WHERE cell.notebook_id = :id""",
        {"id": notebook_id},
    ):
        cells[name].roles[role] = cell_id
        if points is not None:
            cells[name].points = points
    return cells


def choose_assignment(settings: CourseSettings, name: str | None) -> str:
    """Return the named assignment, else the only one, else the only one that was handed in."""
    with open_gradebook(settings.db_url) as book:
        if name is not None:
            # Tab completion leaves `source/NAME/`.
            return read_assignment(book, Path(name).name, may_be_empty=True).name
        names = assignment_names(book)
    candidates = [name for name in names if settings.students("submitted", name)] or names
    if len(candidates) != 1:
        raise UserError(f"Name the assignment. The gradebook has: {', '.join(names) or 'none'}.")
    return candidates[0]
