"""A feedback page for each graded notebook: one file, which fetches nothing and runs nothing."""

import shutil
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from markupsafe import Markup

from autograder.course.choosing import RECEIPTS
from autograder.course.desk.marks import listed_points, own_words
from autograder.course.desk.outcomes import feedback_comments
from autograder.course.gradebook.assignments import CellKey, SourceNotebook
from autograder.course.gradebook.database import open_gradebook
from autograder.course.gradebook.grades import StudentGrade, load_grades
from autograder.course.grading.permissions import file_mode, set_permissions
from autograder.course.grading.student_view import StudentView
from autograder.course.settings import load_settings
from autograder.files import write_whole
from autograder.notebooks.cells import Slot
from autograder.notebooks.html import cell_html, code_style, markdown_html, outputs_html
from autograder.notebooks.read import Cell, nbgrader_marks, read_notebook
from autograder.templating import render
from autograder.text.fonts import with_math_font

_FEEDBACK = "GenerateFeedback GenerateFeedbackApp BaseConverter"


@dataclass
class _Block:
    """One cell on the page."""

    name: str
    body: Markup
    outputs: Markup
    title: str = ""
    points: float | None = None
    score: float | None = None
    comment: str = ""
    #: For each rubric point: whether it was made, its text, and its worth.
    rubric: list[tuple[bool, Markup, str]] = field(default_factory=list)


def write_feedback(
    course: Path, assignment: str, students: Iterable[str] | None = None, folder: Path | None = None
) -> dict[str, list[Path]]:
    """Write pages where `nbgrader generate_feedback` would, or in `folder/STUDENT/`."""
    settings = load_settings(course)
    grades = load_grades(settings, assignment, results=True)
    with open_gradebook(settings.db_url) as book:
        comments = feedback_comments(book, grades)
    view, mode = StudentView(grades), file_mode(settings, _FEEDBACK, 644)
    titles = {cell.key: column.title for column in grades.columns for cell in column.cells}
    pages: dict[str, list[Path]] = {}
    for student in grades.students if students is None else students:
        author = grades.students[student].work_of if student in grades.students else ""
        graded = settings.folder("autograded", assignment, author or student)
        target = folder / student if folder else settings.folder("feedback", assignment, student)
        for name, source in grades.assignment.notebooks.items():
            if not (path := graded / f"{name}.ipynb").is_file():
                continue
            notebook = read_notebook(path, outputs=True)
            view.apply(notebook, name, student)
            grade, page = grades.students[student], target / f"{name}.html"
            html = _page(
                grade,
                comments[author or student],
                source,
                notebook["cells"],
                view.slots(name),
                titles,
            )
            write_whole(page, with_math_font(html))
            pages.setdefault(student, []).append(page)
        if student in pages and not folder:
            for receipt in RECEIPTS:
                (target / receipt).unlink(missing_ok=True)
                if (graded / receipt).is_file():  # `nbgrader release_feedback` needs them
                    shutil.copyfile(graded / receipt, target / receipt)
            set_permissions(settings, target, mode)
    return pages


def _title(slot: Slot | None) -> str:
    if not (slot and slot.item and slot.part):
        return ""
    return f"{slot.item.title} ({slot.part.id})" if len(slot.item.parts) > 1 else slot.item.title


def _page(
    grade: StudentGrade,
    comments: dict[CellKey, str],
    notebook: SourceNotebook,
    cells: list[Cell],
    slots: dict[str, Slot],
    titles: dict[CellKey, str],
) -> str:
    name, source, submission = notebook.name, notebook.cells, grade.submission
    blocks = []
    for cell in cells:
        grade_id = nbgrader_marks(cell).get("grade_id", "")
        slot = slots.get(grade_id)
        # The code of such a cell is the grader's own, and of no interest to the student.
        body = Markup() if slot and slot.kind == "marks" else cell_html(cell)
        block = _Block(grade_id, body, outputs_html(cell.get("outputs", [])))
        if grade_id in source:
            block.title, block.points = (
                _title(slot) or titles.get((name, grade_id), grade_id),
                source[grade_id].points,
            )
            block.score = submission.scores.get((name, grade_id)) if grade.has_scores else None
            comment = comments.get((name, grade_id))
            if comment and (name, grade_id) not in submission.held:
                block.comment = markdown_html(own_words(comment))
                listed = listed_points(comment)
                block.rubric = [(made, markdown_html(text), worth) for made, text, worth in listed]
        blocks.append(block)
    return render(
        "feedback/page.html.j2",
        notebook=name,
        grade=grade,
        student=grade.student.name or grade.student.key,
        blocks=blocks,
        total=submission.score(name),
        points=sum(cell.points or 0.0 for cell in source.values()),
        penalty=submission.penalty(name) if grade.has_scores else 0.0,
        code_style=code_style(),
    )
