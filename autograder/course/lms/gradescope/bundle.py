"""Writes the zip: two scripts, drillbook itself, and a course of one assignment and no grades."""

import stat
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path

import msgspec

from autograder.course.gradebook.copying import gradebook_without_students
from autograder.course.gradebook.grades import ClassGrades
from autograder.course.gradebook.students import Person
from autograder.course.gradebook.submissions import total
from autograder.course.lms.archives import add_folder, writing_zip
from autograder.course.lms.gradescope.configuration import portable_course
from autograder.course.lms.gradescope.manifest import FILENAME, BundleManifest
from autograder.course.lms.gradescope.wheel import build_wheel, pinned_requirements
from autograder.course.lms.summary import ExportSummary
from autograder.course.settings import CourseSettings
from autograder.course.snapshot import AssignmentSnapshot
from autograder.errors import UserError
from autograder.notebooks.names import imported_modules
from autograder.notebooks.read import Notebook, read_notebook
from autograder.templating import render


def write_bundle(
    settings: CourseSettings, grades: ClassGrades, path: Path, visibility: str, unconfined: bool
) -> ExportSummary:
    assignment = grades.assignment.name
    automatic = total(c.max_score for col in grades.columns for c in col.cells if not c.manual)
    if not automatic:
        raise UserError(f"{assignment} has nothing that is graded automatically.")
    snapshot = AssignmentSnapshot.load(settings.root, assignment)
    students = [
        Person("roster", id, email=grade.student.email)
        for id, grade in grades.students.items()
        if snapshot and id in snapshot.manifest.personal
    ]
    course = portable_course(settings, assignment)
    if snapshot:
        course.files[snapshot.folder.relative_to(settings.root).as_posix()] = snapshot.folder
    own = settings.root / "requirements.txt"
    requirements = pinned_requirements(
        [*course.modules, *_imports_in(course.files.values())],
        own.read_text(encoding="utf-8-sig") if own.exists() else "",
    )

    with writing_zip(path) as archive:
        for script in ("setup.sh", "run_autograder"):
            _add_script(archive, script)
        archive.writestr(*build_wheel())
        archive.writestr("requirements.txt", requirements)
        manifest = BundleManifest(assignment, visibility, unconfined, students)
        archive.writestr(FILENAME, msgspec.json.encode(manifest))
        archive.writestr("course/nbgrader_config.json", msgspec.json.encode(course.config))
        archive.writestr(
            "course/gradebook.db", gradebook_without_students(settings.db_url, assignment)
        )
        for name, source in course.files.items():
            if source.is_file():
                archive.write(source, f"course/{name}")
            else:
                add_folder(archive, source, f"course/{name}")

    summary = ExportSummary("Gradescope autograder", written=1)
    summary.notes.append(f"Set Autograder Points to {automatic:g}. The zip holds the solutions.")
    if by_hand := total([grades.max_score, -automatic]):
        summary.notes.append(f"Enable manual grading there for the other {by_hand:g} points.")
    summary.notes += course.warnings
    summary.doubtful = [
        (student.key, "has no e-mail address, so their student id in Gradescope has to be this id")
        for student in students
        if not student.email
    ]
    return summary


def _add_script(archive: zipfile.ZipFile, name: str) -> None:
    entry = zipfile.ZipInfo(name)
    entry.create_system, entry.external_attr = 3, (stat.S_IFREG | 0o755) << 16  # 3 is Unix
    python = f"{sys.version_info.major}.{sys.version_info.minor}"
    archive.writestr(entry, render(f"gradescope/{name}.j2", python=python))


def _imports_in(paths: Iterable[Path]) -> list[str]:
    """The modules that the bundled notebooks, references, checks and helpers import."""
    notebooks: list[Notebook] = []
    for file in (file for path in paths for file in [path, *sorted(path.rglob("[!.]*"))]):
        if ".ipynb_checkpoints" in file.parts or not file.is_file():
            continue
        if file.suffix == ".ipynb":
            notebooks.append(read_notebook(file))
        elif file.suffix == ".py":
            source = file.read_text("utf-8", "replace")
            cell = {"cell_type": "code", "metadata": {}, "source": source}
            notebooks.append({"cells": [cell], "metadata": {}})
    return imported_modules(notebooks)
