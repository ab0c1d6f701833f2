"""Tells which LMS a file comes from, and has that one's adapter read it."""

import re
from collections.abc import Mapping
from pathlib import Path
from types import MappingProxyType

from autograder.course.gradebook.grades import ClassGrades
from autograder.course.gradebook.students import Person
from autograder.course.lms import canvas, moodle
from autograder.course.lms.download import Member, Upload
from autograder.course.lms.rosters import (
    EMAIL_HEADINGS,
    ID_HEADINGS,
    Roster,
    Worksheet,
    listed_people,
)
from autograder.course.lms.sheets import read_sheet, squash
from autograder.errors import UserError


def attribute(member: Member, known: Mapping[str, Person] = MappingProxyType({})) -> Upload | None:
    """Read a file's name by Moodle's scheme or by Canvas's; None if it follows neither.

    `known` holds the course's students by their Canvas ids.
    """
    return moodle.read_name(member) or canvas.read_name(member, known)


def read_roster(path: Path, grade_heading: str | None = None) -> Roster:
    """Read a list of people. `grade_heading` is the heading of the column for grades, if known."""
    known = {"identifier", *map(squash, ID_HEADINGS + EMAIL_HEADINGS)}
    known |= {squash(grade_heading)} - {""} if grade_heading else set()
    expected = (
        "a Canvas gradebook (Student, ID, Section), a Moodle grading worksheet (Identifier, "
        "Grade) or a class list with a column named id or email"
    )
    sheet = read_sheet(path, lambda cells: bool(cells & known), expected, moodle.is_first_row)
    if canvas.is_gradebook(sheet):
        roster = Roster(sheet, "canvas", canvas.people(sheet))
    elif moodle.is_worksheet(sheet, for_grades=bool(grade_heading)):
        roster = Roster(sheet, "moodle", moodle.people(sheet))
    elif known.isdisjoint(map(squash, sheet.header)):
        raise UserError(f"{path}: found no row of headings. Expected {expected}.")
    else:
        roster = Roster(sheet, "roster", listed_people(sheet))
    if not roster.people:
        raise UserError(f"{path}: lists no students.")
    return roster


def read_class(path: Path) -> Roster:
    """Read a roster, and check that its names and ids are fit to store and to name folders."""
    roster = read_roster(path)
    seen: dict[str, Person] = {}
    for person in roster.people:
        if re.search("[\ud800-\udfff]", person.name + person.email + person.key):
            raise UserError(f'{path}: the names are not in UTF-8. Save it as "CSV UTF-8".')
        if not re.fullmatch(r"\w[\w.@+-]{0,99}", person.key):
            raise UserError(
                f"{path}: {person.key!r} ({person.name or 'no name'}) cannot be a student's id. "
                "Use letters, digits and . _ @ + -"
            )
        if seen.setdefault(person.key.casefold(), person) != person:
            raise UserError(f"{path}: two different rows have the id {person.key!r}.")
    return roster


def open_worksheet(path: Path, grades: ClassGrades, heading: str | None) -> Worksheet:
    roster = read_roster(path, heading)
    if roster.source == "roster":
        raise UserError(
            f"{path}: neither a Canvas gradebook (Student, ID, Section) nor a Moodle grading "
            "worksheet (Identifier, Grade)."
        )
    if roster.source == "canvas":
        return canvas.worksheet(roster, grades, heading)
    return moodle.worksheet(roster, heading)
