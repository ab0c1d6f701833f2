"""Writes the zip: two scripts, drillbook itself, and a course of one assignment and no grades."""

import stat
import sys
import zipfile
from dataclasses import asdict
from pathlib import Path

import msgspec

from autograder.course.gradebook.copying import gradebook_without_students
from autograder.course.gradebook.grades import ClassGrades
from autograder.course.gradebook.students import Person
from autograder.course.gradebook.submissions import total
from autograder.course.grading.options import Choices, Options
from autograder.course.lms.archives import add_folder, writing_zip
from autograder.course.lms.gradescope.manifest import FILENAME, BundleManifest
from autograder.course.lms.gradescope.wheel import build_wheel, pinned_requirements
from autograder.course.lms.summary import ExportSummary
from autograder.course.settings import AUTOGRADE, CourseSettings
from autograder.course.snapshot import AssignmentSnapshot
from autograder.errors import UserError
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
    requirements = pinned_requirements()
    if (own := settings.root / "requirements.txt").exists():
        requirements += own.read_text(encoding="utf-8-sig")

    with writing_zip(path) as archive:
        for script in ("setup.sh", "run_autograder"):
            _add_script(archive, script)
        archive.writestr(*build_wheel())
        archive.writestr("requirements.txt", requirements)
        manifest = BundleManifest(assignment, visibility, unconfined, students)
        archive.writestr(FILENAME, msgspec.json.encode(manifest))
        archive.writestr("course/nbgrader_config.json", _config(settings))
        archive.writestr(
            "course/gradebook.db", gradebook_without_students(settings.db_url, assignment)
        )
        for step in ("source", "release"):
            add_folder(archive, settings.folder(step, assignment), f"course/{step}/{assignment}")
        if snapshot:
            inside = snapshot.folder.relative_to(settings.root).as_posix()
            add_folder(archive, snapshot.folder, f"course/{inside}")

    summary = ExportSummary("Gradescope autograder", written=1)
    summary.notes.append(f"Set Autograder Points to {automatic:g}. The zip holds the solutions.")
    if by_hand := total([grades.max_score, -automatic]):
        summary.notes.append(f"Enable manual grading there for the other {by_hand:g} points.")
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


def _config(settings: CourseSettings) -> bytes:
    """The settings that affect a score, as JSON. The course's own file may name local paths."""
    choices = Choices(settings, Options())
    limits = asdict(choices.limits)
    config = {
        "CourseDirectory": {"course_id": settings.course_id, "ignore": settings.ignore},
        "Autograde": {"exclude_overwriting": settings.option(AUTOGRADE, "exclude_overwriting", {})},
        "Execute": {"timeout": limits.pop("seconds")},
        "Drillbook": limits | {"check_source": choices.check_source},
    }
    return msgspec.json.encode(config)
