"""`course due`, `extend`, `excuse`, `partners`, `late` and `roster`."""

import math
from pathlib import Path

import click

from autograder.cli.lms import EXISTING_FILE, open_assignment, say
from autograder.cli.options import course_option, zone_option
from autograder.errors import UserError

students_argument = click.argument("students", metavar="[STUDENT]...", nargs=-1)
remove_option = click.option("--remove", is_flag=True, help="Take it back.")


@click.command()
@click.argument("assignment")
@click.argument("time", nargs=-1)
@remove_option
@zone_option
@course_option
def due(
    assignment: str, time: tuple[str, ...], remove: bool, zone: str | None, course: Path
) -> None:
    """Set or show an assignment's due date.

    TIME is such as 2027-03-01 17:00. A date alone means the end of that day.
    """
    from autograder.course import arranging
    from autograder.course.dates import read_time, show_time

    if time and remove:
        raise click.UsageError("Give a time or --remove, not both.")
    settings, assignment = open_assignment(course, assignment)
    own_zone = arranging.use_zone(settings, zone)
    if time or remove:
        moment = read_time(" ".join(time), own_zone) if time else None
        arranging.set_due_date(settings, assignment, moment)
    moment, late = arranging.due_date_and_late(settings, assignment)
    if moment is None:
        say(f"{assignment} has no due date.")
    else:
        say(
            f"{assignment} is due {show_time(moment, own_zone)}."
            + (f" {late} late." if late else "")
        )


@click.command()
@click.argument("assignment")
@students_argument
@click.option("--by", metavar="LENGTH", help="Such as 2d or 36h, counted from the due date.")
@click.option("--until", metavar="TIME", help="Their own due date.")
@remove_option
@course_option
def extend(
    assignment: str,
    students: tuple[str, ...],
    by: str | None,
    until: str | None,
    remove: bool,
    course: Path,
) -> None:
    """Give students more time, or list the extensions.

    STUDENT is an id, an e-mail address or a full name. It works before or after they hand in.
    """
    from autograder.course import arranging
    from autograder.course.dates import (
        course_zone,
        read_duration,
        read_time,
        show_duration,
        show_time,
    )

    if [bool(by), bool(until), remove].count(True) != (1 if students else 0):
        raise click.UsageError("Name the students, and give one of --by, --until and --remove.")
    settings, assignment = open_assignment(course, assignment)
    ids, zone = arranging.find_students(settings, assignment, students), course_zone(settings)
    due, _ = arranging.due_date_and_late(settings, assignment)
    length = read_duration(by) if by else None
    if until:
        if due is None:
            raise UserError(f"{assignment} has no due date. Set one with `drillbook course due`.")
        if (moment := read_time(until, zone)) <= due:
            raise UserError(f"{until} is not after the due date, {show_time(due, zone)}.")
        length = moment - due
    if ids:
        arranging.extend(settings, assignment, ids, length)
    extensions = arranging.extensions(settings, assignment)
    for id in ids or extensions:
        if id not in extensions:
            say(f"{id}: no extension")
        else:
            end = f", until {show_time(due + extensions[id], zone)}" if due else ""
            say(f"{id}: {show_duration(extensions[id])} more{end}")
    if not (ids or extensions):
        say(f"Nobody has an extension for {assignment}.")


@click.command()
@click.argument("assignment")
@students_argument
@remove_option
@course_option
def excuse(assignment: str, students: tuple[str, ...], remove: bool, course: Path) -> None:
    """Excuse students from an assignment, or list who is excused.

    They get no grade for it, and the term's total is made from their other work.
    """
    from autograder.course import arranging

    if remove and not students:
        raise click.UsageError("Name the students.")
    settings, assignment = open_assignment(course, assignment)
    ids = arranging.find_students(settings, assignment, students)
    excused = arranging.excuse(settings, assignment, ids, remove)
    say(f"Excused from {assignment}: {', '.join(excused) or 'nobody'}.")


@click.command()
@click.argument("assignment")
@students_argument
@click.option("--use", metavar="STUDENT", help="Whose work counts, if several hand something in.")
@click.option("--file", type=EXISTING_FILE, help="A CSV file with the columns id and group.")
@remove_option
@course_option
def partners(
    assignment: str,
    students: tuple[str, ...],
    use: str | None,
    file: Path | None,
    remove: bool,
    course: Path,
) -> None:
    """Name partners who hand in one notebook, or list them.

    All get the grade and the feedback of whichever of them handed it in.
    """
    from autograder.course import arranging
    from autograder.course.gradebook.grades import load_grades
    from autograder.course.lms.groups import read_groups

    if remove and (use or file or not students):
        raise click.UsageError("With --remove, name only the students who are to work alone.")
    if len(students) == 1 and not remove:
        raise click.UsageError("Name at least two partners.")
    settings, assignment = open_assignment(course, assignment)
    named = [*(read_groups(file) if file else []), *([students] if students else [])]
    groups = [arranging.find_students(settings, assignment, group) for group in named]
    chosen = arranging.find_students(settings, assignment, [use])[0] if use else ""
    if remove:
        everyone = arranging.separate(settings, assignment, groups[0])
    else:
        everyone = arranging.make_partners(settings, assignment, groups, chosen)
    grades = load_grades(settings, assignment).students
    for group in everyone:
        if remove or not students or set(group.members) == set(groups[-1]):
            own = [grades[id] for id in group.members if id in grades]
            notes = {g.reason for g in own if g.status == "partners differ"}
            notes |= {f"the work of {g.work_of} counts" for g in own if g.work_of}
            say(f"{', '.join(group.members)}: {'; '.join(notes) or 'nothing handed in yet'}")
    if not everyone:
        say(f"{assignment} has no partners.")


@click.command()
@click.option(
    "--per-day",
    metavar="PERCENT",
    help="Of the possible points, for each day that has begun. 100 gives late work 0.",
)
@click.option("--grace", metavar="LENGTH", help="Work no later than this, such as 15m, is on time.")
@remove_option
@course_option
def late(per_day: str | None, grace: str | None, remove: bool, course: Path) -> None:
    """Set or show the penalty for late work.

    It holds for every assignment, in place of any in nbgrader_config.py.
    """
    from autograder.course import arranging
    from autograder.course.dates import read_duration
    from autograder.course.gradebook.arrangements import DailyPenalty
    from autograder.course.gradebook.penalties import LatePolicy

    if (per_day and remove) or (grace and not per_day):
        raise click.UsageError("Give --per-day, with or without --grace, or else --remove.")
    settings = arranging.open_course(course)
    if per_day:
        penalty = DailyPenalty(read_percent(per_day, "--per-day"))
        if penalty.percent > 100:
            raise click.BadParameter("it is above 100.", param_hint="--per-day")
        if grace:
            penalty.grace = read_duration(grace)
        arranging.set_daily_penalty(settings, penalty)
    elif remove:
        arranging.set_daily_penalty(settings, None)
    say(arranging.describe_policy(LatePolicy(settings)))


@click.command()
@click.argument("file", type=EXISTING_FILE)
@course_option
def roster(file: Path, course: Path) -> None:
    """Add a class's students to the gradebook.

    FILE is Canvas's gradebook, Moodle's grading worksheet, or a CSV file with a column named id or
    email. Nobody is removed.
    """
    from autograder.course import arranging

    listed, new = arranging.add_students(arranging.open_course(course), file)
    say(f"{file} lists {listed} students; {new} are new.")


def read_percent(text: str, hint: str) -> float:
    try:
        value = float(text.strip().removesuffix("%").replace(",", "."))
    except ValueError:
        value = math.nan
    if not 0 < value < math.inf:
        raise click.BadParameter(f"{text!r} is not a number above 0.", param_hint=hint)
    return value
