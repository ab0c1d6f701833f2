"""The spread of a class's scores, and how each item behaved."""

import statistics
from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass

from autograder.course.gradebook.assignments import GradedCell
from autograder.course.gradebook.columns import Column
from autograder.course.gradebook.grades import StudentGrade
from autograder.course.gradebook.submissions import total

BINS = 10
#: With fewer students than this, a correlation is mostly noise.
FEWEST_TO_CORRELATE = 8


@dataclass(frozen=True)
class Distribution:
    #: By student id, over the cells that have been scored for everyone.
    scores: dict[str, float]
    out_of: float
    #: Students in each tenth of `out_of`; the last includes full marks and extra credit.
    counts: list[int]
    mean: float
    quartiles: list[float]


@dataclass(frozen=True)
class ItemMeasure:
    column: Column
    #: The points that the measures are out of: those of its cells that anyone has a score for.
    out_of: float
    #: The mean share of those points. The lower, the harder.
    mean_share: float | None
    #: Students by `full`, `partial`, `zero` and `blank`.
    outcomes: dict[str, list[StudentGrade]]
    #: The correlation of the item's score with the score on the rest.
    discrimination: float | None

    @property
    def count(self) -> int:
        return sum(map(len, self.outcomes.values()))


def _scored_for_all(cells: list[GradedCell], scored: list[StudentGrade]) -> list[GradedCell]:
    return [cell for cell in cells if all(cell.key in grade.submission.scores for grade in scored)]


def distribution(columns: list[Column], scored: list[StudentGrade]) -> Distribution | None:
    """Describe the class's scores, without half-marked cells, which would pass for low scores."""
    cells = _scored_for_all([cell for column in columns for cell in column.cells], scored)
    out_of = total(cell.max_score for cell in cells)
    if not scored or not out_of:
        return None
    scores = {grade.student.key: grade.points(cells) or 0.0 for grade in scored}
    values = list(scores.values())
    edges = [round(out_of * step / BINS, 6) for step in range(1, BINS)]
    bins = Counter(bisect_right(edges, value) for value in values)
    quartiles = statistics.quantiles(values, method="inclusive") if values[1:] else values * 3
    counts = [bins[step] for step in range(BINS)]
    return Distribution(scores, out_of, counts, statistics.fmean(values), quartiles)


def measure(column: Column, scored: list[StudentGrade], spread: Distribution | None) -> ItemMeasure:
    # An item that is partly prose is measured on the rest until all of the prose is marked.
    complete = _scored_for_all(column.cells, scored)
    cells = complete or column.cells
    out_of = total(cell.max_score for cell in cells)
    outcomes: dict[str, list[StudentGrade]] = {"full": [], "partial": [], "zero": [], "blank": []}
    own, rest = [], []
    for grade in scored:
        points = grade.points(cells)
        if points is None:
            continue
        outcomes[_outcome(grade, column, points, out_of)].append(grade)
        own.append(points)
        overall = spread.scores[grade.student.key] if spread else 0.0
        rest.append(round(overall - points, 6))
    if not complete:  # blank answers score 0 at once, so the marked ones are no fair sample
        return ItemMeasure(column, out_of, None, outcomes, None)
    mean_share = statistics.fmean(own) / out_of if own and out_of else None
    varied = len(own) >= FEWEST_TO_CORRELATE and len(set(own)) > 1 and len(set(rest)) > 1
    discrimination = statistics.correlation(own, rest) if varied else None
    return ItemMeasure(column, out_of, mean_share, outcomes, discrimination)


def _outcome(grade: StudentGrade, column: Column, points: float, out_of: float) -> str:
    if points >= out_of:
        return "full"
    if points > 0:
        return "partial"
    statuses = {v.status for r in grade.record.results if r.id == column.id for v in r.verdicts}
    return "blank" if statuses == {"blank"} else "zero"
