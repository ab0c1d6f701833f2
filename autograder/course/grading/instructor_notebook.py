"""The instructor's version of a notebook, to which every submission of it is restored."""

import re
from typing import Any

from autograder.course.gradebook.assignments import SourceCell, SourceNotebook
from autograder.course.grading.hiding import hidden_regions
from autograder.course.settings import CourseSettings
from autograder.course.snapshot import AssignmentSnapshot
from autograder.notebooks.cells import slots
from autograder.notebooks.read import Cell, Notebook, nbgrader_marks, read_notebook
from autograder.notebooks.repair import Template


class InstructorNotebook:
    """Takes cells and points from the gradebook, and their order and other cells from the files."""

    def __init__(
        self,
        settings: CourseSettings,
        assignment: str,
        source: SourceNotebook,
        snapshot: AssignmentSnapshot | None,
    ) -> None:
        self.source = source
        self.snapshot = snapshot if snapshot and snapshot.notebook == source.name else None
        ours = slots(self.snapshot.items(), self.snapshot.labs) if self.snapshot else {}
        self._names = {
            grade_id: slot.part.answer_names(slot.item)
            for grade_id, slot in ours.items()
            if slot.kind == "answer" and slot.item and slot.part
        }
        self.judged = {grade_id for grade_id, slot in ours.items() if slot.kind == "marks"}
        # Our own cells keep their released text: the judge stands in for their hidden tests.
        self._full_text = {
            name: cell.source for name, cell in source.cells.items() if name not in ours
        }
        self._handed_out = _handed_out(settings, assignment, source)
        self._shared = Template(self._handed_out, self._names, self._full_text)

    def template(self, student: str) -> Template:
        if not (self.snapshot and self.snapshot.personal):
            return self._shared
        own = self.snapshot.personalize(self._handed_out, student)
        return Template(own, self._names, self._full_text)

    def restore(self, submitted: Notebook, template: Template) -> tuple[Notebook, list[str]]:
        notebook, repairs = template.repair(submitted)
        metadata = notebook["metadata"]
        # The student's account of the kernel is never used, not even where the source has none.
        for key in ("kernelspec", "language_info", "drillbook"):
            metadata.pop(key, None)
            if key in template.notebook["metadata"]:
                metadata[key] = template.notebook["metadata"][key]
        if self.source.kernelspec:
            metadata["kernelspec"] = self.source.kernelspec
        return notebook, repairs


def _handed_out(settings: CourseSettings, assignment: str, source: SourceNotebook) -> Notebook:
    folders = (settings.folder("release", assignment), settings.folder("source", assignment))
    paths = [folder / f"{source.name}.ipynb" for folder in folders]
    path = next((path for path in paths if path.is_file()), None)
    notebook = read_notebook(path) if path else {"cells": [], "metadata": {}}
    hidden = hidden_regions(settings)
    waiting = dict(source.cells)
    cells = []
    for cell in notebook["cells"]:
        name = nbgrader_marks(cell).get("grade_id")
        if name in waiting:
            cells.append(_tracked(name, waiting.pop(name), cell, hidden))
        else:
            cell["metadata"].pop("nbgrader", None)
            cells.append(cell)
    cells += [_tracked(name, cell, {"metadata": {}}, hidden) for name, cell in waiting.items()]
    return {"cells": cells, "metadata": notebook["metadata"], "nbformat": 4, "nbformat_minor": 5}


def _tracked(name: str, stored: SourceCell, cell: Cell, hidden: re.Pattern[str]) -> Cell:
    marks: dict[str, Any] = {
        "schema_version": 3,
        "grade_id": name,
        "grade": "GradeCell" in stored.roles,
        "solution": "SolutionCell" in stored.roles,
        "task": "TaskCell" in stored.roles,
        "locked": stored.locked,
        "cell_type": stored.cell_type,
    }
    if stored.checksum:
        marks["checksum"] = stored.checksum
    if stored.points is not None:
        marks["points"] = stored.points
    return {
        **cell,
        "cell_type": stored.cell_type,
        "metadata": {**cell["metadata"], "nbgrader": marks},
        "source": hidden.sub("", stored.source),
    }
