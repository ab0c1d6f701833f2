"""A page of oral questions for each student, drawn from their own work and its mistakes."""

import fnmatch
import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from autograder.course.gradebook.assignments import GradedCell
from autograder.course.gradebook.grades import ClassGrades, StudentGrade
from autograder.course.lms.summary import ExportSummary
from autograder.course.snapshot import AssignmentSnapshot
from autograder.errors import UserError
from autograder.files import digest, write_whole
from autograder.notebooks.cells import Slot, answer_id, slots
from autograder.notebooks.html import code_html, code_style, markdown_html
from autograder.notebooks.read import nbgrader_marks, read_notebook
from autograder.templating import render
from autograder.text.fonts import with_math_font
from autograder.verdict import Verdict

MOST_CODE_LINES = 12
MOST_QUOTED_LETTERS = 450

Topic = Literal["mistake", "code", "written", "typed"]
#: A page takes one of each in turn, so that it probes both what went wrong and what went right.
_TURNS: tuple[Topic, ...] = ("mistake", "code", "written", "typed")


@dataclass
class OralQuestion:
    topic: Topic
    title: str
    #: Markdown for the examiner to say.
    ask: str
    #: The student's own work: code, or else text.
    code: str = ""
    text: str = ""
    #: Markdown for the examiner alone.
    listen_for: list[str] = field(default_factory=list)
    #: The item or cell. A page asks about as many different ones as it can.
    subject: str = ""


@dataclass
class _Work:
    """One graded cell of one student's."""

    title: str
    subject: str
    source: str
    is_code: bool
    #: The lines that the student wrote, without those that were handed out.
    own_lines: list[str]
    lost_points: bool
    slot: Slot | None
    verdict: Verdict | None


def write_orals(grades: ClassGrades, path: Path, pattern: str, count: int) -> ExportSummary:
    """Write one page for each graded student whose id matches. `grades` must hold the results."""
    students = [pattern] if pattern in grades.students else fnmatch.filter(grades.students, pattern)
    snapshot = AssignmentSnapshot.load(grades.settings.root, grades.assignment.name)
    summary, pages = ExportSummary("page"), []
    for grade in map(grades.students.__getitem__, students):
        if not grade.has_scores:
            summary.leave_out(grade)
            continue
        questions = [_question(work) for work in _works(grades, grade, snapshot)]
        if chosen := _choose(questions, grade.student.key, count):
            pages.append((grade, chosen))
        else:
            summary.left_out.append((grade.label, "answered nothing to ask about"))
    if not pages:
        whose = "nobody has" if pattern == "*" else f"no student like {pattern!r} has"
        raise UserError(f"In {grades.assignment.name}, {whose} graded answers to ask about.")
    page = render(
        "printed/oral.html.j2",
        title=grades.assignment.name,
        pages=pages,
        html=markdown_html,
        code_html=code_html,
        code_style=code_style(),
    )
    write_whole(path, with_math_font(page))
    summary.written = len(pages)
    summary.notes.append("The pages hold answers, so they are for the examiner only.")
    return summary


def _works(
    grades: ClassGrades, grade: StudentGrade, snapshot: AssignmentSnapshot | None
) -> Iterator[_Work]:
    """Each graded cell whose answer the student has written something in."""
    author = grade.work_of or grade.student.key
    ours = slots(snapshot.items(author)) if snapshot else {}
    verdicts = {(r.id, v.part): v for r in grade.record.results for v in r.verdicts}
    folder = grades.settings.folder("autograded", grades.assignment.name, author)
    answers = {name: _answers(folder / f"{name}.ipynb") for name in grades.assignment.notebooks}
    for column in grades.columns:
        for cell in column.cells:
            slot = ours.get(cell.name) if column.item else None
            verdict, answer = None, answers[cell.notebook].get(cell.name)
            if slot and slot.item and slot.part:
                verdict = verdicts.get((slot.item.id, slot.part.id))
                answer = answers[cell.notebook].get(answer_id(slot.item, slot.part))
            if answer is None or (verdict and verdict.status == "blank"):
                continue
            answer_name, source, is_code = answer
            stub = grades.assignment.notebooks[cell.notebook].cells.get(answer_name)
            given = {line.strip() for line in stub.source.splitlines()} if stub else set()
            if lines := [line for line in source.splitlines() if line.strip() not in {*given, ""}]:
                lost = _lost_points(grade, cell)
                subject = column.id if slot else answer_name
                yield _Work(column.title, subject, source, is_code, lines, lost, slot, verdict)


def _lost_points(grade: StudentGrade, cell: GradedCell) -> bool:
    return grade.submission.scores.get(cell.key, cell.max_score) < cell.max_score


def _answers(path: Path) -> dict[str, tuple[str, str, bool]]:
    """For each tracked cell, the answer at or above it: its id, its text, and if it is code."""
    found, latest = {}, None
    for cell in read_notebook(path)["cells"] if path.is_file() else ():
        marks = nbgrader_marks(cell)
        if marks.get("solution"):
            latest = marks["grade_id"], cell["source"], cell["cell_type"] == "code"
        if marks and latest and not marks.get("task"):
            found[marks["grade_id"]] = latest
    return found


def _question(work: _Work) -> OralQuestion:
    item, part = (work.slot.item, work.slot.part) if work.slot else (None, None)
    question = OralQuestion("typed", work.title, "", subject=work.subject)
    if item and part and part.form == "typed":
        given = (work.verdict and work.verdict.read_as) or work.own_lines[-1].partition("=")[2]
        chosen = dict(zip("ABCDEFGH", part.choices(), strict=False)).get(given)
        answer = chosen or f"`{given.replace('`', '').strip()[:200]}`"
        question.ask = f"{item.statement}\n\n{part.prompt}\n\nYou answered: {answer}\n\n"
        question.ask += "**Take me through how you got there.**"
        question.listen_for = [f"The key: {part.key_markdown(item)}", part.explanation]
    elif work.is_code:
        line = _busiest_line(work.own_lines)
        question.topic, question.code = "code", _excerpt(work.source, line)
        question.ask = f"**What does `{line[:120].replace('`', '')}` do, and why is it needed?**"
    else:
        question.topic = "written"
        question.text = textwrap.shorten(work.source[:5000], MOST_QUOTED_LETTERS, placeholder=" …")
        question.ask = f"{part.prompt}\n\n" if part else ""
        question.ask += "**Say your answer again in other words, and give an example of your own.**"
        question.listen_for = list(part.rubric_points()) if part else []
    if work.lost_points and work.is_code:
        _ask_about_mistake(question, work)
    elif item and item.follow_up:
        question.ask += f"\n\n**Then:** {item.follow_up.prompt}"
        question.listen_for.append(f"On the follow-up: {item.follow_up.answer}")
    elif question.topic == "code":
        question.ask += " **On what input would your code go wrong without it?**"
    question.listen_for = [text for text in question.listen_for if text.strip()]
    return question


def _ask_about_mistake(question: OralQuestion, work: _Work) -> None:
    verdict = work.verdict
    failed = [c.title for c in verdict.checks if c.status == "failed"] if verdict else []
    if question.topic == "code":
        check = f"the check “{failed[0]}”" if failed else "a test"
        question.ask = (
            f"**This code fails {check}. Where is the fault, and how would you mend it?**"
        )
    else:
        question.ask += " **It is not right: where did it go wrong?**"
    question.topic = "mistake"
    named = verdict.mistakes[:2] if verdict else []
    question.listen_for[:0] = [f"**{each.shown_title}.** {each.advice}" for each in named]


def _busiest_line(lines: list[str]) -> str:
    """The student's line with the most operators and calls."""
    code = [line.partition("  #")[0].strip() for line in lines]
    plain = ("#", "def ", "class ", "import ", "from ", "print(", '"', "'")
    statements = [line for line in code if not line.startswith(plain)] or code
    return max(statements, key=lambda line: len(re.findall(r"[-+*/@(\[<>]", line[:200])))


def _excerpt(source: str, line: str) -> str:
    """A few lines around the one that is asked about, without docstrings and blank lines."""
    source = re.sub(r'(?s)""".*?"""', "", source[:20_000])
    lines = [each[:100] for each in source.splitlines() if each.strip()]
    at = next((n for n, each in enumerate(lines) if line[:60] in each), 0)
    start = max(0, min(at - MOST_CODE_LINES // 2, len(lines) - MOST_CODE_LINES))
    end = start + MOST_CODE_LINES
    above, below = "...\n" if start else "", "\n..." if end < len(lines) else ""
    return above + "\n".join(lines[start:end]) + below


def _choose(questions: list[OralQuestion], student: str, count: int) -> list[OralQuestion]:
    """Take the topics in turn. Within one, each student has a fixed order of their own."""
    waiting = sorted(questions, key=lambda question: digest(f"{student}:{question.ask}"))
    chosen: list[OralQuestion] = []
    while waiting and len(chosen) < count:
        topics = [question.topic for question in chosen]
        subjects = [question.subject for question in chosen]
        best = min(
            waiting,
            key=lambda q: (subjects.count(q.subject), topics.count(q.topic), _TURNS.index(q.topic)),
        )
        waiting.remove(best)
        chosen.append(best)
    return chosen
