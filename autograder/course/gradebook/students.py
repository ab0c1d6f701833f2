"""The students in the gradebook."""

import difflib
import re
import unicodedata
from collections import defaultdict
from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from autograder.course.gradebook.database import Gradebook
from autograder.errors import UserError

Source = Literal["canvas", "moodle", "roster"]


class Person(Struct, frozen=True):
    """Someone as a download, a worksheet or a roster describes them."""

    source: Source
    #: Canvas's user id, Moodle's participant id (which changes with the assignment), or the id
    #: in a plain roster.
    key: str
    first_name: str = ""
    last_name: str = ""
    email: str = ""
    #: Other ids that the gradebook may know them by.
    logins: tuple[str, ...] = ()
    lms_user_id: str = ""

    @classmethod
    def named(
        cls, source: Source, key: str, name: str, email: str = "", logins: tuple[str, ...] = ()
    ) -> "Person":
        """Make a person from a whole name, as `Doe, Jane` or `Jane Doe`."""
        if "," in name:
            last, _, first = name.partition(",")
        else:
            first, _, last = name.strip().rpartition(" ")
        return cls(source, key, first.strip(), last.strip(), email, logins)

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()

    def label(self, id: str) -> str:
        return f"{self.name} ({id})" if self.name else id

    @property
    def user_id(self) -> str:
        """The LMS's id for them, if it holds for the whole course."""
        return self.key if self.source == "canvas" and self.key.isdigit() else self.lms_user_id


def read_students(book: Gradebook) -> dict[str, Person]:
    rows = book.read("SELECT id, first_name, last_name, email, lms_user_id FROM student")
    return {
        id: Person("roster", id, first or "", last or "", email or "", (), user_id or "")
        for id, first, last, email, user_id in rows
    }


def save_students(book: Gradebook, people: Mapping[str, Person]) -> None:
    """Add the students who are new, and fill in what is unknown about the others."""
    students = read_students(book)
    added, completed = [], []
    for id, person in people.items():
        known = students.get(id, Person("roster", id))
        # A Canvas download gives a name only run together, which a roster's may replace.
        has_better_name = not known.name or (person.first_name and not known.first_name)
        named = person if has_better_name else known
        row = {
            "id": id,
            "first": named.first_name[:128] or None,
            "last": named.last_name[:128] or None,
            "email": known.email or person.email[:128] or None,
            "user_id": known.lms_user_id or person.user_id[:128] or None,
        }
        before = (id, known.first_name, known.last_name, known.email, known.lms_user_id)
        if id not in students:
            added.append(row)
        elif tuple(value or "" for value in row.values()) != before:
            completed.append(row)
    insert = """INSERT INTO student (id, first_name, last_name, email, lms_user_id)
        VALUES (:id, :first, :last, :email, :user_id)"""
    update = """UPDATE student SET first_name = :first, last_name = :last, email = :email,
        lms_user_id = :user_id WHERE id = :id"""
    book.write((insert, added), (update, completed))


class StudentFinder:
    """Finds a student by what a person would type: an id, an e-mail address or a full name."""

    def __init__(self, students: Mapping[str, Person]) -> None:
        self.students = students
        self._ids: dict[str, set[str]] = defaultdict(set)
        for id, student in students.items():
            first, last = student.first_name, student.last_name
            for text in (
                id,
                student.lms_user_id,
                student.email,
                f"{first} {last}",
                f"{last} {first}",
            ):
                if _spelling(text):
                    self._ids[_spelling(text)].add(id)

    def matches(self, text: str) -> set[str]:
        return self._ids.get(_spelling(text), set())

    def find(self, text: str) -> str:
        """Return the one student meant. A student's own id outweighs any other match."""
        found = {text} if text in self.students else self.matches(text)
        if len(found) == 1:
            return min(found)
        if found:
            raise UserError(f"{text!r} could be {' or '.join(sorted(found))}. Give the id.")
        close = difflib.get_close_matches(_spelling(text), self._ids, n=1)
        ids = sorted(self._ids[close[0]]) if close else []
        guess = f" Did you mean {self.students[ids[0]].label(ids[0])}?" if ids else ""
        raise UserError(
            f"The course has no student {text!r}.{guess} "
            "`drillbook course roster FILE` adds a class."
        )


def _spelling(text: str) -> str:
    """Drop case, spaces and commas, since Canvas's download runs `Doe, Jane` together."""
    return re.sub(r"[\s,]", "", unicodedata.normalize("NFC", text).casefold())
