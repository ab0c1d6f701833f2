"""An assignment's graded cells in the order in which students meet them, grouped by item."""

from dataclasses import dataclass

from autograder.course.gradebook.assignments import CellKey, GradedCell, StoredAssignment
from autograder.course.gradebook.submissions import total
from autograder.course.settings import CourseSettings
from autograder.course.snapshot import AssignmentSnapshot
from autograder.errors import UserError
from autograder.notebooks.cells import slots
from autograder.notebooks.read import Cell, nbgrader_marks, read_notebook
from autograder.notebooks.titles import cell_titles
from autograder.pack.model import Item


@dataclass(frozen=True)
class Column:
    """One of drillbook's items, or a graded cell of the instructor's own."""

    id: str
    title: str
    cells: list[GradedCell]
    item: Item | None = None

    @property
    def max_score(self) -> float:
        return total(cell.max_score for cell in self.cells)


def graded_columns(settings: CourseSettings, assignment: StoredAssignment) -> list[Column]:
    items: dict[CellKey, Item | None] = {}
    if snapshot := AssignmentSnapshot.load(settings.root, assignment.name):
        items = {(snapshot.notebook, name): s.item for name, s in slots(snapshot.items()).items()}
    cells = assignment.graded_cells
    notebooks = {cell.notebook for cell in cells}
    sources = {name: _source_cells(settings, assignment.name, name) for name in notebooks}
    places = {
        name: {nbgrader_marks(cell).get("grade_id", ""): n for n, cell in enumerate(source)}
        for name, source in sources.items()
    }
    titles = {
        name: cell_titles(source, {id for notebook, id in items if notebook == name})
        for name, source in sources.items()
    }
    columns: dict[str, Column] = {}
    for cell in sorted(cells, key=lambda c: (c.notebook, places[c.notebook].get(c.name, 0))):
        item = items.get(cell.key)
        own_name = f"{cell.notebook}/{cell.name}" if len(places) > 1 else cell.name
        own_title = titles[cell.notebook].get(cell.name, cell.name)
        own_title = f"{cell.notebook}: {own_title}" if len(places) > 1 else own_title
        id, title = (item.id, item.title) if item else (own_name, own_title)
        columns.setdefault(id, Column(id, title, [], item)).cells.append(cell)
    return list(columns.values())


def _source_cells(settings: CourseSettings, assignment: str, notebook: str) -> list[Cell]:
    """Read the source's cells, since the gradebook stores neither their order nor their text."""
    try:
        return read_notebook(settings.folder("source", assignment) / f"{notebook}.ipynb")["cells"]
    except UserError:
        return []
