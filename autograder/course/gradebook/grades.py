"""Each student's grade for an assignment, or why there is none yet."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Literal

from autograder.course.gradebook.arrangements import DailyPenalty, read_arrangements
from autograder.course.gradebook.assignments import (
    CellKey,
    GradedCell,
    StoredAssignment,
    read_assignment,
)
from autograder.course.gradebook.columns import Column, graded_columns
from autograder.course.gradebook.database import open_gradebook
from autograder.course.gradebook.flags import Flag
from autograder.course.gradebook.freshness import Freshness
from autograder.course.gradebook.imports import ImportLog, read_import_log
from autograder.course.gradebook.partners import share_grade
from autograder.course.gradebook.penalties import apply_penalties
from autograder.course.gradebook.records import GradingRecord, read_records
from autograder.course.gradebook.students import Person, read_students
from autograder.course.gradebook.submissions import StoredSubmission, read_submissions, total
from autograder.course.listing import list_names
from autograder.course.settings import CourseSettings

GradeStatus = Literal[
    "graded",
    "needs manual grade",
    "not graded",  # handed in, or handed in again, since the last run of a grader
    "unreadable",
    "grader fault",
    "not imported",  # the LMS has an upload that could not be placed
    "partners differ",  # each handed in work, and nobody has said whose counts
    "excused",
    "missing",
]
_NOT_GRADED: tuple[GradeStatus, str] = ("not graded", "run `drillbook grade`")
_HELD = "the score given by hand is for work that has since been replaced; change or confirm it"


@dataclass
class StudentGrade:
    student: Person
    submission: StoredSubmission
    record: GradingRecord
    status: GradeStatus = "missing"
    #: What the grade is waiting for.
    reason: str = ""
    #: Whatever the import and the grader thought the instructor should know.
    remarks: list[str] = field(default_factory=list)
    late: bool = False
    #: Those of the remarks that put the score itself in doubt. The term's total repeats them.
    cautions: list[str] = field(default_factory=list)
    #: The partner whose submission and record these are, if they are not the student's own.
    work_of: str = ""

    @property
    def notes(self) -> list[str]:
        return [self.reason, *self.remarks] if self.reason else self.remarks

    @property
    def left(self) -> dict[CellKey, str]:
        """The cells that wait for a person, apart from ordinary written answers, with the cause."""
        if self.status == "excused":
            return {}
        scores = self.submission.scores
        causes = {key: flag.text for key, flag in self.record.left.items() if key not in scores}
        return causes | dict.fromkeys(self.submission.held, _HELD)

    @property
    def label(self) -> str:
        return self.student.label(self.student.key)

    @property
    def has_scores(self) -> bool:
        return self.status in ("graded", "needs manual grade")

    @property
    def final_score(self) -> float | None:
        return self.submission.score() if self.status == "graded" else None

    def points(self, cells: Iterable[GradedCell]) -> float | None:
        """Add up these cells' scores. The result is None unless every one has a score."""
        scores = [self.submission.scores.get(cell.key) for cell in cells]
        known = [score for score in scores if score is not None]
        return total(known) if self.has_scores and len(known) == len(scores) else None


@dataclass
class ClassGrades:
    settings: CourseSettings
    assignment: StoredAssignment
    imports: ImportLog
    #: By nbgrader id, in order.
    students: dict[str, StudentGrade]

    @cached_property
    def columns(self) -> list[Column]:
        return graded_columns(self.settings, self.assignment)

    @property
    def people(self) -> dict[str, Person]:
        return {id: grade.student for id, grade in self.students.items()}

    @cached_property
    def max_score(self) -> float:
        return total(cell.max_score for cell in self.assignment.graded_cells)


def load_grades(
    settings: CourseSettings, name: str, *, results: bool = False, check_files: bool = True
) -> ClassGrades:
    """Work out every student's status and grade.

    `results` also loads the verdicts. `check_files=False` saves reading `submitted/`, for a
    caller who knows that the students whom it asks about have just been graded.
    """
    imports, arrangements = read_import_log(settings.root, name), read_arrangements(settings.root)
    with open_gradebook(settings.db_url) as book:
        assignment = read_assignment(book, name, may_be_empty=True)
        people, submissions = read_students(book), read_submissions(book, assignment)
        records = read_records(book, name, results=results)
        freshness = Freshness(settings, assignment)
        with_old_marks = {id for id, entry in imports.entries.items() if entry.earlier_marks}
        freshness.note_earlier_grading(
            book, {id: s for id, s in submissions.items() if id in with_old_marks}
        )
        faults = apply_penalties(settings, book, assignment, submissions)
    handed_in = set(settings.students("submitted", name))
    excluded = set(settings.student_id_exclude.split(","))
    cells, notebooks = assignment.graded_cells, assignment.notebooks

    daily = arrangements.daily_penalty
    grace = daily.grace.total_seconds() if daily else 0.0
    students = {}
    for id in sorted((people.keys() | handed_in) - excluded):
        stored, record = submissions.get(id, StoredSubmission()), records.get(id, GradingRecord())
        grade = students[id] = StudentGrade(people.get(id, Person("roster", id)), stored, record)
        waiting = [cell for cell in cells if cell.key not in stored.scores]
        if id in handed_in and (
            not stored.copies
            or record.outdated
            or freshness.assignment_changed(stored, notebooks)
            or (check_files and freshness.files_changed(id, stored, record, notebooks))
        ):
            grade.status, grade.reason = _NOT_GRADED
        elif id in imports.refused and (waiting or not stored.copies):
            grade.status = "not imported"
        elif id in faults:
            grade.status = "grader fault"
            record.flags.append(Flag("fault", faults[id]))
        elif id in handed_in or stored.scores or record.digests:
            grade.status, grade.reason = _status(grade, waiting)
        grade.late = stored.seconds_late(assignment.due) > grace
        grade.cautions = _cautions(grade, imports, daily, assignment.due)
        grade.remarks = _remarks(grade, imports) + grade.cautions
    arranged = arrangements.of(name)
    for partners in arranged.partners:
        share_grade(partners, students)
    for id in students.keys() & arranged.excused:
        students[id].status, students[id].reason, students[id].remarks = "excused", "", []
    return ClassGrades(settings, assignment, imports, students)


def _status(grade: StudentGrade, waiting: list[GradedCell]) -> tuple[GradeStatus, str]:
    """Decide the status of work whose stored scores are up to date."""
    record, left = grade.record, grade.left
    if any(cell.notebook in record.unscored for cell in waiting):
        return ("grader fault" if record.has("fault") else "unreadable"), ""
    if any(not cell.manual and cell.key not in left for cell in waiting):
        return _NOT_GRADED
    reasons = [f"{name} is left for a person: {cause}" for (_, name), cause in left.items()]
    # A cell worth no points cannot change the grade.
    if names := [cell.name for cell in waiting if cell.max_score and cell.key not in left]:
        reasons.append(f"no score yet for {list_names(names, most=3)}")
    return ("needs manual grade", "; ".join(reasons)) if reasons else ("graded", "")


def _cautions(
    grade: StudentGrade, imports: ImportLog, daily: DailyPenalty | None, due: datetime | None
) -> list[str]:
    id, cautions = grade.student.key, []
    if id in imports.refused:
        cautions.append(f"latest upload not imported: {imports.refused[id]}")
    entry = imports.entries.get(id)
    if entry and entry.doubt_about_time:
        cautions.append(entry.doubt_about_time)
    elif entry and entry.is_late_by_an_unknown_time and due and (daily or not grade.late):
        # The real time would decide the penalty.
        if not grade.submission.seconds_late(due):
            taken = "within the extension or the new due date, so not penalized"
        elif not grade.late:
            taken = "within the grace, so not penalized"
        else:
            taken = "the least that it can be"
        cautions.append(f"late by an unknown time, taken as {taken}; import with --times")
    return cautions


def _remarks(grade: StudentGrade, imports: ImportLog) -> list[str]:
    id = grade.student.key
    remarks = [flag.text for flag in grade.record.flags]
    if grade.record.unscored and grade.has_scores:
        remarks.insert(0, "scored by hand")
    if entry := imports.entries.get(id):
        remarks += entry.notes
    if grade.submission.flagged:
        remarks.append("flagged in formgrader")
    return remarks
