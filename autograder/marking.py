"""What an assignment's hidden tests call when nbgrader's own kernel runs them.

drillbook's executor never runs those cells: it judges from outside the student's process.
"""

import sys
from functools import cache
from pathlib import Path

from msgspec.structs import replace

from autograder.course.settings import load_settings
from autograder.course.snapshot import AssignmentSnapshot
from autograder.errors import GraderFault
from autograder.judge.cell_text import cells_run
from autograder.judge.items import Judge
from autograder.notebooks.cells import slots
from autograder.notebooks.read import nbgrader_marks, read_notebook
from autograder.pack.model import Item
from autograder.sandbox.calls import Namespace
from autograder.text.verdicts import verdict_text


def mark(assignment: str, grade_id: str) -> float:
    """Print the verdict on one part and return its score, which nbgrader records."""
    judge, items, points = _load_assignment(assignment)
    slot = slots(items)[grade_id]
    assert slot.item and slot.part
    names, earlier = sys._getframe(1).f_globals, items[: items.index(slot.item)]
    verdict = judge.judge_part(slot.item, slot.part, Namespace(names), earlier, cells_run(names))
    worth = points.get(grade_id, verdict.max_score)
    print(verdict_text(replace(verdict, score=verdict.worth(worth), max_score=worth)))
    return verdict.worth(worth)


@cache
def _load_assignment(assignment: str) -> tuple[Judge, list[Item], dict[str, float]]:
    """Find the course above the kernel's folder. Returns the judge, the items and the points."""
    here = Path.cwd()
    for root in here.parents:
        if snapshot := AssignmentSnapshot.load(root, assignment):
            break
    else:
        raise GraderFault(f"No folder above {here} is a course with the assignment `{assignment}`.")
    settings = load_settings(root)
    students = (
        student
        for student in snapshot.manifest.personal
        if settings.folder("autograded", assignment, student).resolve() == here
    )
    source = read_notebook(settings.folder("source", assignment) / f"{snapshot.notebook}.ipynb")
    marks = map(nbgrader_marks, source["cells"])
    points = {mark["grade_id"]: mark["points"] for mark in marks if "points" in mark}
    return snapshot.judge(), snapshot.items(next(students, None)), points
