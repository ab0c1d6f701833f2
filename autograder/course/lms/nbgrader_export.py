"""`nbgrader export`, without its zeros for work that has no grade yet."""

from pathlib import Path

from nbgrader.api import Gradebook
from nbgrader.plugins import CsvExportPlugin

from autograder.course.gradebook.grades import load_grades
from autograder.course.lms.sheets import inert, write_csv
from autograder.course.lms.table import identity
from autograder.course.settings import option_names, settings_from

HEADER = (
    "assignment", "duedate", "timestamp", "student_id", "last_name", "first_name", "email",
    "raw_score", "late_submission_penalty", "score", "max_score", "status",
)  # fmt: skip


class StatusExport(CsvExportPlugin):
    """nbgrader's columns and options, and a status.

    As in nbgrader, a student who handed in nothing gets 0, and work whose written answers wait
    gets its points so far. Work that the grader could not score in full, or has yet to, is blank.
    """

    def export(self, gradebook: Gradebook) -> None:
        directory = self.parent.coursedir  # type: ignore[union-attr]
        options = {name: getattr(directory, name) for name in option_names()}
        settings = settings_from(Path(directory.root).absolute(), self.config, options)
        students, assignments = set(map(str, self.student)), set(map(str, self.assignment))
        rows: list[list[object]] = []
        for assignment in gradebook.assignments:
            if assignments and assignment.name not in assignments:
                continue
            grades = load_grades(settings, assignment.name)
            for id, grade in grades.students.items():
                if students and id not in students:
                    continue
                raw, penalty = grade.submission.raw_score(), grade.submission.penalty()
                scores: list[float | None] = [raw, penalty, grade.submission.score()]
                if grade.left or not (grade.has_scores or grade.status == "missing"):
                    scores = [None] * 3
                    self.log.warning("%s, %r: %s; left blank", assignment.name, id, grade.status)
                when = [inert(assignment.name), assignment.duedate, grade.submission.timestamp]
                rows.append([*when, *identity(grade), *scores, grades.max_score, grade.status])
        destination = Path(self.to or "grades.csv")
        self.log.info("Exporting grades to %s", destination)
        write_csv(destination, [HEADER, *rows], bom=False)
