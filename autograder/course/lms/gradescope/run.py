"""Grades the one submission in Gradescope's container, as `drillbook grade` would."""

import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from autograder.course.gradebook.assignments import GradedCell, read_assignment
from autograder.course.gradebook.database import open_gradebook
from autograder.course.gradebook.grades import StudentGrade, load_grades
from autograder.course.gradebook.students import Person
from autograder.course.gradebook.submissions import total
from autograder.course.grading.batch import grade_assignment
from autograder.course.grading.options import Options
from autograder.course.grading.student_view import StudentView
from autograder.course.lms.download import Upload, open_download
from autograder.course.lms.gradescope.manifest import FILENAME, FORMAT, BundleManifest
from autograder.course.lms.people import identify
from autograder.course.lms.selection import Refused, select
from autograder.course.settings import CourseSettings, load_settings
from autograder.course.snapshot import AssignmentSnapshot
from autograder.errors import GraderFault, UserError
from autograder.files import write_whole
from autograder.notebooks.read import nbgrader_marks, output_text, read_notebook
from autograder.sandbox.linux.support import refusal
from autograder.stored import read_stored
from autograder.text.latex import plain_text

#: The id of anyone who has no version of their own.
ANYONE = "gradescope-submission"


class _User(Struct):
    email: str = ""
    sid: str | int | None = None


class _Metadata(Struct):
    users: list[_User] = []


def main(root: Path) -> int:
    try:
        remedy = "Export the autograder again."
        manifest = read_stored(root / "source" / FILENAME, BundleManifest, FORMAT, remedy)
        with tempfile.TemporaryDirectory() as scratch:
            course = shutil.copytree(root / "source" / "course", Path(scratch, "course"))
            results = _grade(root, load_settings(course), manifest)
    except (Refused, UserError, GraderFault) as error:
        # Without a score, Gradescope shows a failed run, which nobody takes for a grade of 0.
        results = {"output": f"Not graded: {error}"}
        print(results["output"])
    results |= {"output_format": "text", "test_output_format": "text", "test_name_format": "text"}
    write_whole(root / "results" / "results.json", msgspec.json.encode(results))
    return 0 if "score" in results else 1


def _grade(root: Path, settings: CourseSettings, manifest: BundleManifest) -> dict[str, Any]:
    cause = refusal()
    if cause and not manifest.unconfined:
        raise UserError(f"{cause} The course's staff can export the autograder with --unconfined.")
    assignment, student = manifest.assignment, _submitter(root, manifest)
    with open_gradebook(settings.db_url) as gradebook:
        notebooks = read_assignment(gradebook, assignment).cell_names
    with open_download(root / "submission") as members:
        person = Person("roster", student)
        selection = select([Upload(m, person, m.path, "") for m in members], notebooks)
    folder = settings.folder("submitted", assignment, student)
    for name, data in selection.files.items():
        write_whole(folder / name, data)
    if manifest.students and student == ANYONE:
        _require_common_version(settings, assignment)

    grade_assignment(settings, assignment, Options(jobs=1, unconfined=bool(cause)))
    grades = load_grades(settings, assignment, results=True)
    grade, view = grades.students[student], StudentView(grades)
    # For the staff only: a note may name a classmate, or quote a hidden test.
    print(*grade.notes, sep="\n")
    if grade.status == "unreadable":
        raise Refused("; ".join(f.text for f in grade.record.flags if f.kind == "unreadable"))
    if not grade.has_scores:
        raise Refused("the autograder met a fault. Tell the course's staff, who can see its cause.")
    tests = _tests(view, grade)
    if waiting := [test for test in tests if test["score"] is None]:
        causes = "\n\n".join(f"{test['name']}\n{test['output']}".strip() for test in waiting)
        raise Refused(
            "the autograder cannot be sure of these answers. Correct them and submit again, or "
            f"ask the course's staff to score them.\n\n{causes}"
        )
    return {
        "score": total(test["score"] for test in tests),
        "output": "\n".join(selection.notes),
        "visibility": manifest.visibility,
        "tests": tests,
    }


def _submitter(root: Path, manifest: BundleManifest) -> str:
    if not manifest.students:
        return ANYONE
    metadata = (root / "submission_metadata.json").read_bytes()
    people = [
        Person("roster", str(user.sid or user.email), email=user.email)
        for user in msgspec.json.decode(metadata, type=_Metadata).users
    ]
    ids = identify(people, {student.key: student for student in manifest.students}, [])
    return next((ids[person] for person in people if person in ids), ANYONE)


def _require_common_version(settings: CourseSettings, assignment: str) -> None:
    snapshot = AssignmentSnapshot.load(settings.root, assignment)
    assert snapshot is not None
    path = settings.folder("submitted", assignment, ANYONE) / f"{snapshot.notebook}.ipynb"
    if path.exists() and snapshot.foreign_version(read_notebook(path), ANYONE):
        raise Refused(
            "this is a personal version, and the submitter's e-mail address is not in the class "
            "list that the versions were written for. Tell the course's staff."
        )


def _tests(view: StudentView, grade: StudentGrade) -> list[dict[str, Any]]:
    """One entry for each item, and for each of the instructor's own test cells."""
    settings, assignment = view.grades.settings, view.grades.assignment
    folder = settings.folder("autograded", assignment.name, grade.student.key)
    shown = {}
    for name in assignment.notebooks:
        if (path := folder / f"{name}.ipynb").is_file():
            notebook = read_notebook(path, outputs=True)
            view.apply(notebook, name, grade.student.key)
            hints = view.hints(name, grade.student.key)
            for cell in notebook["cells"]:
                grade_id = nbgrader_marks(cell).get("grade_id", "")
                texts = [output_text(output) for output in cell.get("outputs", ())]
                texts += [f"Hint: {plain_text(hint)}" for hint in hints.get(grade_id, ())]
                shown[name, grade_id] = "\n".join(texts)

    def output(cells: list[GradedCell]) -> str:
        if len(cells) == 1:
            return shown.get(cells[0].key, "")
        return "\n".join(f"[{cell.name}] {shown.get(cell.key, '')}" for cell in cells)

    return [
        {
            "name": column.title,
            "score": grade.points(cells),
            "max_score": total(cell.max_score for cell in cells),
            "output": output(cells),
        }
        for column in view.grades.columns
        if (cells := [cell for cell in column.cells if not cell.manual])
    ]


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
