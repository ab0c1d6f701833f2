"""Writes the zip: two scripts, drillbook itself, and a course of one assignment and no grades."""

import stat
import sys
import tempfile
import zipfile
from dataclasses import asdict
from pathlib import Path

import msgspec
import sqlalchemy as sql

from autograder.course.grading.options import AUTOGRADE, Choices, Options
from autograder.course.lms.archives import add_folder, writing_zip
from autograder.course.lms.gradescope.manifest import FILENAME, BundleManifest
from autograder.course.lms.gradescope.wheel import build_wheel, pinned_requirements
from autograder.course.lms.outcome import Outcome
from autograder.course.lms.people import Person
from autograder.course.lms.standings import Standings, total
from autograder.course.records import open_database
from autograder.course.settings import CourseSettings
from autograder.course.snapshot import AssignmentSnapshot
from autograder.errors import UserError
from autograder.templating import render

#: The tables that define an assignment, each with the column that ties it to an earlier one.
_DEFINITION = [
    ("notebook", "assignment_id", "assignment"),
    ("source_cell", "notebook_id", "notebook"),
    ("base_cell", "notebook_id", "notebook"),
    ("grade_cells", "id", "base_cell"),
    ("solution_cells", "id", "base_cell"),
    ("task_cells", "id", "base_cell"),
]


def write_bundle(
    settings: CourseSettings, standings: Standings, path: Path, visibility: str, unconfined: bool
) -> Outcome:
    assignment = standings.assignment
    automatic = total(c.max_score for col in standings.columns for c in col.cells if not c.manual)
    if not automatic:
        raise UserError(f"{assignment} has nothing that is graded automatically.")
    snapshot = AssignmentSnapshot.load(settings.root, assignment)
    students = [
        Person("roster", id, email=standing.student.email)
        for id, standing in standings.students.items()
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
        archive.writestr("course/gradebook.db", _gradebook_without_students(settings, assignment))
        for step in ("source", "release"):
            add_folder(archive, settings.folder(step, assignment), f"course/{step}/{assignment}")
        if snapshot:
            inside = snapshot.folder.relative_to(settings.root).as_posix()
            add_folder(archive, snapshot.folder, f"course/{inside}")

    outcome = Outcome("Gradescope autograder", written=1)
    outcome.notes.append(f"Set Autograder Points to {automatic:g}. The zip holds the solutions.")
    if by_hand := total([standings.max_score, -automatic]):
        outcome.notes.append(f"Enable manual grading there for the other {by_hand:g} points.")
    outcome.doubtful = [
        (student.key, "has no e-mail address, so their student id in Gradescope has to be this id")
        for student in students
        if not student.email
    ]
    return outcome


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


def _gradebook_without_students(settings: CourseSettings, assignment: str) -> bytes:
    schema = sql.MetaData()
    with open_database(settings.db_url) as engine, engine.connect() as connection:
        schema.reflect(connection)
        tables = schema.tables
        queries = {name: sql.select(tables[name]) for name in ("alembic_version", "course")}
        assignments = tables["assignment"]
        queries["assignment"] = sql.select(assignments).where(assignments.c.name == assignment)
        for name, column, parent in _DEFINITION:
            parents = queries[parent].with_only_columns(tables[parent].c.id)
            queries[name] = sql.select(tables[name]).where(tables[name].c[column].in_(parents))
        rows = {
            name: [dict(row) for row in connection.execute(query).mappings()]
            for name, query in queries.items()
        }
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "gradebook.db")
        file.touch()
        with open_database(f"sqlite:///{file}") as engine, engine.begin() as connection:
            schema.create_all(connection)
            for name in filter(rows.get, rows):
                connection.execute(tables[name].insert(), rows[name])
        return file.read_bytes()
