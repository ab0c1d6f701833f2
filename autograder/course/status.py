"""Where each assignment stands, and the command that moves it on."""

import shlex
from collections import Counter
from dataclasses import dataclass, field
from datetime import datetime

from autograder.course.gradebook.assignments import assignment_names
from autograder.course.gradebook.database import gradebook_exists, open_gradebook
from autograder.course.gradebook.grades import GradeStatus, load_grades
from autograder.course.gradebook.source_changes import unreleased_edits
from autograder.course.settings import CourseSettings

#: In the order in which they are best dealt with: a status, the stage, and the next command.
_STAGES: list[tuple[GradeStatus, str, str]] = [
    ("not graded", "to be graded", "drillbook grade {}"),
    ("grader fault", "the grader met a fault", "drillbook grade {}"),
    ("partners differ", "partners handed in different work", "drillbook course partners {}"),
    ("needs manual grade", "to be marked", "drillbook mark {}"),
    ("unreadable", "some files cannot be read", "drillbook course report {}"),
    ("not imported", "some uploads could not be placed", "drillbook course report {}"),
    ("graded", "graded", "drillbook course export {}"),
]


@dataclass
class AssignmentStatus:
    name: str
    stage: str
    next: str
    due: datetime | None = None
    #: The number of students with each status.
    students: dict[str, int] = field(default_factory=dict)


def course_status(settings: CourseSettings) -> list[AssignmentStatus]:
    """List the assignments by due date, then by name."""
    generated = []
    if gradebook_exists(settings.db_url):
        with open_gradebook(settings.db_url) as book:
            generated = assignment_names(book)
    sources = (settings.root / settings.source_directory).glob("[!.]*/*.ipynb")
    names = {*generated, *(path.parent.name for path in sources)}
    found = [assignment_status(settings, name, name in generated) for name in names]
    return sorted(found, key=lambda status: (status.due or datetime.max, status.name))


def assignment_status(
    settings: CourseSettings, name: str, is_generated: bool = True
) -> AssignmentStatus:
    quoted = shlex.quote(name)
    status = AssignmentStatus(name, "not released", f"drillbook course release {quoted}")
    if not is_generated:
        return status
    grades = load_grades(settings, name)
    status.due = grades.assignment.due
    status.students = dict(Counter(grade.status for grade in grades.students.values()))
    if not grades.assignment.notebooks:
        return status
    if unreleased_edits(settings, grades.assignment):
        status.stage = "source changed since its release"
        return status
    present = set(status.students)
    if any(id in grades.imports.refused and g.has_scores for id, g in grades.students.items()):
        present.add("not imported")  # their earlier work has a grade
    for waiting, stage, command in _STAGES:
        if waiting in present:
            status.stage, status.next = stage, command.format(quoted)
            return status
    if _source_is_newer(settings, name):
        status.stage = "source changed since its release"
    else:
        status.stage, status.next = "released", f"drillbook course process {quoted} DOWNLOAD.zip"
    return status


def _source_is_newer(settings: CourseSettings, name: str) -> bool:
    for source in settings.folder("source", name).glob("[!.]*.ipynb"):
        released = settings.folder("release", name) / source.name
        if not released.exists() or released.stat().st_mtime < source.stat().st_mtime:
            return True
    return False
