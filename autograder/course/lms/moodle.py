"""Moodle: the names in its bulk download, its grading worksheet, and its groups."""

import re
from collections import defaultdict
from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import NamedTuple

from autograder.course.gradebook.grades import ClassGrades
from autograder.course.gradebook.students import Person
from autograder.course.lms.download import Member, Upload
from autograder.course.lms.durations import read_any_language, read_date, read_english
from autograder.course.lms.moodle_columns import IDENTIFIER, find_columns
from autograder.course.lms.people import identify
from autograder.course.lms.rosters import (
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
#: How the word for a participant begins, and the word for no, in the languages of many sites.
_PARTICIPANT = ("particip", "partecip", "teilnehm", "deelnem", "delta", "uczestn", "osallistu")
_NO = """no nein non não nee nej nei nie ne ei ez nem nu hayır tidak không
    όχι нет ні не לא لا 否 いいえ 아니오"""

GRADES_FIRST = (
    "Moodle skips a row whose grade or feedback has changed since the worksheet was downloaded. "
    'Upload grades before feedback files, or tick "Allow updating records that have been '
    'modified more recently in Moodle than in the spreadsheet".'
)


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


def is_first_row(row: list[str]) -> bool:
    """Say whether a row begins as Moodle's do in any language: with a word and a number."""
    return len(row) > 2 and bool(IDENTIFIER.fullmatch(row[0].strip()))


def is_worksheet(sheet: Sheet, for_grades: bool) -> bool:
    if sheet.column("identifier") is not None:
        return True
    found = [IDENTIFIER.fullmatch(row[0].strip()) for row in sheet.rows if row[0].strip()]
    words = {match[1] if match else "" for match in found}
    if len(words) != 1 or "" in words:
        return False
    # A class list's ids, such as `s123`, look the same.
    is_plain_id = re.fullmatch(r"[\w.@+-]+", min(words), re.ASCII)
    is_participant = squash(min(words)).startswith(_PARTICIPANT)
    return for_grades or is_participant or not is_plain_id or bool(find_columns(sheet).grade)


def people(sheet: Sheet) -> list[Person | None]:
    columns = find_columns(sheet)
    names = full_names(sheet) if columns.name is None else _cells(sheet, columns.name)
    logins = (sheet.values("username"), sheet.values("id number"))
    rows: list[Person | None] = []
    for identifier, name, email, *own in zip(
        _cells(sheet, columns.identifier), names, _cells(sheet, columns.email), *logins, strict=True
    ):
        match = re.search(r"\d+$", identifier)
        known_as = tuple(filter(None, own))
        rows.append(Person.named("moodle", match[0], name, email, known_as) if match else None)
    return rows


def _cells(sheet: Sheet, column: int | None) -> list[str]:
    return ["" if column is None else row[column].strip() for row in sheet.rows]


def _groups(roster: Roster) -> list[set[str]]:
    """For each row, the squashed cells among which the name of its group is, if it has one."""
    sheet = roster.sheet
    if roster.source != "moodle":
        return [set() for _ in sheet.rows]
    named = sheet.column("Group")
    columns = find_columns(sheet).about[-2:] if named is None else [named]
    return [{squash(row[column]) for column in columns} - {""} for row in sheet.rows]


def group_members(
    roster: Roster, listed: Mapping[Person, str], uploaders: Mapping[Person, str]
) -> list[list[str]]:
    """List, for each group that handed in work, its own nbgrader id and then its members'."""
    with_a_row, with_own_work = set(listed.values()), set(uploaders.values())
    groups = {squash(person.name): [id] for person, id in uploaders.items() if id not in with_a_row}
    for person, names in zip(roster.rows, _groups(roster), strict=True):
        name = min(names & groups.keys(), default="")
        if person and name and listed[person] not in with_own_work:
            groups[name].append(listed[person])
    return [members for members in groups.values() if len(members) > 1]


class Lateness(NamedTuple):
    """What a worksheet says. Where it has granted an extension, Moodle counts from its end."""

    span: timedelta
    #: In the time zone of whoever downloaded the worksheet.
    extended_until: datetime | None = None
    #: What could not be read.
    doubt: str = ""


def lateness(
    roster: Roster, listed: Mapping[Person, str], uploaders: Mapping[Person, str]
) -> tuple[dict[str, Lateness], list[tuple[str, str]]]:
    """Read how late each student or group was, by nbgrader id. Also returns notes on doubts."""
    if roster.source != "moodle":
        return {}, []
    about, in_english = find_columns(roster.sheet).about, roster.sheet.column("identifier")
    late, notes = {}, []
    by_group = defaultdict(list)
    for person, row, groups in zip(roster.rows, roster.sheet.rows, _groups(roster), strict=True):
        if person is None:
            continue
        # A status reads like `Submitted for grading - 2 days 3 hours late - Graded`.
        cells = [" ".join(row[column].split()) for column in about]
        pieces = [piece for cell in cells for piece in re.split(" [-–—] ", cell)[1:]]
        late[listed[person]] = _read_status(pieces, in_english is not None)
        for group in groups:
            by_group[group].append(late[listed[person]])
    for person, id in uploaders.items():
        if id not in late and (members := by_group.get(squash(person.name))):
            late[id] = min(members, key=lambda member: member.span)
            if len({member.span for member in members}) > 1:
                note = "its members are late by different times, and the least counts for all"
                notes.append((person.label(id), note))
    return late, notes


def _read_status(pieces: list[str], in_english: bool) -> Lateness:
    dates = [piece for piece in pieces if re.search(r"\d{4}|\d:\d", piece)]
    until = read_date(dates[0]) if dates else None
    span: timedelta | None = timedelta()
    for piece in pieces:
        if match := re.search(r"((?:\d+ [a-z]+ )+)late", piece):
            span = read_english(match[1])
        elif not in_english and piece not in dates and re.search(r"\d", piece):
            span = read_any_language(piece)
        if span is None:
            doubt = f"{piece!r} is taken as late by one second; give the real time with --times"
            return Lateness(timedelta(seconds=1), until, doubt)
    if span and dates and not until:
        doubt = (
            f"late beyond an extension whose date cannot be read ({dates[0]!r}); the lateness "
            "already allows for it, so do not give it again with `course extend`"
        )
        return Lateness(span, None, doubt)
    return Lateness(span or timedelta(), until)


def worksheet(roster: Roster, heading: str | None) -> Worksheet:
    sheet = roster.sheet
    columns = find_columns(sheet, heading)
    if columns.grade is None:
        raise UserError(
            f"{sheet.path}: no column {heading or 'Grade'!r}. Name the column for grades with "
            f"--column. There are: {', '.join(map(repr, sheet.header))}."
        )
    maxima = zip(_cells(sheet, columns.maximum), roster.rows, strict=True)
    cell = next(cell for cell, person in maxima if person)
    if columns.maximum is None or sheet.column("Scale") is not None or not cell or "\n" in cell:
        raise UserError(f"{sheet.path}: no maximum grade. Set Moodle's grade type to Point.")
    # A site in any language reads a decimal point, but an English one would read 7,5 as 7.
    maximum = read_number(cell, f"{sheet.path}, {sheet.header[columns.maximum]!r}")
    locked = {
        person: "Moodle does not let this grade be changed; unlock it there"
        for person, cell in zip(roster.rows, _cells(sheet, columns.can_change), strict=True)
        if person and squash(cell) in map(squash, _NO.split())
    }
    return Worksheet(
        roster, columns.grade, maximum, fixed=locked, comments=columns.comments, note=GRADES_FIRST
    )


def owners_of_rows(roster: Roster, grades: ClassGrades) -> list[str | None]:
    """Return the nbgrader id whose grade belongs in each row."""
    links = grades.imports.links
    ids = identify(roster.people, grades.people, links)
    handed_in = {id for id, grade in grades.students.items() if grade.status != "missing"}
    # Moodle downloads a group's work once, under the group's name.
    by_name = defaultdict(set)
    without_a_row = handed_in - set(ids.values())
    for link in links:
        if link.source == "moodle" and link.student in without_a_row:
            by_name[squash(link.name)].add(link.student)
    groups = {name: min(found) for name, found in by_name.items() if name and len(found) == 1}
    owners = []
    for person, names in zip(roster.rows, _groups(roster), strict=True):
        own = ids.get(person) if person else None
        group = next((groups[name] for name in sorted(names) if name in groups), own)
        owners.append(own if own in handed_in else group)
    return owners
