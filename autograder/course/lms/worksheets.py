"""Writes grades into the instructor's own Canvas gradebook or Moodle grading worksheet."""

from pathlib import Path

from autograder.course.gradebook.grades import ClassGrades
from autograder.course.gradebook.submissions import show_number
from autograder.course.lms.moodle import owners_of_rows
from autograder.course.lms.people import identify
from autograder.course.lms.rosters import Worksheet
from autograder.course.lms.sheets import Sheet, inert, write_csv
from autograder.course.lms.summary import ExportSummary


def fill(
    worksheet: Worksheet, grades: ClassGrades, path: Path, scale: bool = True
) -> ExportSummary:
    """Write a copy of the worksheet with the final grades filled in."""
    roster, column, maximum = worksheet.roster, worksheet.column, worksheet.maximum
    sheet, summary = roster.sheet, ExportSummary("grade")
    factor = 1.0
    if worksheet.is_new_column:
        summary.notes.append(f"{sheet.header[column]!r} is a new column; Canvas asks what it is.")
    if scale and maximum and grades.max_score and maximum != grades.max_score:
        factor = maximum / grades.max_score
        summary.notes.append(
            f"Grades are scaled from {grades.max_score:g} points to the {maximum:g} that the "
            "file states. --no-scale leaves them as they are."
        )

    placed = set()
    certain = identify(roster.people, grades.people, grades.imports.links, by_name=False)
    for row, person, id in zip(
        sheet.rows, roster.rows, owners_of_rows(roster, grades), strict=True
    ):
        if person is None:
            continue
        before = row[column].strip()
        grade = grades.students.get(id or "")
        placed |= {id, grade and grade.work_of}
        label = person.label(person.key)
        if grade is None:
            summary.left_out.append((label, "missing"))
        elif grade.status == "excused" and roster.source == "canvas":
            row[column] = "EX"
            summary.include(grade)
        elif grade.final_score is None:
            summary.leave_out(grade, f"the file's {before} stays" if before else "")
        elif person in worksheet.fixed:
            summary.left_out.append((label, worksheet.fixed[person]))
        elif before.upper() == "EX":
            summary.left_out.append((label, "excused in the file"))
        else:
            points = grade.final_score * factor
            if roster.source == "moodle" and maximum and round(points, 2) > maximum:
                summary.notes.append(
                    f"{label}: {points:g} is cut to {maximum:g}, Moodle's maximum."
                )
                points = maximum
            row[column] = show_number(points, 2).replace(".", worksheet.decimal_mark)
            summary.include(grade)
            if any(map(str.isalpha, before)):
                summary.doubtful.append((grade.label, f"a number replaces {before!r}"))
            if certain.get(person) != id:
                summary.doubtful.append((grade.label, "matched to a row by name alone"))
    for id, grade in grades.students.items():
        if id in placed or grade.status == "missing":
            continue
        if grade.final_score is None:
            summary.leave_out(grade)
        else:
            reason = f"handed in work, but no row in {sheet.path} is known to be theirs"
            summary.left_out.append((grade.label, reason))

    if worksheet.note:
        summary.notes.append(worksheet.note)
    _quote_formulas(sheet, worksheet.comments)
    # Canvas reads commas or semicolons. Moodle expects commas, whatever Excel made of them.
    semicolons = roster.source == "canvas" and sheet.delimiter == ";"
    write_csv(path, [sheet.header, *sheet.rows], ";" if semicolons else ",", sheet.bom)
    return summary


def _quote_formulas(sheet: Sheet, comments: int | None) -> None:
    """Quote formulas, except in comments, where Moodle would show the student the apostrophe."""
    for row in sheet.rows:
        row[:] = [cell if place == comments else inert(cell) for place, cell in enumerate(row)]
