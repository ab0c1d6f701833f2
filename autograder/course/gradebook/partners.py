"""Chooses the one submission that gives a group of partners their grade."""

from collections.abc import Mapping
from datetime import datetime
from typing import TYPE_CHECKING

from autograder.course.gradebook.arrangements import Partners

if TYPE_CHECKING:
    from autograder.course.gradebook.grades import StudentGrade


def share_grade(partners: Partners, grades: Mapping[str, "StudentGrade"]) -> None:
    """Give each member the grade of the group's work, or say that it is not clear which that is."""
    members = [grades[id] for id in partners.members if id in grades]
    handed_in = [grade for grade in members if grade.status != "missing"]
    chosen = [grade for grade in handed_in if grade.student.key == partners.chosen]
    # Of copies of the same work, the earliest counts. One without a time was not late.
    candidates = chosen or sorted(handed_in, key=lambda g: g.submission.timestamp or datetime.min)
    if not candidates:
        return
    source = next((grade for grade in candidates if grade.status == "not graded"), candidates[0])
    if source.status != "not graded" and any(_differs(grade, source) for grade in candidates):
        names = " and ".join(grade.student.key for grade in candidates)
        for grade in members:
            grade.status = "partners differ"
            grade.reason = (
                f"the work or the marks of {names} differ; choose with "
                "`drillbook course partners ... --use STUDENT`"
            )
        return
    for grade in members:
        if grade is not source:
            grade.work_of = source.student.key
            grade.submission, grade.record = source.submission, source.record
            grade.status, grade.reason, grade.late = source.status, source.reason, source.late
            grade.cautions = source.cautions
            grade.remarks = [f"the work was handed in by {source.student.key}"]


def _differs(other: "StudentGrade", source: "StudentGrade") -> bool:
    """Say whether taking `source` would pass over other work, or a mark that somebody gave."""
    if other is source:
        return False
    ours, theirs = source.submission, other.submission
    digests = [{work.digest for work in stored.work.values()} for stored in (ours, theirs)]
    marks = [key for key, cell in theirs.cells.items() if cell.is_marked and key in theirs.scores]
    is_same_work = bool(digests[0]) and digests[0] == digests[1]
    return not is_same_work or any(theirs.scores[key] != ours.scores.get(key) for key in marks)
