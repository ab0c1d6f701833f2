"""`course import`, `export`, `report` and `versions`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from autograder.cli.options import all_option, course_option
from autograder.course.listing import summarize
from autograder.text.latex import printable

if TYPE_CHECKING:
    from autograder.course.lms.summary import ExportSummary
    from autograder.course.settings import CourseSettings

EXISTING_FILE = click.Path(exists=True, dir_okay=False, path_type=Path)

output_option = click.option(
    "-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="The file to write."
)
roster_option = click.option(
    "--roster",
    type=EXISTING_FILE,
    help="Canvas's gradebook or Moodle's grading worksheet, for names, e-mails and lateness.",
)
times_option = click.option(
    "--times",
    type=EXISTING_FILE,
    help="A CSV file of students and the times at which they handed in, for late penalties.",
)


@click.command("import")
@click.argument("assignment")
@click.argument("archive", type=click.Path(exists=True, path_type=Path))
@course_option
@roster_option
@times_option
@all_option
def import_(
    assignment: str,
    archive: Path,
    course: Path,
    roster: Path | None,
    times: Path | None,
    everything: bool,
) -> None:
    """Read a Canvas or Moodle bulk download into submitted/.

    ARCHIVE is the zip, or a folder that it was unpacked into. Work that is replaced is kept.
    """
    from autograder.course.lms.importing import import_download, replaced_folder

    settings, assignment = open_assignment(course, assignment)
    result = import_download(settings, assignment, archive, roster, times)
    say(
        f"{assignment}: {len(result.new)} new, {len(result.replaced)} replaced, "
        f"{len(result.unchanged)} unchanged; {len(result.late)} late."
    )
    if result.replaced:
        say(f"The replaced work is kept in {replaced_folder(course, assignment)}.")
    _list("Notes", result.notes, everything)
    _list("Not imported", result.unplaced, everything)
    for warning in result.warnings:
        say(warning)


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
@all_option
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
    everything: bool,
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
    settings, assignment = open_assignment(course, assignment)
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
    show_summary(summary, path, everything)


@click.command()
@click.argument("assignment", required=False)
@course_option
@output_option
def report(assignment: str | None, course: Path, output: Path | None) -> None:
    """Write the class report: scores, common mistakes, what to reteach."""
    from autograder.course.report.page import write_report

    _, assignment = open_assignment(course, assignment)
    path = output or Path(f"{assignment}-report.html")
    lessons = write_report(course, assignment, path)
    say(f"Wrote {path}." + (" To reteach, with the number of students:" if lessons else ""))
    for lesson in lessons:
        say(f"{len(lesson.students):5}  {lesson.title} ({lesson.column.title})")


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

    settings, assignment = open_assignment(course, assignment)
    folder = output or course / "versions" / assignment
    show_summary(write_versions(settings, assignment, roster, folder), folder)


def open_assignment(course: Path, assignment: str | None) -> "tuple[CourseSettings, str]":
    from autograder.course.gradebook.assignments import choose_assignment
    from autograder.course.settings import load_settings

    settings = load_settings(course)
    return settings, choose_assignment(settings, assignment)


def show_summary(summary: "ExportSummary", path: Path, everything: bool = True) -> None:
    noun = summary.noun if summary.written == 1 else f"{summary.noun}s"
    say(f"Wrote {summary.written} {noun} to {path}.")
    _list("Left out", summary.left_out, everything)
    _list("Written, but worth a look", summary.doubtful, everything)
    for note in summary.notes:
        say(note)


def _list(heading: str, entries: list[tuple[str, str]], everything: bool) -> None:
    if entries:
        say(f"{heading}:")
    for line in summarize(entries, everything):
        say(f"  {line}")


def say(line: str) -> None:
    """Print a line without control characters, since names and file names are students' text."""
    click.echo(printable(line.replace("\n", " ")))
