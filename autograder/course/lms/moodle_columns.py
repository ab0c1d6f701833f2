"""Finds the columns of a Moodle worksheet. Their headings are translated, but their order is not.

The order is: identifier, [name, other identity fields], status, [group], [marker], grade, maximum,
[workflow state], whether the grade can be changed, dates and texts, [feedback comments].
"""

import re
from dataclasses import dataclass

from autograder.course.lms.sheets import Sheet, squash

IDENTIFIER = re.compile(r"(\D+)(\d+)")
_NUMBER = re.compile(r"\d[\d.,\s]*")
_STATUS_HEADINGS = ("Status", "Estado", "Estat", "Statut", "Stato", "Stan", "Stav", "Статус")


@dataclass
class MoodleColumns:
    """Positions in the sheet, or None for a column that it lacks."""

    identifier: int
    name: int | None
    email: int | None
    grade: int | None
    maximum: int | None
    can_change: int | None
    comments: int | None
    #: The columns between the name and the grade, which hold the status and the group.
    about: list[int]


def find_columns(sheet: Sheet, grade_heading: str | None = None) -> MoodleColumns:
    identifier = sheet.column("Identifier") or 0
    rows = [row for row in sheet.rows if re.search(r"\d$", row[identifier].strip())]
    cells = [[row[n].strip() for row in rows] for n in range(len(sheet.header))]
    grade = sheet.column(grade_heading or "Grade")
    if grade is None and not grade_heading:
        grade = _grade_by_position(cells)
    end = len(cells) if grade is None else grade
    name = sheet.column("Full name")
    if name is None and sheet.column("Identifier") is None and _has_names(sheet, cells, end):
        name = 1
    about = [n for n in range(end) if n not in (identifier, name)]
    email = next((n for n in about if any(re.fullmatch(r"\S+@\S+", c) for c in cells[n])), None)
    maximum = sheet.column("Maximum Grade") or (end + 1 if end + 1 < len(cells) else None)
    # It is the last column of plain words before the first date, which is a dash if unset.
    can_change = None
    for n in range(end + 2, min(end + 4, len(cells))):
        if not all(re.fullmatch(r"[^\d-]+", cell) for cell in cells[n]):
            break
        can_change = n
    return MoodleColumns(
        identifier,
        name,
        email,
        grade,
        maximum,
        can_change=sheet.column("Grade can be changed") or can_change,
        comments=_comments(sheet, can_change),
        about=[n for n in about if n != email],
    )


def _grade_by_position(cells: list[list[str]]) -> int | None:
    """The grade is blank or a number, and is followed by one number for all, and then by words."""
    for n in range(2, len(cells) - 1):
        is_grade = all(not cell or _NUMBER.fullmatch(cell) for cell in cells[n])
        maxima = set(cells[n + 1])
        is_maximum = len(maxima) == 1 and _NUMBER.fullmatch(min(maxima))
        following = cells[n + 2] if n + 2 < len(cells) else []
        if is_grade and is_maximum and all(re.fullmatch(r"[^\d@]+", cell) for cell in following):
            return n
    return None


def _has_names(sheet: Sheet, cells: list[list[str]], end: int) -> bool:
    """Under blind marking, the second column is the status, which repeats."""
    if end < 2 or squash(sheet.header[1]) in map(squash, _STATUS_HEADINGS):
        return False
    names = cells[1]
    if all("@" in name for name in names):
        return False
    return 2 * len(set(names)) > len(names) and 2 * sum(" - " in n for n in names) < len(names)


def _comments(sheet: Sheet, can_change: int | None) -> int | None:
    if sheet.column("Identifier") is not None or can_change is None:
        return sheet.column("Feedback comments")
    return len(sheet.header) - 1  # or else a date, but never a student's own text
