"""What went wrong for several students in the same way, and which of it to reteach."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from string import ascii_uppercase
from typing import Literal

import msgspec
from msgspec import Struct

from autograder.course.lms.gradebook import Cell
from autograder.course.lms.standings import Column, Standing, Standings
from autograder.course.report.measures import ItemMeasure
from autograder.course.settings import CourseSettings
from autograder.course.snapshot import AssignmentSnapshot
from autograder.pack.part import Part
from autograder.verdict import NamedMistake, Verdict

MOST_TO_RETEACH = 4
#: An item is hard when the class earned less than this share of its points.
HARD = 0.6
LONGEST_QUOTE = 400

_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_FAILING_LINE = re.compile(r"^-+> *\d+ +(.*)", re.MULTILINE)


@dataclass
class Finding:
    #: A known mistake, a wrong answer that none explains, or just a low score on an item.
    kind: Literal["mistake", "answer", "hard"]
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
    students: dict[str, Standing] = field(default_factory=dict)


def find_patterns(settings: CourseSettings, standings: Standings) -> list[Finding]:
    """Every known mistake, and every other wrong answer given twice or more; commonest first."""
    columns = {column.id: column for column in standings.columns}
    plain = [(c, c.cells[0]) for c in standings.columns if c.item is None and not c.cells[0].manual]
    found: dict[tuple, Finding] = {}
    for id, standing in standings.students.items():
        if standing.has_scores:
            own = [*_in_verdicts(standing, columns), *_in_outputs(settings, standings, id, plain)]
            for key, finding in own:
                found.setdefault(key, finding).students[id] = standing
    kept = [f for f in found.values() if f.kind == "mistake" or len(f.students) > 1]
    if (
        snapshot := AssignmentSnapshot.load(settings.root, standings.assignment)
    ) and snapshot.personal:
        for finding in kept:
            _ask_as_quoted(finding, snapshot)
    return sorted(kept, key=lambda finding: -len(finding.students))


def _ask_as_quoted(finding: Finding, snapshot: AssignmentSnapshot) -> None:
    """The answer shown is the first student's, so the question has to have that one's numbers."""
    if finding.part and finding.quote:
        items = {item.id: item for item in snapshot.items(next(iter(finding.students)))}
        finding.part = next(p for p in items[finding.column.id].parts if p.id == finding.part.id)


def _in_verdicts(standing: Standing, columns: dict[str, Column]) -> Iterator[tuple[tuple, Finding]]:
    for result in standing.results:
        column = columns.get(result.id)
        if column is None:
            continue
        for verdict in result.verdicts:
            for mistake in verdict.mistakes:
                yield (result.id, mistake.id), _known_mistake(column, verdict, mistake)
            if (
                verdict.fingerprint
                and not verdict.mistakes
                and verdict.status in ("wrong", "partial")
            ):
                yield (
                    (result.id, verdict.part, verdict.fingerprint),
                    _shared_answer(column, verdict),
                )


def _question(column: Column, verdict: Verdict) -> Part | None:
    parts = column.item.parts if column.item else []
    return next((p for p in parts if p.id == verdict.part and p.form != "code"), None)


def _known_mistake(column: Column, verdict: Verdict, mistake: NamedMistake) -> Finding:
    title, part = mistake.id.replace("-", " ").capitalize(), _question(column, verdict)
    finding = Finding("mistake", column, title, mistake.advice, mistake=mistake.id, part=part)
    if part and part.choices():
        wrong, options = part.wrong_answers(), zip(ascii_uppercase, part.choices(), strict=False)
        finding.chosen = next((text for key, text in options if wrong.get(key) == mistake.id), "")
    else:
        finding.quote = _shortened(verdict.read_as)
    return finding


def _shared_answer(column: Column, verdict: Verdict) -> Finding:
    part = _question(column, verdict)
    if part and part.choices():  # its letter differs between versions
        return Finding(
            "answer", column, "The same wrong option", part=part, chosen=verdict.fingerprint
        )
    failed = [check for check in verdict.checks if check.status == "failed"]
    title = "The same wrong results" if failed else "The same wrong answer"
    quote = "\n".join(f"{check.title}: {check.detail}".rstrip(": ") for check in failed[:3])
    quote = _shortened(quote or verdict.read_as)
    return Finding("answer", column, title, quote=quote, part=part)


class _Output(Struct):
    ename: str = ""
    evalue: str = ""
    traceback: list[str] = []


class _Marks(Struct):
    grade_id: str = ""


class _Metadata(Struct):
    nbgrader: _Marks = msgspec.field(default_factory=_Marks)


class _Cell(Struct):
    metadata: _Metadata
    outputs: list[_Output] = []


class _Notebook(Struct):
    """Only the errors, so that plots and tables are skipped unparsed."""

    cells: list[_Cell]


def _in_outputs(
    settings: CourseSettings, standings: Standings, student: str, cells: list[tuple[Column, Cell]]
) -> Iterator[tuple[tuple, Finding]]:
    """An instructor's own test cells give no verdict, so their errors stand in for one."""
    scores = standings.students[student].submission.scores
    failed = {cell.key: column for column, cell in cells if scores[cell.key] < cell.max_score}
    for name in sorted({notebook for notebook, _ in failed}):
        path = settings.folder("autograded", standings.assignment, student) / f"{name}.ipynb"
        try:
            notebook = msgspec.json.decode(path.read_bytes(), type=_Notebook)
        except (FileNotFoundError, msgspec.DecodeError):
            continue  # the scores are still reported
        for cell in notebook.cells:
            column = failed.get((name, cell.metadata.nbgrader.grade_id))
            error = next((output for output in cell.outputs if output.ename), None)
            if column and error and error.ename != "NotImplementedError":
                line = _FAILING_LINE.search(_COLOUR.sub("", "\n".join(error.traceback)[:20_000]))
                message = f"{error.ename}: {error.evalue.strip()}".rstrip(": ")
                quote = _shortened(f"{line[1]}\n{message}" if line else message)
                yield (column.id, quote), Finding("answer", column, "The same error", quote=quote)


def _shortened(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"


def choose_lessons(patterns: list[Finding], measures: list[ItemMeasure]) -> list[Finding]:
    """The findings that touch most students. A hard item counts if no pattern explains it."""
    lessons = [finding for finding in patterns if len(finding.students) > 1] or list(patterns)
    for item in measures:
        short = [s for kind, group in item.outcomes.items() if kind != "full" for s in group]
        explained = {id for f in lessons if f.column is item.column for id in f.students}
        hard = item.mean_share is not None and item.mean_share < (HARD if patterns else 1)
        if hard and len(explained) < len(short) / 2:
            blank = len(item.outcomes["blank"])
            advice = f"The class earned {item.mean_share:.0%} of its points"
            advice += f"; {blank} left it blank." if blank else "."
            students = {standing.student.key: standing for standing in short}
            lessons.append(
                Finding(
                    "hard",
                    item.column,
                    "A low score, with no common cause",
                    advice,
                    students=students,
                )
            )
    return sorted(lessons, key=lambda finding: -len(finding.students))[:MOST_TO_RETEACH]
