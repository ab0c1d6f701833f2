"""Changes a term's arrangements. Each change brings the stored late penalties up to date."""

from collections.abc import Iterable
from datetime import datetime, timedelta, tzinfo
from pathlib import Path

from autograder.course.dates import course_zone, named_zone, show_duration
from autograder.course.gradebook.arrangements import (
    Category,
    DailyPenalty,
    Partners,
    editing_arrangements,
    read_arrangements,
)
from autograder.course.gradebook.assignments import assignment_names, read_assignment
from autograder.course.gradebook.database import gradebook_exists, open_gradebook
from autograder.course.gradebook.deadlines import save_due_date, save_extensions
from autograder.course.gradebook.imports import ImportLog
from autograder.course.gradebook.penalties import LatePolicy, apply_penalties
from autograder.course.gradebook.students import Person, StudentFinder, read_students
from autograder.course.gradebook.submissions import StoredSubmission, read_submissions
from autograder.course.gradebook.term_total import category_members
from autograder.course.lms.importing import stamp_late_work
from autograder.course.lms.people import enrol
from autograder.course.lms.vendors import read_class
from autograder.course.settings import CourseSettings, load_settings
from autograder.errors import UserError


def open_course(folder: Path) -> CourseSettings:
    """Read a course's settings, and refuse a folder that is no course."""
    settings = load_settings(folder)
    has_sources = (settings.root / settings.source_directory).is_dir()
    if not has_sources and not gradebook_exists(settings.db_url):
        raise UserError(
            f"{settings.root} is not a course. Name one with --course, or start one with "
            "`drillbook course release NAME --items ID,ID`."
        )
    return settings


def known_assignments(settings: CourseSettings) -> list[str]:
    if not gradebook_exists(settings.db_url):
        return []
    with open_gradebook(settings.db_url) as book:
        return assignment_names(book)


def use_zone(settings: CourseSettings, name: str | None) -> tzinfo:
    """Return the course's time zone, after making it the one named."""
    if name:
        named_zone(name)
        with editing_arrangements(settings.root) as arrangements:
            arrangements.zone = name
    return course_zone(settings)


def find_students(settings: CourseSettings, assignment: str, texts: Iterable[str]) -> list[str]:
    """Return the ids of the students whom an instructor names, once each."""
    with open_gradebook(settings.db_url) as book:
        people = read_students(book)
    for id in settings.students("submitted", assignment):  # collected, and not yet graded
        people.setdefault(id, Person("roster", id))
    finder = StudentFinder(people)
    return list(dict.fromkeys(finder.find(text) for text in texts))


def add_students(settings: CourseSettings, path: Path) -> tuple[int, int]:
    """Add a roster to the gradebook. Returns how many it lists, and how many of those are new."""
    people = read_class(path).people
    with open_gradebook(settings.db_url) as book:
        before = read_students(book)
        ids = set(enrol(book, ImportLog(), people).values())
    return len(ids), len(ids - before.keys())


def _refresh(
    settings: CourseSettings, name: str
) -> tuple[datetime | None, dict[str, StoredSubmission]]:
    """Update an assignment's stored penalties. Returns its due date and its submissions."""
    with open_gradebook(settings.db_url) as book:
        assignment = read_assignment(book, name, may_be_empty=True)
        submissions = read_submissions(book, assignment)
        apply_penalties(settings, book, assignment, submissions)
    return assignment.due, submissions


def due_date_and_late(settings: CourseSettings, name: str) -> tuple[datetime | None, int]:
    """Return the due date, and how many of the graded submissions are late."""
    due, submissions = _refresh(settings, name)
    return due, sum(stored.seconds_late(due) > 0 for stored in submissions.values())


def set_due_date(settings: CourseSettings, name: str, due: datetime | None) -> None:
    with open_gradebook(settings.db_url) as book:
        assignment = read_assignment(book, name, may_be_empty=True)
        save_due_date(book, assignment, due)
    if due and not assignment.due:
        stamp_late_work(settings, name, due)
    _refresh(settings, name)


def extend(
    settings: CourseSettings, name: str, students: list[str], length: timedelta | None
) -> None:
    """Replace these students' extensions. None removes them."""
    with (
        editing_arrangements(settings.root) as arrangements,
        open_gradebook(settings.db_url) as book,
    ):
        granted = arrangements.of(name).extensions
        for student in students:
            granted.pop(student, None)
            if length:
                granted[student] = length
        assignment = read_assignment(book, name, may_be_empty=True)
        save_extensions(book, assignment, dict.fromkeys(students, length or None))
    _refresh(settings, name)


def extensions(settings: CourseSettings, name: str) -> dict[str, timedelta]:
    """List the extensions by student, with those given through nbgrader's own API."""
    stored = {who: s.extension for who, s in _refresh(settings, name)[1].items() if s.extension}
    return dict(sorted((read_arrangements(settings.root).of(name).extensions | stored).items()))


def excuse(settings: CourseSettings, name: str, students: list[str], remove: bool) -> list[str]:
    """Excuse students, or take that back. Returns everyone who is now excused."""
    with editing_arrangements(settings.root) as arrangements:
        own = arrangements.of(name)
        excused = set(own.excused)
        own.excused = sorted(excused - set(students) if remove else excused | set(students))
    return own.excused


def make_partners(
    settings: CourseSettings, name: str, groups: list[list[str]], chosen: str = ""
) -> list[Partners]:
    """Add groups, and choose whose work counts in one. Returns all of the assignment's groups."""
    with editing_arrangements(settings.root) as arrangements:
        own = arrangements.of(name)
        for members in groups:
            if len(members) < 2:
                raise UserError(f"{members[0]} is named twice, and has no partner.")
            for other in own.partners:
                if set(other.members) & set(members) and not set(other.members) <= set(members):
                    raise UserError(
                        f"{' and '.join(other.members)} are partners already. Name them all, or "
                        "part them first with --remove."
                    )
            own.pair(members)
        if chosen:
            group = next((each for each in own.partners if chosen in each.members), None)
            if group is None:
                raise UserError(f"{chosen} has no partner for {name}.")
            group.chosen = chosen
    _refresh(settings, name)
    return own.partners


def separate(settings: CourseSettings, name: str, students: list[str]) -> list[Partners]:
    """Take students out of their groups. Returns the groups that are left."""
    with editing_arrangements(settings.root) as arrangements:
        own = arrangements.of(name)
        for group in own.partners:
            group.members = [member for member in group.members if member not in students]
            group.chosen = group.chosen if group.chosen in group.members else ""
        own.partners = [group for group in own.partners if len(group.members) > 1]
    _refresh(settings, name)
    return own.partners


def set_daily_penalty(settings: CourseSettings, penalty: DailyPenalty | None) -> None:
    with editing_arrangements(settings.root) as arrangements:
        arrangements.daily_penalty = penalty
    for name in known_assignments(settings):
        _refresh(settings, name)


def describe_policy(policy: LatePolicy) -> str:
    if daily := policy.daily:
        grace = (
            f", unless it is late by {show_duration(daily.grace)} or less" if daily.grace else ""
        )
        return f"Late work loses {daily.percent:g}% of the possible points a day{grace}."
    if policy.method == "none":
        return "Late work loses nothing."
    if policy.method == "zero":
        return "Late work gets 0, as nbgrader_config.py says."
    return "Late work loses what the plug-in in nbgrader_config.py says."


def set_category(settings: CourseSettings, patterns: list[str], new: Category | None) -> None:
    """Replace the category that has these patterns. None removes it."""
    with editing_arrangements(settings.root) as arrangements:
        kept = [each for each in arrangements.categories if set(each.patterns) != set(patterns)]
        if new is None and kept == arrangements.categories:
            names = "; ".join(each.name for each in kept) or "none"
            raise UserError(f"{','.join(patterns)!r} has no weight. Those that do: {names}.")
        arrangements.categories = [*kept, new] if new else kept
        if new:
            category_members(arrangements.categories, known_assignments(settings))
