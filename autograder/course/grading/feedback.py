"""A feedback page for each graded notebook: one file, which fetches nothing and runs nothing."""

import base64
import re
import shutil
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from autograder.course.gradebook.assignments import CellKey, SourceNotebook
from autograder.course.gradebook.database import open_gradebook
from autograder.course.gradebook.grades import StudentGrade, load_grades
from autograder.course.gradebook.submissions import read_comments
from autograder.course.grading.hiding import hidden_regions, hide_tests
from autograder.course.grading.jobs import RECEIPTS
from autograder.course.settings import load_settings
from autograder.course.snapshot import AssignmentSnapshot
from autograder.files import write_whole
from autograder.notebooks.cells import slots
from autograder.notebooks.read import Cell, nbgrader_marks, read_notebook
from autograder.templating import render
from autograder.text.latex import printable
from autograder.text.markdown import typeset

#: Longer cells are shown as they were typed, since formatting them could take minutes.
MAX_FORMATTED = 20_000

_COLOURS = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_PICTURES = ("image/png", "image/jpeg", "image/gif", "image/svg+xml")


@dataclass
class _Block:
    """One cell on the page."""

    name: str
    body: Markup
    #: (`picture`, a data address), or (`text` or `error`, text).
    outputs: list[tuple[str, str]] = field(default_factory=list)
    title: str = ""
    points: float | None = None
    score: float | None = None
    comment: str = ""


def write_feedback(
    course: Path, assignment: str, students: Iterable[str] | None = None, folder: Path | None = None
) -> dict[str, list[Path]]:
    """Write pages where `nbgrader generate_feedback` would, or in `folder/STUDENT/`."""
    settings = load_settings(course)
    hidden = hidden_regions(settings)
    grades = load_grades(settings, assignment)
    with open_gradebook(settings.db_url) as book:
        comments = read_comments(book, grades.assignment)
    titles = _titles(AssignmentSnapshot.load(settings.root, assignment))
    pages: dict[str, list[Path]] = {}
    for student in grades.students if students is None else students:
        graded = settings.folder("autograded", assignment, student)
        usual = settings.folder("feedback", assignment, student)
        for name, source in grades.assignment.notebooks.items():
            if not (path := graded / f"{name}.ipynb").is_file():
                continue
            notebook = read_notebook(path, outputs=True)
            hide_tests(notebook, hidden)
            page = (folder / student if folder else usual) / f"{name}.html"
            grade = grades.students[student]
            write_whole(page, _page(grade, comments[student], source, notebook["cells"], titles))
            pages.setdefault(student, []).append(page)
        for receipt in RECEIPTS if student in pages and not folder else ():
            if (graded / receipt).is_file():  # `nbgrader release_feedback` needs them
                (usual / receipt).unlink(missing_ok=True)
                shutil.copyfile(graded / receipt, usual / receipt)
    return pages


def _titles(snapshot: AssignmentSnapshot | None) -> dict[tuple[str, str], str]:
    """For the cells whose code is the grader's own, and of no interest to the student."""
    if snapshot is None:
        return {}
    return {
        (snapshot.notebook, name): slot.item.title
        + f" ({slot.part.id})" * (len(slot.item.parts) > 1)
        for name, slot in slots(snapshot.items()).items()
        if slot.kind in ("marks", "prose") and slot.item and slot.part
    }


def _page(
    grade: StudentGrade,
    comments: dict[CellKey, str],
    notebook: SourceNotebook,
    cells: list[Cell],
    titles: dict[tuple[str, str], str],
) -> str:
    name, source, submission = notebook.name, notebook.cells, grade.submission
    blocks = []
    for cell in cells:
        grade_id = nbgrader_marks(cell).get("grade_id", "")
        title = titles.get((name, grade_id))
        outputs = cell.get("outputs", [])
        judged = title and cell["cell_type"] == "code"
        if judged:
            outputs = [output for output in outputs if output["output_type"] != "execute_result"]
        block = _Block(grade_id, Markup() if judged else _body(cell), [*map(_output, outputs)])
        if grade_id in source:
            block.title, block.points = title or grade_id, source[grade_id].points
            block.score = submission.scores.get((name, grade_id))
            block.comment = comments.get((name, grade_id), "")
        blocks.append(block)
    return render(
        "feedback/page.html.j2",
        notebook=name,
        grade=grade,
        student=grade.student.name or grade.student.key,
        blocks=blocks,
        total=submission.score(name),
        points=sum(cell.points or 0.0 for cell in source.values()),
        penalty=submission.penalty(name),
        code_style=_code_style(),
    )


def _body(cell: Cell) -> Markup:
    if len(cell["source"]) > MAX_FORMATTED or cell["cell_type"] == "raw":
        return Markup("<pre>{}</pre>").format(cell["source"])
    if cell["cell_type"] == "code":
        return _code(cell["source"]) if cell["source"].strip() else Markup()
    html = typeset(cell["source"])
    for name, bundle in cell.get("attachments", {}).items():
        if isinstance(bundle, dict) and (picture := _picture(bundle)):
            html = html.replace(
                Markup('"attachment:{}"').format(name), Markup('"{}"').format(picture), 1
            )
    return html


@lru_cache(maxsize=512)
def _code(source: str) -> Markup:
    return Markup(highlight(source, PythonLexer(), _formatter()))


@cache
def _formatter() -> HtmlFormatter:
    return HtmlFormatter(cssclass="code")


@cache
def _code_style() -> Markup:
    return Markup("\n".join(_formatter().get_token_style_defs(".code")))


def _picture(bundle: dict[str, Any]) -> str | None:
    for kind in _PICTURES:
        if isinstance(content := bundle.get(kind), str | list):
            text = "".join(map(str, content)) if isinstance(content, list) else content
            encoded = base64.b64encode(text.encode()).decode() if "svg" in kind else text
            return f"data:{kind};base64,{encoded}"
    return None


def _output(output: dict[str, Any]) -> tuple[str, str]:
    data = output.get("data", {})
    if picture := _picture(data):
        return "picture", picture
    if output["output_type"] == "error":
        kind, text = "error", "\n".join(output["traceback"])
    else:
        kind, text = "text", "".join(output.get("text") or data.get("text/plain", ""))
    return kind, printable(_COLOURS.sub("", text).replace("\r", "\n"))
