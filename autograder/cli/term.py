"""`course status`, `release`, `process`, `weight` and `total`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal

import click

from autograder.cli import arrangements, grade, lms
from autograder.cli.course import hints_option
from autograder.cli.lms import EXISTING_FILE, output_option, say, show_summary
from autograder.cli.options import all_option, course_option, pack_option, zone_option


@click.command()
@course_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def status(course: Path, as_json: bool) -> None:
    """Say where each assignment stands, and what to run next."""
    from autograder.course.arranging import open_course
    from autograder.course.dates import course_zone, show_time
    from autograder.course.status import course_status

    settings = open_course(course)
    assignments, zone = course_status(settings), course_zone(settings)
    if as_json:
        rows = [asdict(a) | {"due": a.due and f"{a.due.isoformat()}Z"} for a in assignments]
        click.echo(json.dumps(rows, indent=2))
        return
    for each in assignments:
        due = f", due {show_time(each.due, zone)}" if each.due else ""
        say(f"{each.name}: {each.stage}{due}")
        if set(each.students) - {"missing"}:
            counts = sorted(each.students.items(), key=lambda entry: -entry[1])
            say("  " + ", ".join(f"{count} {status}" for status, count in counts))
        say(f"  Next: {each.next}")
    if not assignments:
        say("The course has no assignments. Next: drillbook course release NAME --items ID,ID")


@click.command()
@click.argument("assignment")
@click.option("--items", metavar="ID,ID,...", multiple=True, help="A new one's items and labs.")
@click.option("--seed", help="Draw fresh numbers, as `bank show --seed` does.")
@hints_option
@click.option("--due", metavar="TIME", help="Its due date, such as '2027-03-01 17:00'.")
@zone_option
@click.option(
    "--course",
    type=click.Path(file_okay=False, path_type=Path),
    default=".",
    metavar="DIR",
    help="The course's folder, if it is not the current one. A new one is created.",
)
@pack_option
def release(
    assignment: str,
    items: tuple[str, ...],
    seed: str | None,
    hints: Literal["feedback", "release"] | None,
    due: str | None,
    zone: str | None,
    course: Path,
    packs: tuple[Path, ...],
) -> None:
    """Take an assignment, new or in source/, to the notebook that students get."""
    from autograder.course import arranging
    from autograder.course.dates import course_zone, named_zone, read_time
    from autograder.course.init import init_course
    from autograder.course.release import generate_assignment
    from autograder.course.settings import load_settings

    if due:  # a mistake in it should stop the command before anything is written
        nearest = course if course.is_dir() else Path()
        read_time(due, named_zone(zone) if zone else course_zone(load_settings(nearest)))
    name = Path(assignment).name
    has_source = course.is_dir() and load_settings(course).folder("source", name).is_dir()
    if items or seed or hints or not has_source:
        init_course(
            course, name, " ".join(items).replace(",", " ").split(), seed, packs, hints=hints
        )
    generate_assignment(course, name)
    settings = load_settings(course)
    arranging.use_zone(settings, zone)
    if due:
        click.get_current_context().invoke(
            arrangements.due, assignment=name, time=(due,), course=course
        )
    notebooks = sorted(settings.folder("release", name).glob("*.ipynb"))
    say(f"Hand out {', '.join(map(str, notebooks))}.")
    say(f"Then: drillbook course process {name} DOWNLOAD.zip")


@click.command()
@click.argument("assignment")
@click.argument("archive", type=click.Path(exists=True, path_type=Path))
@course_option
@lms.roster_option
@lms.times_option
@click.option(
    "--into",
    type=EXISTING_FILE,
    help="Canvas's gradebook or Moodle's worksheet. It is the roster too, and a copy is filled in.",
)
@click.option("--column", help="The heading of the LMS's column for these grades.")
@click.option(
    "--jobs", "-j", type=click.IntRange(min=1), metavar="N", help="Submissions at a time."
)
@click.option("--unconfined", is_flag=True, help="Run student code with your own rights.")
@all_option
@click.pass_context
def process(
    context: click.Context, assignment: str, archive: Path, course: Path, **chosen: Any
) -> None:
    """Take an LMS's download to grades and the class report.

    Runs `course import`, `grade`, `course export` and `course report`. It is safe to run again.
    """
    from autograder.course.status import assignment_status

    def run(command: click.Command, *names: str, **more: Any) -> None:
        options = {name: chosen[name] for name in names}
        context.invoke(command, assignment=assignment, course=course, **options, **more)
        click.echo()

    settings, assignment = lms.open_assignment(course, assignment)
    run(
        lms.import_,
        "times",
        "everything",
        archive=archive,
        roster=chosen["roster"] or chosen["into"],
    )
    exit_status = 0
    try:
        run(grade.grade, "jobs", "unconfined", "everything")
    except SystemExit as stop:  # after a fault, the others' grades are still worth having
        if stop.code != 2:
            raise
        exit_status = 2
    run(lms.export, "into", "column", "everything")
    run(lms.report)
    left = assignment_status(settings, assignment)
    if left.stage != "graded":
        say(f"Next: {left.next}")
    context.exit(exit_status)


@click.command()
@click.argument("names", metavar="[NAMES]", required=False)
@click.argument("percent", required=False)
@click.option(
    "--drop",
    type=click.IntRange(min=0),
    default=0,
    metavar="N",
    help="Drop each student's lowest N.",
)
@arrangements.remove_option
@course_option
def weight(names: str | None, percent: str | None, drop: int, remove: bool, course: Path) -> None:
    """Give assignments a weight in the term's total, or list the weights.

    NAMES is a name, a pattern in quotes such as 'lab*', or several with commas between them. They
    share the weight equally.
    """
    from autograder.course import arranging
    from autograder.course.gradebook.arrangements import Category, read_arrangements
    from autograder.course.gradebook.term_total import category_members
    from autograder.course.listing import list_names

    patterns = (names or "").replace(",", " ").split()
    if (
        bool(patterns) != (bool(percent) or remove)
        or (percent and remove)
        or (drop and not percent)
    ):
        raise click.UsageError("Give NAMES, and then PERCENT or --remove.")
    settings = arranging.open_course(course)
    if percent:
        share = arrangements.read_percent(percent, "PERCENT")
        arranging.set_category(settings, patterns, Category(patterns, share, drop))
    elif remove:
        arranging.set_category(settings, patterns, None)
    categories = read_arrangements(settings.root).categories
    for each, members in category_members(categories, arranging.known_assignments(settings)):
        dropped = f", without the lowest {each.drop_lowest}" if each.drop_lowest else ""
        say(
            f"{each.name}: {each.weight:g}%{dropped} ({list_names(members) or 'none released yet'})"
        )
    if not categories:
        say("No weights are set, so every point counts alike.")
    elif round(whole := sum(each.weight for each in categories), 6) != 100:
        say(f"These add up to {whole:g}%. The total scales them to 100%.")


@click.command()
@course_option
@click.option(
    "--into",
    type=EXISTING_FILE,
    help="Canvas's gradebook, or the grading worksheet of a Moodle assignment made for the total.",
)
@click.option("--column", help="The heading of the LMS's column. On Canvas, a new name adds one.")
@click.option(
    "--zero-missing", is_flag=True, help="Count missing work as 0, even where it may be a group's."
)
@output_option
@all_option
def total(
    course: Path,
    zero_missing: bool,
    into: Path | None,
    column: str | None,
    output: Path | None,
    everything: bool,
) -> None:
    """Write each student's total for the term, in percent.

    A student with work that is not fully scored gets no total, and is listed.
    """
    from autograder.course.arranging import open_course
    from autograder.course.dates import now
    from autograder.course.gradebook.term_total import TITLE, load_totals
    from autograder.course.lms.term_table import write_term_table
    from autograder.course.lms.vendors import open_worksheet, read_roster
    from autograder.course.lms.worksheets import fill

    path = output or Path("term-total.csv")
    if into and not output and path.exists() and path.samefile(into):
        raise click.UsageError(f"{into} would be overwritten. Name the result with -o.")
    totals = load_totals(open_course(course), now(), zero_missing)
    if into:
        if not column and read_roster(into).source == "canvas":
            column = TITLE
        summary = fill(open_worksheet(into, totals, column), totals, path)
    else:
        summary = write_term_table(totals, path)
    summary.notes += totals.notes
    show_summary(summary, path, everything)
