"""Moodle: the names in its bulk download, its grading worksheet, and its groups."""

import re
from collections import defaultdict
from datetime import timedelta

from autograder.course.gradebook.grades import ClassGrades
from autograder.course.gradebook.students import Person
from autograder.course.lms.download import Member, Upload
from autograder.course.lms.people import identify
from autograder.course.lms.rosters import (
    EMAIL_HEADINGS,
    Roster,
    Worksheet,
    full_names,
)
from autograder.course.lms.sheets import Sheet, read_number, squash
from autograder.errors import UserError

# The ids are the first that appear: the student's own file name, which follows, may hold more.
_NAME = re.compile(
    r"(?:^|/)(?P<prefix>(?P<name>(?:(?!_\d+_)[^/])*)_(?P<key>\d+)_assignsubmission_[a-z]+)"
    r"(?:_?/|_)(?P<file>.+)"
)
_SECONDS = {"year": 365 * 86400, "day": 86400, "hour": 3600, "min": 60, "sec": 1}


def read_name(member: Member) -> Upload | None:
    """Say whose file this is, if Moodle named it."""
    match = _NAME.search(member.path)
    if match is None:
        return None
    name = "" if match["name"] == "Participant" else match["name"]  # under blind marking
    return Upload(
        member, Person.named("moodle", match["key"], name), match["file"], match["prefix"]
    )


def feedback_folder(participant: str) -> str:
    """Name the folder whose files Moodle gives to that participant. It reads only the number."""
    return f"Participant_{participant}_assignsubmission_file_"


def is_worksheet(sheet: Sheet, for_grades: bool) -> bool:
    if sheet.column("identifier") is not None:
        return True
    # In any language, Moodle's rows begin with one word and a number, but so may ids like `s123`.
    words = {re.sub(r"\d+$", "#", row[0].strip()) for row in sheet.rows} - {""}
    numbered = re.fullmatch(r"(\D+)#", min(words)) if len(words) == 1 else None
    if numbered is None:
        return False
    return for_grades or not re.fullmatch(r"[\w.@+-]+", numbered[1], re.ASCII)


def people(sheet: Sheet) -> list[Person | None]:
    identifier = sheet.column("identifier") or 0
    columns = (sheet.values(*EMAIL_HEADINGS), sheet.values("username"), sheet.values("id number"))
    rows: list[Person | None] = []
    for row, name, email, *logins in zip(sheet.rows, full_names(sheet), *columns, strict=True):
        match = re.search(r"\d+$", row[identifier].strip())
        known_as = tuple(filter(None, logins))
        rows.append(Person.named("moodle", match[0], name, email, known_as) if match else None)
    return rows


def lateness(roster: Roster) -> dict[Person, timedelta]:
    """Read how late each was from a status such as `Submitted - 2 days 3 hours late`."""
    late = {}
    in_english = roster.sheet.column("identifier") is not None
    for person, status in zip(roster.rows, roster.sheet.values("status"), strict=True):
        if person and roster.source == "moodle" and in_english:
            match = re.search(r"((?:\d+ [a-z]+ )+)late", status)
            spans = re.findall(rf"(\d+) ({'|'.join(_SECONDS)})", match[1] if match else "")
            late[person] = timedelta(seconds=sum(int(n) * _SECONDS[u] for n, u in spans))
    return late


def worksheet(roster: Roster, heading: str) -> Worksheet:
    sheet = roster.sheet
    column = sheet.column(heading)
    if column is None:
        raise UserError(
            f"{sheet.path}: no column {heading!r}. Name the column for grades with --column. "
            f"There are: {', '.join(map(repr, sheet.header))}."
        )
    # In every language, the maximum follows the grade.
    place = sheet.column("Maximum Grade") or column + 1
    rows = [row for row, person in zip(sheet.rows, roster.rows, strict=True) if person]
    cell = rows[0][place] if place < len(sheet.header) else ""
    if sheet.column("Scale") is not None or not cell.strip():
        raise UserError(f"{sheet.path}: no maximum grade. Set Moodle's grade type to Point.")
    # A site in any language reads a decimal point, but an English one would read 7,5 as 7.
    return Worksheet(roster, column, read_number(cell, f"{sheet.path}, {sheet.header[place]!r}"))


def owners_of_rows(roster: Roster, grades: ClassGrades) -> list[str | None]:
    """Return the nbgrader id whose grade belongs in each row."""
    links = grades.imports.links
    ids = identify(roster.people, grades.people, links)
    handed_in = {id for id, grade in grades.students.items() if grade.status != "missing"}
    # Moodle downloads a group's work once, under the group's name.
    by_name = defaultdict(set)
    for link in links:
        if link.source == "moodle" and link.student in handed_in:
            by_name[squash(link.name)].add(link.student)
    groups = {name: min(found) for name, found in by_name.items() if name and len(found) == 1}
    owners = []
    for person, group in zip(roster.rows, roster.sheet.values("Group"), strict=True):
        own = ids.get(person) if person else None
        owners.append(own if own in handed_in else groups.get(squash(group), own))
    return owners
