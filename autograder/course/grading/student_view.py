"""A graded notebook as its student may see it. Both kinds of feedback page start from this."""

from textwrap import indent

from msgspec.structs import replace

from autograder.course.gradebook.grades import ClassGrades, StudentGrade
from autograder.course.grading.hiding import hidden_regions, hide_tests
from autograder.course.snapshot import AssignmentSnapshot
from autograder.notebooks.cells import REPORTS_ID, Slot, slots
from autograder.notebooks.points import restate_points
from autograder.notebooks.read import Cell, Notebook, nbgrader_marks
from autograder.text.verdicts import details_text, verdict_text


class StudentView:
    """`grades` has to be loaded with its results."""

    def __init__(self, grades: ClassGrades) -> None:
        self.grades = grades
        self._hidden = hidden_regions(grades.settings)
        snapshot = AssignmentSnapshot.load(grades.settings.root, grades.assignment.name)
        self._snapshot = snapshot
        self._slots = {snapshot.notebook: slots(snapshot.items())} if snapshot else {}

    @property
    def has_hidden_tests(self) -> bool:
        notebooks = self.grades.assignment.notebooks.values()
        sources = (cell.source for notebook in notebooks for cell in notebook.cells.values())
        return any(map(self._hidden.search, sources))

    def slots(self, notebook: str) -> dict[str, Slot]:
        """The cells of drillbook's items in one of the assignment's notebooks, by grade id."""
        return self._slots.get(notebook, {})

    def apply(self, notebook: Notebook, name: str, student: str) -> None:
        """Remove the hidden tests, and make every score in the text the gradebook's."""
        judged = [grade_id for grade_id, slot in self.slots(name).items() if slot.kind == "marks"]
        hide_tests(notebook, self._hidden, judged)
        restate_points(notebook)
        for cell in notebook["cells"]:
            grade_id = nbgrader_marks(cell).get("grade_id")
            if grade_id in judged:
                cell["outputs"] = [o for o in cell["outputs"] if "data" not in o]  # the bare score
                if text := self.verdict(self.grades.students[student], name, grade_id):
                    cell["outputs"] = [{"output_type": "stream", "name": "stdout", "text": text}]
            elif grade_id and cell["cell_type"] == "code":
                self._note_hand_score(cell, name, student)
        self._explain_left_cells(notebook, name, student)
        self._add_hints(notebook, name, student)

    def hints(self, name: str, student: str) -> dict[str, list[str]]:
        """The hints of each part that lost points, by grade id, unless the release had them."""
        snapshot, scores = self._snapshot, self.grades.students[student].submission.scores
        if snapshot is None or snapshot.releases_hints or name != snapshot.notebook:
            return {}
        own = slots(snapshot.items(student)) if snapshot.personal else self.slots(name)
        return {
            grade_id: slot.part.hints
            for grade_id, cell in self.grades.assignment.notebooks[name].cells.items()
            if (slot := own.get(grade_id)) and slot.part and slot.part.hints and cell.points
            if scores.get((name, grade_id), cell.points) < cell.points
        }

    def _add_hints(self, notebook: Notebook, name: str, student: str) -> None:
        """Put hints below their cell, and drop the cell that only serves a student's own run."""
        hints, cells = self.hints(name, student), []
        for cell in notebook["cells"]:
            grade_id = nbgrader_marks(cell).get("grade_id", "")
            if grade_id != REPORTS_ID:
                cells.append(cell)
            if grade_id in hints:
                listed = "".join(f"\n1. {indent(hint, '   ').strip()}" for hint in hints[grade_id])
                text = f"**Hints for another try**\n{listed}"
                cells.append({"cell_type": "markdown", "metadata": {}, "source": text})
        notebook["cells"] = cells

    def _note_hand_score(self, cell: Cell, name: str, student: str) -> None:
        """Say that a person overruled one of the instructor's own tests."""
        marks = nbgrader_marks(cell)
        row = self.grades.students[student].submission.cells.get((name, marks["grade_id"]))
        if row is None or row.points is None or row.points == row.auto or marks.get("solution"):
            return
        points = self.grades.assignment.notebooks[name].cells[marks["grade_id"]].points or 0.0
        text = f"Scored by a person: {row.points:g} of {points:g}"
        kept = [] if row.points >= points else cell["outputs"]
        cell["outputs"] = [{"output_type": "stream", "name": "stdout", "text": text}, *kept]

    def _explain_left_cells(self, notebook: Notebook, name: str, student: str) -> None:
        """Put a note above each cell that waits for a person, saying why."""
        left, cells = self.grades.students[student].left, []
        for cell in notebook["cells"]:
            if cause := left.get((name, nbgrader_marks(cell).get("grade_id", ""))):
                note = f"**Left for a person:**\n\n    {cause}"  # indented, so that it stays text
                cells.append({"cell_type": "markdown", "metadata": {}, "source": note})
            cells.append(cell)
        notebook["cells"] = cells

    def verdict(self, grade: StudentGrade, notebook: str, grade_id: str) -> str:
        """The text of the verdict behind a cell, with its present score. Empty if there is none."""
        slot, key = self.slots(notebook).get(grade_id), (notebook, grade_id)
        stored = self.grades.assignment.notebooks[notebook].cells.get(grade_id)
        if not (slot and slot.item and slot.part and stored):
            return ""
        verdicts = (
            verdict
            for result in grade.record.results
            for verdict in result.verdicts
            if (result.id, verdict.part) == (slot.item.id, slot.part.id)
        )
        verdict, score = next(verdicts, None), grade.submission.scores.get(key)
        points = stored.points or 0.0
        if score is not None and grade.submission.cells[key].manual is not None:
            details = details_text(verdict) if verdict and score < points else ""
            return f"Scored by a person: {score:g} of {points:g}\n{details}".rstrip()
        if verdict is None:
            return ""
        if score is None:
            return f"Not scored yet: a person will look at it.\n{details_text(verdict)}".rstrip()
        return verdict_text(replace(verdict, score=score, max_score=points))
