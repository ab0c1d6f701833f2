"""What the desk stores beside a score: the mark, and the work that it was given for."""

from typing import TypeVar

import msgspec
from msgspec import Struct

from autograder.course.desk.marks import Mark, Rubric
from autograder.stored import require_format

FORMAT = 1


class GivenMark(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    mark: Mark
    #: The digests of the answer and of its notebook, and the key of the answer's group.
    work: str
    notebook: str
    key: str
    #: It is this student's alone, and not shared with identical answers.
    alone: bool
    #: The automatic score at the time.
    auto: float | None
    #: As they were written. If the gradebook has others now, someone changed them in formgrader.
    score: float | None
    comment: str
    #: The work has been replaced. The mark holds again if the same work comes back.
    withdrawn: bool = False

    def explains(self, manual_score: float | None) -> bool:
        """Say whether the gradebook's score is still the one that this mark gave."""
        return not self.withdrawn and self.score == manual_score


class StoredRubric(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    rubric: Rubric


T = TypeVar("T", GivenMark, StoredRubric)


def to_json(stored: GivenMark | StoredRubric) -> str:
    return msgspec.json.encode(stored).decode()


def from_json(text: str, shape: type[T]) -> T:
    stored = msgspec.json.decode(text, type=shape)
    require_format("A mark in the gradebook", stored.format, FORMAT)
    return stored
