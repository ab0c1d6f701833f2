"""Verdicts are data. The quiz, the notebook and the grader each show them in their own way."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

Status = Literal[
    "right",
    "partial",
    "wrong",
    "blank",  # nothing was answered
    "unreadable",  # costs no attempt in practice
    "unsure",  # it may be right: the learner is asked again, or a person decides
    "stopped",  # by a limit, or by the interpreter's death
    "manual",  # prose, which a person scores
]


class CheckResult(Struct, frozen=True):
    """One named check of a coding exercise."""

    title: str
    status: Literal["passed", "failed", "skipped"]
    #: What went wrong. Never holds a hidden input.
    detail: str = ""


class NamedMistake(Struct, frozen=True, omit_defaults=True):
    id: str
    advice: str
    #: The pack's title, if it gives one. Show `shown_title`.
    title: str = ""

    @property
    def shown_title(self) -> str:
        """What learners see in place of the id."""
        return self.title or self.id.replace("-", " ").capitalize()


class Verdict(Struct, frozen=True, kw_only=True, omit_defaults=True):
    part: str
    status: Status
    score: float
    max_score: float
    mistakes: list[NamedMistake] = []
    #: The most useful thing to say beyond the named mistakes. Never gives the key away.
    advice: str = ""
    #: The answer as it was understood.
    read_as: str = ""
    checks: list[CheckResult] = []
    #: Python that the learner can rerun to see the first failure.
    example: str = ""
    #: Equal for equal wrong answers, so that a class's can be grouped.
    fingerprint: str = ""
    #: Why the status is `stopped`. Reads on from "Your code ".
    stopped_by: str = ""
    #: Some of the code that was asked for is not defined, or is still a stub.
    unfinished: bool = False

    def worth(self, points: float) -> float:
        """The score in a graded cell, whose points the instructor may have changed."""
        if self.score == self.max_score:
            return float(points)
        return round(self.score * points / self.max_score, 6)

    def out_of(self, points: float) -> "Verdict":
        """Restate the verdict in a graded cell's points."""
        return replace(self, score=self.worth(points), max_score=float(points))


class ItemResult(Struct, frozen=True):
    """The verdicts on an item's automatically scored parts."""

    id: str
    title: str
    verdicts: list[Verdict]

    @property
    def score(self) -> float:
        return round(sum(verdict.score for verdict in self.verdicts), 6)

    @property
    def max_score(self) -> float:
        return round(sum(verdict.max_score for verdict in self.verdicts), 6)

    @property
    def mistakes(self) -> list[str]:
        return list(dict.fromkeys(m.id for verdict in self.verdicts for m in verdict.mistakes))
