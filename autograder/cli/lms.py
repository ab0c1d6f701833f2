"""`course import`, `export`, `report` and `versions`."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from autograder.cli.options import course_option
from autograder.text.latex import printable

if TYPE_CHECKING:
    from autograder.course.lms.summary import ExportSummary
    from autograder.course.settings import CourseSettings

#: Of the students who share a reason, the most that are named on one line.
NAMES_ON_A_LINE = 5
EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

output_option = click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="The file to write."
)


@click.command("import")
@click.argument("assignment")
@click.argument("archive", type=click.Path(exists=True, path_type=Path))
@course_option
@click.option(
    "--roster",
    type=EXISTING_FILE,
    help="Canvas's gradebook or Moodle's grading worksheet, for names, e-mails and lateness.",
)
def import_(assignment: str, archive: Path, course: Path, roster: Path | None) -> None:
    """Read a Canvas or Moodle bulk download into submitted/.

    ARCHIVE is the zip, or a folder that it was unpacked into. Work that is replaced is kept.
    """
    from autograder.course.lms.importing import import_download, replaced_folder

    settings, assignment = _open(course, assignment)
    result = import_download(settings, assignment, archive, roster)
    _say(
        f"{assignment}: {len(result.new)} new, {len(result.replaced)} replaced, "
        f"{len(result.unchanged)} unchanged; {len(result.late)} late."
    )
    if result.replaced:
        _say(f"The replaced work is kept in {replaced_folder(course, assignment)}.")
    _list("Notes", result.notes)
    _list("Not imported", result.unplaced)
    for warning in result.warnings:
        _say(warning)


@click.command()
@click.argument("assignment", required=False)
@course_option
@click.option(
    "--into",
    type=EXISTING_FILE,
    help="Canvas's gradebook or Moodle's grading worksheet. A copy of it is filled in.",
)
@click.option(
    "--format",
    "kind",
    type=click.Choice(["csv", "canvas", "moodle", "feedback", "gradescope"]),
    help="What to write. The default is a plain CSV file, or whichever kind --into is.",
)
@output_option
@click.option("--column", help="The heading of the LMS's column for these grades.")
@click.option("--no-scale", is_flag=True, help="Do not scale grades to the LMS's maximum.")
@click.option(
    "--visibility",
    type=click.Choice(["visible", "after_due_date", "after_published"]),
    default="visible",
    show_default=True,
    help="Gradescope: when students see their results.",
)
@click.option(
    "--unconfined",
    is_flag=True,
    help="Gradescope: grade even if its machine cannot confine student code.",
)
def export(
    assignment: str | None,
    course: Path,
    into: Path | None,
    kind: str | None,
    output: Path | None,
    column: str | None,
    no_scale: bool,
    visibility: str,
    unconfined: bool,
) -> None:
    """Write grades for an LMS, feedback pages or a Gradescope autograder.

    Work that has no final grade is left blank and listed.
    """
    from autograder.course.gradebook.grades import load_grades
    from autograder.course.lms.canvas import blank_gradebook
    from autograder.course.lms.table import write_table
    from autograder.course.lms.vendors import open_worksheet
    from autograder.course.lms.worksheets import fill

    if into and kind not in (None, "canvas", "moodle", "feedback"):
        raise click.UsageError(f"--into does not go with --format {kind}.")
    if kind == "moodle" and not into:
        raise click.UsageError("Download Moodle's grading worksheet, and give it with --into.")
    settings, assignment = _open(course, assignment)
    is_zip = kind in ("feedback", "gradescope")
    path = output or Path(f"{assignment}-{kind}.zip" if is_zip else f"{assignment}-grades.csv")
    grades = load_grades(settings, assignment)
    if kind == "gradescope":
        from autograder.course.lms.gradescope.bundle import write_bundle

        summary = write_bundle(settings, grades, path, visibility, unconfined)
    elif kind == "feedback":
        from autograder.course.lms.feedback import write_feedback_zip

        summary = write_feedback_zip(settings, grades, path, into)
    elif into:
        if not output and path.exists() and path.samefile(into):
            raise click.UsageError(f"{into} would be overwritten. Name the result with -o.")
        summary = fill(open_worksheet(into, grades, column), grades, path, not no_scale)
    elif kind == "canvas":
        summary = fill(blank_gradebook(path, grades, column), grades, path)
    else:
        summary = write_table(grades, path)
    _show(summary, path)


@click.command()
@click.argument("assignment", required=False)
@course_option
@output_option
def report(assignment: str | None, course: Path, output: Path | None) -> None:
    """Write the class report: scores, common mistakes, what to reteach."""
    from autograder.course.report.page import write_report

    _, assignment = _open(course, assignment)
    path = output or Path(f"{assignment}-report.html")
    lessons = write_report(course, assignment, path)
    _say(f"Wrote {path}." + (" To reteach, with the number of students:" if lessons else ""))
    for lesson in lessons:
        _say(f"{len(lesson.students):5}  {lesson.title} ({lesson.column.title})")


@click.command()
@click.argument("assignment")
@click.argument("roster", type=EXISTING_FILE)
@course_option
@click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder to write; by default versions/ASSIGNMENT in the course.",
)
def versions(assignment: str, roster: Path, course: Path, output: Path | None) -> None:
    """Write each student a notebook with their own numbers.

    ROSTER is Canvas's gradebook, Moodle's grading worksheet, or a CSV file with a column named id
    or email.
    """
    from autograder.course.versions import write_versions

    settings, assignment = _open(course, assignment)
    folder = output or course / "versions" / assignment
    _show(write_versions(settings, assignment, roster, folder), folder)


def _open(course: Path, assignment: str | None) -> "tuple[CourseSettings, str]":
    from autograder.course.gradebook.assignments import choose_assignment
    from autograder.course.settings import load_settings

    settings = load_settings(course)
    return settings, choose_assignment(settings, assignment)


def _show(summary: "ExportSummary", path: Path) -> None:
    noun = summary.noun if summary.written == 1 else f"{summary.noun}s"
    _say(f"Wrote {summary.written} {noun} to {path}.")
    _list("Left out", summary.left_out)
    _list("Written, but worth a look", summary.doubtful)
    for note in summary.notes:
        _say(note)


def _list(heading: str, entries: Iterable[tuple[str, str]]) -> None:
    """Print each reason once, with all who share it, so that it does not bury the others."""
    by_reason = defaultdict(list)
    for subject, reason in entries:
        by_reason[reason].append(subject)
    if by_reason:
        _say(f"{heading}:")
    for reason, subjects in sorted(by_reason.items(), key=lambda entry: len(entry[1])):
        if len(subjects) > NAMES_ON_A_LINE:
            _say(f"  {reason} ({len(subjects)}): {', '.join(subjects)}")
        else:
            _say(f"  {', '.join(subjects)}: {reason}")


def _say(line: str) -> None:
    """Print a line without control characters, since names and file names are students' text."""
    click.echo(printable(line.replace("\n", " ")))
