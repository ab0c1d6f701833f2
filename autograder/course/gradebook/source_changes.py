"""Notices edits to an assignment's tests or points that grading does not use yet."""

import shlex

from autograder.course.gradebook.assignments import SourceNotebook, StoredAssignment
from autograder.course.listing import list_names
from autograder.course.settings import CourseSettings
from autograder.errors import UserError
from autograder.notebooks.read import Cell, nbgrader_marks, read_notebook


def unreleased_edits(settings: CourseSettings, assignment: StoredAssignment) -> str:
    """A sentence on the graded cells that differ between `source/` and the gradebook, if any do."""
    changed = []
    for name, stored in assignment.notebooks.items():
        try:
            source = read_notebook(settings.folder("source", assignment.name) / f"{name}.ipynb")
        except UserError:
            continue  # some courses keep their sources elsewhere
        changed += _changed_cells(source["cells"], stored, settings)
    if not changed:
        return ""
    return (
        f"The source has edits that grading does not use yet, to {list_names(changed)}. "
        f"Run `drillbook course release {shlex.quote(assignment.name)}`, and grade again."
    )


def _changed_cells(
    cells: list[Cell], stored: SourceNotebook, settings: CourseSettings
) -> list[str]:
    graded = {marks.get("grade_id"): c for c in cells if (marks := nbgrader_marks(c)).get("grade")}
    changed = []
    for name, cell in graded.items():
        marks, known = nbgrader_marks(cell), stored.cells.get(str(name))
        # nbgrader rewrites answers and generated tests, so their text cannot be compared.
        is_rewritten = marks.get("solution") or "AUTOTEST" in cell["source"]
        same_text = known and (is_rewritten or known.source.strip() == cell["source"].strip())
        if not (known and same_text and known.points == marks.get("points")):
            changed.append(str(name))
    if not settings.config.get("IncludeHeaderFooter"):  # which adds cells of its own
        present = {nbgrader_marks(cell).get("grade_id") for cell in cells}
        changed += [n for n, cell in stored.cells.items() if cell.points and n not in present]
    return changed
