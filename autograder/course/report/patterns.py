"""What went wrong for several students in the same way, and which of it to reteach."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Literal

from autograder.course.desk.outcomes import missed_points
from autograder.course.gradebook.assignments import GradedCell
from autograder.course.gradebook.columns import Column
from autograder.course.gradebook.database import open_gradebook
from autograder.course.gradebook.grades import ClassGrades, StudentGrade
from autograder.course.report.measures import ItemMeasure
from autograder.course.snapshot import AssignmentSnapshot
from autograder.errors import UserError
from autograder.notebooks.cells import marks_id
from autograder.notebooks.read import nbgrader_marks, read_notebook
from autograder.pack.part import Part
from autograder.text.latex import plain_text
from autograder.verdict import NamedMistake, Verdict

MOST_TO_RETEACH = 4
#: An item is hard when the class earned less than this share of its points.
HARD = 0.6
LONGEST_QUOTE = 400

_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_FAILING_LINE = re.compile(r"^-+> *\d+ +(.*)", re.MULTILINE)


@dataclass
class ErrorPattern:
    #: A known mistake, a wrong answer that none explains, a missed point of a rubric, or just a
    #: low score on an item.
    kind: Literal["mistake", "answer", "rubric", "hard"]
    column: Column
    title: str
    #: The pack's Markdown.
    advice: str = ""
    #: Plain text from a student's work or its output.
    quote: str = ""
    #: The id of the known mistake.
    mistake: str = ""
    #: What was asked, unless that was to write code, and the text of the option that was chosen.
    part: Part | None = None
    chosen: str = ""
    #: By id, so that one who repeats a mistake counts once.
    students: dict[str, StudentGrade] = field(default_factory=dict)


def find_patterns(grades: ClassGrades) -> list[ErrorPattern]:
    """List the known mistakes, and other wrong answers given twice or more, commonest first."""
    columns = {column.id: column for column in grades.columns}
    plain = [(c, c.cells[0]) for c in grades.columns if c.item is None and not c.cells[0].manual]
    found: dict[tuple, ErrorPattern] = {}
    for id, grade in grades.students.items():
        if grade.has_scores:
            own = [*_in_verdicts(grade, columns), *_in_outputs(grades, id, plain)]
            for key, pattern in own:
                found.setdefault(key, pattern).students[id] = grade
    kept = [f for f in found.values() if f.kind == "mistake" or _separate_works(f) > 1]
    kept += _in_marks(grades)
    snapshot = AssignmentSnapshot.load(grades.settings.root, grades.assignment.name)
    if snapshot and snapshot.personal:
        for pattern in kept:
            _ask_as_quoted(pattern, snapshot)
    return sorted(kept, key=lambda pattern: -len(pattern.students))


def _separate_works(pattern: ErrorPattern) -> int:
    """Count the submissions that show a pattern. Partners share one."""
    return len({grade.work_of or id for id, grade in pattern.students.items()})


def _ask_as_quoted(pattern: ErrorPattern, snapshot: AssignmentSnapshot) -> None:
    """Give the question the numbers of the first student, whose answer is the one shown."""
    if pattern.part and pattern.quote:
        id, grade = next(iter(pattern.students.items()))
        items = {item.id: item for item in snapshot.items(grade.work_of or id)}
        pattern.part = next(p for p in items[pattern.column.id].parts if p.id == pattern.part.id)


def _in_verdicts(
    grade: StudentGrade, columns: dict[str, Column]
) -> Iterator[tuple[tuple, ErrorPattern]]:
    for result in grade.record.results:
        column = columns.get(result.id)
        if column is None:
            continue
        scores = grade.submission.scores
        short = {c.name for c in column.cells if scores.get(c.key, c.max_score) < c.max_score}
        for verdict in result.verdicts:
            if f"{result.id}-{verdict.part}" not in short:  # it waits for a person, or was accepted
                continue
            for mistake in verdict.mistakes:
                yield (result.id, mistake.id), _known_mistake(column, verdict, mistake)
            is_unexplained = not verdict.mistakes and verdict.status in ("wrong", "partial")
            if is_unexplained and verdict.fingerprint:
                key = (result.id, verdict.part, verdict.fingerprint)
                yield key, _shared_answer(column, verdict)


def _question(column: Column, verdict: Verdict) -> Part | None:
    parts = column.item.parts if column.item else []
    return next((p for p in parts if p.id == verdict.part and p.form != "code"), None)


def _known_mistake(column: Column, verdict: Verdict, mistake: NamedMistake) -> ErrorPattern:
    title, part = mistake.shown_title, _question(column, verdict)
    pattern = ErrorPattern("mistake", column, title, mistake.advice, mistake=mistake.id, part=part)
    if part and part.choices():
        wrong, options = part.wrong_answers(), zip(ascii_uppercase, part.choices(), strict=False)
        pattern.chosen = next((text for key, text in options if wrong.get(key) == mistake.id), "")
    else:
        pattern.quote = _shortened(verdict.read_as)
    return pattern


def _shared_answer(column: Column, verdict: Verdict) -> ErrorPattern:
    part = _question(column, verdict)
    if part and part.choices():  # its letter differs between versions
        title = "The same wrong option"
        return ErrorPattern("answer", column, title, part=part, chosen=verdict.fingerprint)
    failed = [check for check in verdict.checks if check.status == "failed"]
    title = "The same wrong results" if failed else "The same wrong answer"
    quote = "\n".join(f"{check.title}: {check.detail}".rstrip(": ") for check in failed[:3])
    quote = _shortened(quote or verdict.read_as)
    return ErrorPattern("answer", column, title, quote=quote, part=part)


def _in_outputs(
    grades: ClassGrades, student: str, cells: list[tuple[Column, GradedCell]]
) -> Iterator[tuple[tuple, ErrorPattern]]:
    """Find the errors of an instructor's own test cells, which give no verdict."""
    grade = grades.students[student]
    folder = grades.settings.folder("autograded", grades.assignment.name, grade.work_of or student)
    scores = grade.submission.scores
    failed = {
        cell.key: column
        for column, cell in cells
        if scores.get(cell.key, cell.max_score) < cell.max_score
    }
    for name in sorted({notebook for notebook, _ in failed}):
        try:
            notebook = read_notebook(folder / f"{name}.ipynb", outputs=True)
        except UserError:
            continue  # the scores are still reported
        for cell in notebook["cells"]:
            column = failed.get((name, nbgrader_marks(cell).get("grade_id", "")))
            error = next((output for output in cell.get("outputs", ()) if "ename" in output), None)
            if column and error and error["ename"] != "NotImplementedError":
                line = _FAILING_LINE.search(_COLOUR.sub("", "\n".join(error["traceback"])[:20_000]))
                message = f"{error['ename']}: {error['evalue'].strip()}".rstrip(": ")
                quote = _shortened(f"{line[1]}\n{message}" if line else message)
                yield (
                    (column.id, quote),
                    ErrorPattern("answer", column, "The same error", quote=quote),
                )


def _in_marks(grades: ClassGrades) -> Iterator[ErrorPattern]:
    """Yield the rubric points that were missed, and hard written answers that none explains."""
    with open_gradebook(grades.settings.db_url) as book:
        missed = missed_points(book, grades)
    for column in grades.columns:
        parts = {marks_id(column.item, p): p for p in column.item.parts} if column.item else {}
        for cell in column.cells:
            part, explained = parts.get(cell.name), set()
            for point, ids in missed.get(cell.key, {}).items():
                title = f"{'Missed' if point.share > 0 else 'Deducted'}: {plain_text(point.text)}"
                students = {id: grades.students[id] for id in ids}
                yield ErrorPattern("rubric", column, title, part=part, students=students)
                explained.update(ids)
            # The item's other parts would hide it in the item's mean.
            if cell.manual and len(column.cells) > 1:
                yield from _if_hard(grades, column, cell, part, explained)


def _if_hard(
    grades: ClassGrades, column: Column, cell: GradedCell, part: Part | None, explained: set[str]
) -> Iterator[ErrorPattern]:
    points = {id: grade.points([cell]) for id, grade in grades.students.items() if grade.has_scores}
    marked = {id: score for id, score in points.items() if score is not None}
    if not (marked and cell.max_score) or len(marked) < len(points) / 2:
        return
    short = {id: grades.students[id] for id, score in marked.items() if score < cell.max_score}
    share = sum(marked.values()) / len(marked) / cell.max_score
    if share < HARD and len(explained) < len(short) / 2:
        title, advice = (
            "A low score on the written answer",
            f"The class earned {share:.0%} of its points.",
        )
        yield ErrorPattern("hard", column, title, advice, part=part, students=short)


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"


def choose_lessons(patterns: list[ErrorPattern], measures: list[ItemMeasure]) -> list[ErrorPattern]:
    """Pick the patterns that touch most students, and hard items that no pattern explains."""
    lessons = [pattern for pattern in patterns if len(pattern.students) > 1] or list(patterns)
    for item in measures:
        short = [s for kind, group in item.outcomes.items() if kind != "full" for s in group]
        explained = {id for f in lessons if f.column is item.column for id in f.students}
        hard = item.mean_share is not None and item.mean_share < (HARD if patterns else 1)
        if hard and len(explained) < len(short) / 2:
            blank = len(item.outcomes["blank"])
            advice = f"The class earned {item.mean_share:.0%} of its points"
            advice += f"; {blank} left it blank." if blank else "."
            students = {grade.student.key: grade for grade in short}
            title = "A low score, with no common cause"
            lessons.append(ErrorPattern("hard", item.column, title, advice, students=students))
    return sorted(lessons, key=lambda pattern: -len(pattern.students))[:MOST_TO_RETEACH]
