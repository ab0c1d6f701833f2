"""Rubrics and marks, and the score and the comment that they come to.

Values are shares of a cell's points, so marks follow when the instructor changes those points.
"""

import math
import re
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from autograder.course.gradebook.submissions import show_number
from autograder.errors import UserError

MAX_POINTS = 50
MAX_WORDS = 10_000

_LISTED_POINT = re.compile(r"^- ([✓✗]) (.*) \(([^()\n]*)\)$\n?", re.MULTILINE)


class RubricPoint(Struct, frozen=True):
    id: str
    #: Markdown, on one line.
    text: str
    #: Negative for a deduction.
    share: float


class Rubric(Struct, frozen=True):
    points: Annotated[tuple[RubricPoint, ...], Meta(max_length=MAX_POINTS)] = ()
    #: Scores start from full marks, and not from 0.
    from_full: bool = False


class Mark(Struct, frozen=True):
    """What a marker has decided about an answer."""

    basis: Literal[
        "none",  # no score yet, though there may be a comment
        "rubric",  # the ticked points, plus `share`
        "zero",  # every point is missed
        "typed",  # `share` alone
        "automatic",  # the grader's score stands, and follows a regrade
    ] = "none"
    #: Ids of rubric points. That of a deleted point stays, so that the deletion can be undone.
    ticks: tuple[str, ...] = ()
    share: float = 0.0
    words: str = ""


class PointResult(NamedTuple):
    """A rubric point as one student stands on it."""

    point: RubricPoint
    #: False for a point that was missed, and for a deduction.
    made: bool
    #: Such as `1 of 1` or `−0.5`.
    worth: str


def score_of(mark: Mark, rubric: Rubric, out_of: float) -> float | None:
    """Return the manual score that a mark gives, which is None if it gives none."""
    if mark.basis in ("none", "automatic"):
        return None
    share = mark.share + (_ticked_share(mark, rubric) if mark.basis == "rubric" else 0.0)
    if share > 1 or math.isclose(share, 1):
        return out_of
    return min(out_of, round(max(0.0, share) * out_of, 2 if mark.basis == "rubric" else 6))


def _ticked_share(mark: Mark, rubric: Rubric) -> float:
    start = 1.0 if rubric.from_full else 0.0
    return start + sum(point.share for point in rubric.points if point.id in mark.ticks)


def toggled(mark: Mark, point: str) -> Mark:
    """Tick or untick a point. Without any tick the answer is unmarked again, and not a 0."""
    ticks = tuple(sorted(set(mark.ticks) ^ {point}))
    if not ticks:
        return Mark(words=mark.words)
    return Mark("rubric", ticks, mark.share if mark.basis == "rubric" else 0.0, mark.words)


def with_full_marks(mark: Mark, rubric: Rubric) -> Mark:
    gains = tuple(sorted(point.id for point in rubric.points if point.share > 0))
    ticked = Mark("rubric", gains, words=mark.words)
    if gains and math.isclose(_ticked_share(ticked, rubric), 1):
        return ticked
    return Mark("typed", share=1.0, words=mark.words)


def with_no_marks(mark: Mark, rubric: Rubric) -> Mark:
    has_gains = any(point.share > 0 for point in rubric.points)
    return Mark("zero" if has_gains else "typed", words=mark.words)


def with_score(mark: Mark, rubric: Rubric, out_of: float, text: str) -> Mark:
    """Give a typed score. Ticks stay, and the difference from them is kept as an adjustment."""
    if not text.strip():
        return Mark(words=mark.words)
    score = read_number(text)
    if not 0 <= score <= out_of:
        raise UserError(f"The score must be from 0 to {show_number(out_of)}.")
    share = share_of(score, out_of)
    if mark.basis == "rubric":
        return replace(mark, share=round(share - _ticked_share(mark, rubric), 9))
    return Mark("typed", share=share, words=mark.words)


def with_words(mark: Mark, text: str) -> Mark:
    if len(text) > MAX_WORDS:
        raise UserError(f"A comment may have at most {MAX_WORDS:,} characters.")
    return replace(mark, words=text.strip())


def with_paragraph_toggled(mark: Mark, paragraph: str) -> Mark:
    """Add a reusable comment, or take it out if it is there."""
    present = paragraphs(mark.words)
    others = [each for each in present if each != paragraph]
    return with_words(mark, "\n\n".join(others if paragraph in present else [*others, paragraph]))


def paragraphs(words: str) -> list[str]:
    return [each.strip() for each in words.split("\n\n") if each.strip()]


def share_of(points: float, out_of: float) -> float:
    return points / (out_of or 1.0)


def read_number(text: str) -> float:
    """Read points as people type them: `1.5`, `1,5`, `−1` or `2/3`."""
    top, slash, bottom = text.replace(",", ".").replace("−", "-").partition("/")
    try:
        number = float(top) / float(bottom) if slash else float(top)
    except (ValueError, ZeroDivisionError):
        number = math.nan
    if not math.isfinite(number):
        raise UserError(f"“{text[:40]}” is not a number of points.")
    return number


def show_signed(points: float) -> str:
    return ("−" if points < 0 else "+") + show_number(abs(points), 2)


def point_results(mark: Mark, rubric: Rubric, out_of: float) -> list[PointResult]:
    """List the points that were made and missed, and the deductions that apply."""
    if mark.basis not in ("rubric", "zero"):
        return []
    results = []
    for point in rubric.points:
        is_ticked, worth = point.id in mark.ticks, show_number(point.share * out_of, 2)
        if point.share > 0:
            earned = worth if is_ticked else "0"
            results.append(PointResult(point, is_ticked, f"{earned} of {worth}"))
        elif is_ticked:
            results.append(PointResult(point, False, show_signed(point.share * out_of)))
    return results


def comment_for(mark: Mark, rubric: Rubric, out_of: float) -> str:
    """Write the comment for the gradebook, so that nbgrader's own pages show the points too."""
    lines = [
        f"- {'✓' if made else '✗'} {point.text} ({worth})"
        for point, made, worth in point_results(mark, rubric, out_of)
    ]
    return "\n\n".join(filter(None, ["\n".join(lines), mark.words]))


def listed_points(comment: str) -> list[tuple[bool, str, str]]:
    """Read back what `comment_for` listed: whether each point was made, its text and its worth."""
    return [(tick == "✓", text, worth) for tick, text, worth in _LISTED_POINT.findall(comment)]


def own_words(comment: str) -> str:
    """Return a gradebook's comment without the rubric points that `comment_for` listed."""
    return _LISTED_POINT.sub("", comment).strip()
