"""A notebook for each student, whose drills have that student's own numbers."""

import shutil
from collections.abc import Mapping
from pathlib import Path

from autograder.course.gradebook.database import open_gradebook
from autograder.course.gradebook.imports import editing_import_log
from autograder.course.gradebook.students import Person
from autograder.course.lms.archives import add_folder, writing_zip
from autograder.course.lms.moodle import feedback_folder
from autograder.course.lms.people import enrol
from autograder.course.lms.sheets import inert, write_csv
from autograder.course.lms.summary import ExportSummary
from autograder.course.lms.vendors import read_class
from autograder.course.settings import CourseSettings
from autograder.course.snapshot import AssignmentSnapshot, write_manifest
from autograder.errors import UserError
from autograder.files import write_whole
from autograder.notebooks.read import dump_notebook, read_notebook
from autograder.pack.model import Item


def write_versions(
    settings: CourseSettings, assignment: str, roster_path: Path, folder: Path
) -> ExportSummary:
    """Write `folder/STUDENT/`, a copy of the release with their notebook, and an index."""
    snapshot = AssignmentSnapshot.load(settings.root, assignment)
    if snapshot is None or not any(map(_varies, snapshot.items())):
        raise UserError(
            f"{assignment} has no drill with numbers to draw, and no options to shuffle."
        )
    release, filename = settings.folder("release", assignment), f"{snapshot.notebook}.ipynb"
    if not (release / filename).exists():
        remedy = "Run `drillbook nbgrader generate_assignment`."
        raise UserError(f"{release / filename} is missing. {remedy}")
    if folder.resolve().is_relative_to(release.resolve()):
        raise UserError(f"{folder} is inside the release, which every student gets.")
    released = read_notebook(release / filename, outputs=True)
    roster = read_class(roster_path)
    with (
        editing_import_log(settings.root, assignment) as log,
        open_gradebook(settings.db_url) as gradebook,
    ):
        ids = enrol(gradebook, log, roster.people)

    summary = ExportSummary("notebook")
    # Their answers are to the common numbers, and must go on being graded against those.
    handed_in = set(settings.students("submitted", assignment)).difference(
        snapshot.manifest.personal
    )
    for person in [person for person, id in ids.items() if id in handed_in]:
        reason = "has already handed in the common version"
        summary.left_out.append((person.label(ids.pop(person)), reason))
    before = snapshot.manifest
    snapshot.make_personal(list(ids.values()))
    ignored = shutil.ignore_patterns(filename, *settings.ignore)
    try:
        for id in ids.values():
            shutil.copytree(release, folder / id, ignore=ignored, dirs_exist_ok=True)
            write_whole(folder / id / filename, dump_notebook(snapshot.personalize(released, id)))
    except BaseException:
        # Nobody may be graded on a version that was not written.
        write_manifest(snapshot.folder, before)
        raise
    summary.written = len(ids)
    index = [(id, person.name, person.email, f"{id}/{filename}") for person, id in ids.items()]
    header = ["student_id", "name", "email", "file"]
    write_csv(folder / "index.csv", [header, *([*map(inert, row)] for row in index)])
    summary.notes.append("index.csv says whose each one is. Hand these out instead of the release.")
    if roster.source == "moodle":
        _write_moodle_zip(folder, ids)
        summary.notes.append('Moodle hands out moodle.zip by "Upload multiple feedback files".')
        summary.notes.append("Download the worksheet again after that, or Moodle skips its grades.")
    return summary


def _varies(item: Item) -> bool:
    return bool(item.draw) or any(part.choices() for part in item.parts)


def _write_moodle_zip(folder: Path, ids: Mapping[Person, str]) -> None:
    with writing_zip(folder / "moodle.zip") as archive:
        for person, id in ids.items():
            add_folder(archive, folder / id, feedback_folder(person.key))
