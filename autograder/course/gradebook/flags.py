"""Notes from grading for the instructor. This module is quick to import."""

from typing import Literal, get_args

from msgspec import Struct

FlagKind = Literal[
    "fault",  # of the grader or the course: no score
    "unreadable",  # no score
    "left",  # one cell has no score, and waits for a person
    "stopped",  # a limit, or the interpreter's death, ended some code
    "repaired",
    "flagged",  # anything else that the instructor should see
]
GRAVEST_FIRST: tuple[FlagKind, ...] = get_args(FlagKind)
UNSCORED: tuple[FlagKind, ...] = ("fault", "unreadable")


class Flag(Struct, frozen=True, omit_defaults=True):
    kind: FlagKind
    #: A sentence for the instructor. It may quote the student's own text.
    text: str
    #: The cell that is left for a person.
    cell: str = ""
    #: The cause may be removed, so each run grades the work again until a person scores the cell.
    retry: bool = False
