"""Each student's grade for an assignment, or why there is none yet."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from autograder.course.gradebook.assignments import GradedCell, StoredAssignment, read_assignment
from autograder.course.gradebook.columns import Column, graded_columns
from autograder.course.gradebook.database import open_gradebook
from autograder.course.gradebook.imports import ImportLog, read_import_log
from autograder.course.gradebook.records import GradingRecord, read_records
from autograder.course.gradebook.students import Person, read_students
from autograder.course.gradebook.submissions import StoredSubmission, read_submissions, total
from autograder.course.settings import CourseSettings

GradeStatus = Literal[
    "graded",
    "needs manual grade",
    "not graded",  # handed in, or handed in again, since the last run of a grader
    "unreadable",
    "grader fault",
    "not imported",  # the LMS has an upload that could not be placed
    "missing",
]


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

    @property
    def notes(self) -> list[str]:
        return [self.reason, *self.remarks] if self.reason else self.remarks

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


def load_grades(settings: CourseSettings, name: str, *, results: bool = False) -> ClassGrades:
    """Work out every student's status and grade. `results` also loads the verdicts behind them."""
    with open_gradebook(settings.db_url) as book:
        assignment = read_assignment(book, name, may_be_empty=True)
        people, submissions = read_students(book), read_submissions(book, assignment)
        records = read_records(book, name, results=results)
    imports, cells = read_import_log(settings.root, name), assignment.graded_cells
    handed_in = set(settings.students("submitted", name))
    excluded = set(settings.student_id_exclude.split(","))

    students = {}
    for id in sorted((people.keys() | handed_in) - excluded):
        submission = submissions.get(id, StoredSubmission())
        record = records.get(id, GradingRecord())
        grade = students[id] = StudentGrade(
            people.get(id, Person("roster", id)), submission, record
        )
        waiting = [cell for cell in cells if cell.key not in submission.scores]
        is_current = submission.copies and not record.outdated
        if id in handed_in and (not is_current or _resubmitted(settings, name, id)):
            grade.status, grade.reason = _without_grading(record)
        elif id in imports.refused and (waiting or not submission.copies):
            grade.status = "not imported"
        elif submission.copies:
            grade.status, grade.reason = _status(grade, waiting, imports)
        grade.late = submission.seconds_late(assignment.due) > 0
        grade.remarks = _remarks(grade, imports)
    return ClassGrades(settings, assignment, imports, students)


def _resubmitted(settings: CourseSettings, assignment: str, student: str) -> bool:
    """Say whether `nbgrader collect` has brought newer work than was graded."""
    try:
        handed_in, graded = (
            (settings.folder(step, assignment, student) / "timestamp.txt").read_bytes().strip()
            for step in ("submitted", "autograded")
        )
    except FileNotFoundError:
        return False
    return handed_in != graded


def _without_grading(record: GradingRecord) -> tuple[GradeStatus, str]:
    if record.unscored:
        return ("grader fault" if record.has("fault") else "unreadable"), ""
    return "not graded", "run `drillbook grade`"


def _status(
    grade: StudentGrade, waiting: list[GradedCell], imports: ImportLog
) -> tuple[GradeStatus, str]:
    if any(not cell.manual or cell.notebook in grade.record.unscored for cell in waiting):
        return _without_grading(grade.record)
    # A cell worth no points cannot change the grade.
    if names := [cell.name for cell in waiting if cell.max_score]:
        return "needs manual grade", f"no score yet for {', '.join(names)}"
    entry = imports.entries.get(grade.student.key)
    earlier = (entry.earlier_marks if entry else {}).items()
    marks = {
        "/".join(k): c.manual for k, c in grade.submission.cells.items() if c.needs_manual_grade
    }
    if stale := sorted(name for name, score in earlier if marks.get(name) == score):
        return "needs manual grade", (
            f"the score given by hand to {', '.join(stale)} is for work that has since been "
            "replaced; change or resolve it in formgrader"
        )
    return "graded", ""


def _remarks(grade: StudentGrade, imports: ImportLog) -> list[str]:
    id = grade.student.key
    remarks = [flag.text for flag in grade.record.flags]
    if entry := imports.entries.get(id):
        remarks += entry.notes
    if id in imports.refused:
        remarks.append(f"latest upload not imported: {imports.refused[id]}")
    if grade.submission.flagged:
        remarks.append("flagged in formgrader")
    return remarks
