"""Grades as a plain CSV file, with a column for each item."""

from pathlib import Path

from autograder.course.gradebook.grades import ClassGrades, StudentGrade
from autograder.course.gradebook.submissions import show_number
from autograder.course.lms.sheets import inert, write_csv
from autograder.course.lms.summary import ExportSummary


def write_table(grades: ClassGrades, path: Path) -> ExportSummary:
    header = ["student_id", "last_name", "first_name", "email", "status", "score", "max_score"]
    header += ["raw_score", "late_penalty"]
    # An item may be called `score` too, and a repeated heading hides a column from most readers.
    reserved = {*header, "notes"}
    header += [f"item {c.id}" if c.id in reserved else inert(c.id) for c in grades.columns]
    rows, summary = [[*header, "notes"]], ExportSummary("grade")
    for grade in grades.students.values():
        numbers = [None, grades.max_score, None, None]
        if grade.final_score is None:
            summary.leave_out(grade)
        else:
            summary.include(grade)
            stored = grade.submission
            numbers = [grade.final_score, grades.max_score, stored.raw_score(), stored.penalty()]
        numbers += [grade.points(column.cells) for column in grades.columns]
        shown = ["" if number is None else show_number(number) for number in numbers]
        rows.append([*identity(grade), grade.status, *shown, inert("; ".join(grade.notes))])
    write_csv(path, rows)
    return summary


def identity(grade: StudentGrade) -> list[str]:
    student = grade.student
    return list(map(inert, (student.key, student.last_name, student.first_name, student.email)))
