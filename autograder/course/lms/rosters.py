"""A sheet that lists people: an LMS's file of grades, or a plain class list."""

import re
from dataclasses import dataclass, field

from msgspec.structs import replace

from autograder.course.gradebook.students import Person, Source
from autograder.course.lms.sheets import Sheet

ID_HEADINGS = ("id", "student id", "username", "user id", "login", "netid", "sid")
EMAIL_HEADINGS = ("email", "email address")


@dataclass
class Roster:
    sheet: Sheet
    source: Source
    #: One for each row of the sheet; None where the row is no student's.
    rows: list[Person | None]

    @property
    def people(self) -> list[Person]:
        return list(dict.fromkeys(filter(None, self.rows)))


@dataclass
class Worksheet:
    """An LMS's file, and the place in it where the grades go."""

    roster: Roster
    column: int
    #: What the LMS grades the assignment out of, if it says.
    maximum: float | None
    decimal_mark: str = "."
    is_new_column: bool = False
    #: The rows that have to stay as they are, each with the reason.
    fixed: dict[Person, str] = field(default_factory=dict)
    #: The column of text that the LMS shows to students.
    comments: int | None = None
    #: Advice on uploading it.
    note: str = ""


def whole_id(cell: str) -> str:
    """Restore an id that a spreadsheet has formatted as a number."""
    return re.sub(r"^(\d+)[.,]00?$", r"\1", cell)


def full_names(sheet: Sheet) -> list[str]:
    whole = sheet.values("student", "full name", "name", "student name")
    firsts = sheet.values("first name", "given name")
    lasts = sheet.values("last name", "surname", "family name")
    return [
        f"{last}, {first}" if first or last else name
        for name, first, last in zip(whole, firsts, lasts, strict=True)
    ]


def listed_people(sheet: Sheet) -> list[Person | None]:
    columns = (sheet.values(*ID_HEADINGS), sheet.values(*EMAIL_HEADINGS))
    people: list[Person | None] = []
    for name, key, email, user_id in zip(
        full_names(sheet), *columns, sheet.values("lms user id"), strict=True
    ):
        person = Person.named("roster", whole_id(key) or email, name, email)
        people.append(
            replace(person, lms_user_id=whole_id(user_id)) if person.key or name else None
        )
    return people
