"""The instructor's decisions for the term: extensions, excuses, partners, penalty and weights."""

from contextlib import AbstractContextManager
from datetime import timedelta
from pathlib import Path

from msgspec import Struct

from autograder.course.gradebook.editing import editing
from autograder.stored import read_stored

FORMAT = 1


class Partners(Struct, omit_defaults=True):
    members: list[str]
    #: Whose work counts if several hand something in. Empty until the instructor says.
    chosen: str = ""


class AssignmentArrangements(Struct, omit_defaults=True):
    #: By student. nbgrader has a place for an extension only once there is a submission.
    extensions: dict[str, timedelta] = {}
    excused: list[str] = []
    partners: list[Partners] = []

    def with_partners(self, student: str) -> list[str]:
        return next((each.members for each in self.partners if student in each.members), [student])

    def pair(self, members: list[str]) -> None:
        """Make these students partners, in place of any other group that one of them is in."""
        if not any(set(each.members) == set(members) for each in self.partners):
            self.partners = [p for p in self.partners if set(p.members).isdisjoint(members)]
            self.partners.append(Partners(sorted(members)))

    def extension(self, student: str) -> timedelta:
        """Return the longest extension that the student or a partner has."""
        return max(self.extensions.get(who, timedelta()) for who in self.with_partners(student))


class DailyPenalty(Struct):
    #: Of the possible points, for each day that has begun.
    percent: float
    #: Work that is no later than this loses nothing.
    grace: timedelta = timedelta()


class Category(Struct):
    """Assignments that share a weight in the term's total."""

    #: Names or patterns such as `lab*`.
    patterns: list[str]
    weight: float
    drop_lowest: int = 0

    @property
    def name(self) -> str:
        return ",".join(self.patterns)


class Arrangements(Struct):
    format: int = FORMAT
    #: In which times without a zone are read. Empty for the configuration's, or the computer's.
    zone: str = ""
    #: Takes the place of the policy in nbgrader_config.py.
    daily_penalty: DailyPenalty | None = None
    categories: list[Category] = []
    assignments: dict[str, AssignmentArrangements] = {}

    def of(self, assignment: str) -> AssignmentArrangements:
        return self.assignments.setdefault(assignment, AssignmentArrangements())


def _path(root: Path) -> Path:
    return root / ".drillbook" / "term.json"


def read_arrangements(root: Path) -> Arrangements:
    if not _path(root).exists():
        return Arrangements()
    return read_stored(_path(root), Arrangements, FORMAT, "Restore it from a backup.")


def editing_arrangements(root: Path) -> AbstractContextManager[Arrangements]:
    return editing(_path(root), lambda: read_arrangements(root))
