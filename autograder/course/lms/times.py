"""A file of the times at which work was handed in, for an LMS whose download does not say."""

from dataclasses import dataclass
from datetime import datetime, tzinfo
from pathlib import Path

from autograder.course.dates import day_comes_first, read_time
from autograder.course.gradebook.students import StudentFinder
from autograder.course.lms.rosters import EMAIL_HEADINGS, ID_HEADINGS, full_names, whole_id
from autograder.course.lms.sheets import read_sheet, squash
from autograder.errors import UserError

_WHO = ("canvas user id", "canvas id", *ID_HEADINGS, "sis user id", "sis login id", *EMAIL_HEADINGS)
_NAMES = ("student", "name", "full name", "student name", "last name")
_WHEN = (
    "submitted at", "submission time", "submitted time", "submission date", "submitted date",
    "date submitted", "time submitted", "submitted on", "submitted", "handed in", "timestamp",
    "time", "date",
)  # fmt: skip
_NO_TIME = ("", "na", "none", "null", "missing", "notsubmitted", "unsubmitted")


@dataclass
class TimedRow:
    #: The ids, address and name that the row gives, the most certain first.
    who: list[str]
    when: datetime


def read_times(path: Path, zone: tzinfo) -> list[TimedRow]:
    who, when = set(map(squash, _WHO + _NAMES)), set(map(squash, _WHEN))
    sheet = read_sheet(
        path,
        lambda cells: bool(cells & who and cells & when),
        "a column named id, email or name, and one named submitted at",
    )
    if len(set(sheet.values("assignment id", "assignment", "assignment name")) - {""}) > 1:
        raise UserError(f"{path}: has rows for several assignments. Keep only this one's.")
    texts = sheet.values(*_WHEN)
    days = sheet.values("submission date", "submitted date", "date submitted", "date")
    hours = sheet.values("submission time", "submitted time", "time submitted", "time")
    if any(days) and any(hours) and not any(":" in day for day in days):
        texts = [f"{day} {hour}".strip() for day, hour in zip(days, hours, strict=True)]
    # In a file from Canvas's API, `id` is the submission's, and `user_id` is the student's.
    headings = [h for h in _WHO if h != "id" or sheet.column("user id", "student id") is None]
    day_first, rows = day_comes_first(texts), []
    for text, *names in zip(texts, *map(sheet.values, headings), full_names(sheet), strict=True):
        names = [whole_id(name) for name in names if name]
        if not names or squash(text) in _NO_TIME:
            continue
        try:
            rows.append(
                TimedRow(names, read_time(text, zone, day_first=day_first, needs_hour=True))
            )
        except UserError as error:
            raise UserError(f"{path}, the row of {names[0]}: {error}") from None
    if not rows:
        raise UserError(f"{path}: has no row with a student and a time.")
    return rows


def times_by_student(
    rows: list[TimedRow], finder: StudentFinder
) -> tuple[dict[str, datetime], list[str]]:
    """Return each student's latest time, and whom the other rows name."""
    times: dict[str, datetime] = {}
    unknown = []
    for row in rows:
        matches = [found for text in row.who if (found := finder.matches(text))]
        agreed = set.intersection(*matches) if matches else set()
        if len(agreed) == 1:
            student = agreed.pop()
            times[student] = max(row.when, times.get(student, row.when))
        else:
            unknown.append(row.who[0])
    return times, unknown
