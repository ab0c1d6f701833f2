"""The term's totals as a plain CSV file, with a column for each assignment."""

from pathlib import Path

from autograder.course.gradebook.submissions import show_number
from autograder.course.gradebook.term_total import TermTotals
from autograder.course.lms.sheets import inert, write_csv
from autograder.course.lms.summary import ExportSummary
from autograder.course.lms.table import identity


def write_term_table(totals: TermTotals, path: Path) -> ExportSummary:
    header = ["student_id", "last_name", "first_name", "email", "status", "total"]
    header += [
        inert(f"{name} (of {show_number(points)})") for name, points in totals.counted.items()
    ]
    rows, summary = [[*header, "dropped", "notes"]], ExportSummary("total")
    for student in totals.totals:
        if student.percent is None:
            summary.leave_out(student)
        else:
            summary.include(student)
        percent = "" if student.percent is None else show_number(student.percent, 2)
        points = [
            p if isinstance(p, str) else show_number(p)
            for p in student.points_by_assignment.values()
        ]
        words = [inert(", ".join(student.dropped)), inert("; ".join(student.notes))]
        rows.append([*identity(student), student.status, percent, *points, *words])
    write_csv(path, rows)
    return summary
