"""Each student's feedback page, in a zip that their LMS can hand back."""

from collections import defaultdict
from pathlib import Path

from autograder.course.gradebook.grades import ClassGrades
from autograder.course.grading.feedback import write_feedback
from autograder.course.lms import canvas, moodle
from autograder.course.lms.archives import writing_zip
from autograder.course.lms.summary import ExportSummary
from autograder.course.lms.vendors import read_roster
from autograder.course.settings import CourseSettings
from autograder.errors import UserError


def write_feedback_zip(
    settings: CourseSettings, grades: ClassGrades, path: Path, worksheet: Path | None
) -> ExportSummary:
    recipients = _participants(worksheet, grades) if worksheet else {}
    summary = ExportSummary("feedback page")
    scored = [id for id, grade in grades.students.items() if grade.has_scores]
    pages = write_feedback(settings.root, grades.assignment.name, scored) if scored else {}
    sources = {link.student: link.source for link in grades.imports.links}
    with writing_zip(path) as archive:
        for id, grade in grades.students.items():
            if not pages.get(id):
                summary.leave_out(grade)
                folder = settings.folder("feedback", grades.assignment.name, id)
                for name in grades.assignment.notebooks:  # an earlier page would show an old score
                    (folder / f"{name}.html").unlink(missing_ok=True)
                continue
            summary.include(grade)
            entry = grades.imports.entries.get(id)
            for page in pages[id]:
                prefix = entry.prefixes.get(page.stem) if entry else None
                if id in recipients:
                    for key in recipients[id]:
                        archive.write(
                            page, f"{moodle.feedback_folder(key)}/{page.stem}-feedback.html"
                        )
                elif prefix is None or worksheet:
                    archive.write(page, f"{id}/{page.name}")
                    if sources:
                        cause = f"the LMS has no upload of theirs, so send them the zip's {id}/"
                        summary.doubtful.append((grade.label, cause + page.name))
                elif sources[id] == "moodle":
                    archive.write(page, f"{prefix}_{page.stem}-feedback.html")
                else:
                    name = canvas.feedback_name(prefix, page.stem)
                    archive.writestr(name, canvas.feedback_notebook(page))
    if "moodle" in sources.values() and not worksheet:
        summary.notes.append("If Moodle's submissions were by groups, add --into WORKSHEET.")
    if "moodle" in sources.values():
        summary.notes.append(moodle.GRADES_FIRST)
    summary.notes.append(f"The pages are also in {settings.root / settings.feedback_directory}.")
    return summary


def _participants(worksheet: Path, grades: ClassGrades) -> dict[str, list[str]]:
    """List the Moodle ids of each student or group. Feedback goes back under each member's id."""
    roster = read_roster(worksheet)
    if roster.source != "moodle":
        raise UserError(f"{worksheet}: not a Moodle grading worksheet. Feedback needs no other.")
    keys = defaultdict(list)
    for person, owner in zip(roster.rows, moodle.owners_of_rows(roster, grades), strict=True):
        if person and owner:
            keys[owner].append(person.key)
    return keys
