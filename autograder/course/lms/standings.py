"""Where each student stands on an assignment: their grade, or why there is none yet."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from autograder.course.lms.gradebook import Cell, Submission, open_gradebook
from autograder.course.lms.ledger import Entry, Ledger, read_ledger
from autograder.course.lms.people import Person
from autograder.course.records import UNSCORED, Record, load_records
from autograder.course.settings import CourseSettings
from autograder.course.snapshot import AssignmentSnapshot
from autograder.errors import UserError
from autograder.notebooks.cells import slots
from autograder.notebooks.read import nbgrader_marks, read_notebook
from autograder.pack.model import Item
from autograder.verdict import ItemResult

Status = Literal[
    "graded",
    "needs manual grade",
    "not graded",  # handed in, or handed in again, since the last run of a grader
    "unreadable",
    "grader fault",
    "not imported",  # the LMS has an upload that could not be placed
    "missing",
]


@dataclass(frozen=True)
class Column:
    """One of drillbook's items, or a graded cell of the instructor's own."""

    id: str
    title: str
    cells: list[Cell]
    item: Item | None = None

    @property
    def max_score(self) -> float:
        return total(cell.max_score for cell in self.cells)


@dataclass
class Standing:
    student: Person
    status: Status
    submission: Submission
    #: What the grade is waiting for.
    reason: str = ""
    #: Whatever the import and the grader thought the instructor should know.
    remarks: list[str] = field(default_factory=list)
    results: list[ItemResult] = field(default_factory=list)

    @property
    def notes(self) -> list[str]:
        return [self.reason, *self.remarks] if self.reason else self.remarks

    @property
    def label(self) -> str:
        return self.student.label(self.student.key)

    @property
    def has_scores(self) -> bool:
        return self.status in ("graded", "needs manual grade")

    @property
    def raw_score(self) -> float:
        return total(self.submission.scores.values())

    @property
    def score_so_far(self) -> float:
        """After the late penalty."""
        return max(0.0, total([self.raw_score, -self.submission.penalty]))

    @property
    def grade(self) -> float | None:
        return self.score_so_far if self.status == "graded" else None

    def points(self, cells: Iterable[Cell]) -> float | None:
        """None unless every one of these cells has a score."""
        scores = [self.submission.scores.get(cell.key) for cell in cells]
        known = [score for score in scores if score is not None]
        return total(known) if self.has_scores and len(known) == len(scores) else None


@dataclass
class Standings:
    assignment: str
    columns: list[Column]
    #: By nbgrader id, in order.
    students: dict[str, Standing]
    ledger: Ledger

    @property
    def people(self) -> dict[str, Person]:
        return {id: standing.student for id, standing in self.students.items()}

    @property
    def max_score(self) -> float:
        return total(column.max_score for column in self.columns)


def total(scores: Iterable[float]) -> float:
    return round(sum(scores, 0.0), 6)


def load_standings(
    settings: CourseSettings, assignment: str, *, results: bool = False
) -> Standings:
    """`results` also loads the verdicts behind the scores."""
    with open_gradebook(settings) as gradebook:
        gradebook.due_date(assignment)
        people, cells = gradebook.students(), gradebook.cells(assignment)
        submissions = gradebook.submissions(assignment)
    records = load_records(settings.db_url, assignment, results=results)
    ledger = read_ledger(settings.root, assignment)
    handed_in = set(settings.students("submitted", assignment))
    excluded = set(settings.student_id_exclude.split(","))

    students = {}
    for id in sorted((people.keys() | handed_in) - excluded):
        submission, record = submissions.get(id), records.get(id, Record(id, [], []))
        if id in handed_in and (
            submission is None or record.outdated or _resubmitted(settings, assignment, id)
        ):
            status, reason = _without_grading(record)
        elif submission is None or (id in ledger.refused and _open(cells, submission)):
            status, reason = ("not imported" if id in ledger.refused else "missing"), ""
        else:
            status, reason = _status(cells, submission, record, ledger.entries.get(id))
        standing = Standing(
            people.get(id, Person("roster", id)), status, submission or Submission()
        )
        standing.reason, standing.remarks = reason, _remarks(id, standing, record, ledger)
        standing.results = record.results if standing.has_scores else []
        students[id] = standing
    return Standings(assignment, graded_columns(settings, assignment, cells), students, ledger)


def _open(cells: list[Cell], submission: Submission) -> list[Cell]:
    return [cell for cell in cells if cell.key not in submission.scores]


def _resubmitted(settings: CourseSettings, assignment: str, student: str) -> bool:
    """Whether `nbgrader collect` has brought newer work than was graded."""
    try:
        handed_in, graded = (
            (settings.folder(step, assignment, student) / "timestamp.txt").read_bytes().strip()
            for step in ("submitted", "autograded")
        )
    except FileNotFoundError:
        return False
    return handed_in != graded


def _without_grading(record: Record) -> tuple[Status, str]:
    if record.status in UNSCORED:
        return ("unreadable" if record.status == "unreadable" else "grader fault"), ""
    return "not graded", "run `drillbook grade`"


def _status(
    cells: list[Cell], submission: Submission, record: Record, entry: Entry | None
) -> tuple[Status, str]:
    waiting = _open(cells, submission)
    if not record.scored or any(not cell.manual for cell in waiting):
        return _without_grading(record)
    # A cell worth no points cannot change the grade.
    if names := [cell.name for cell in waiting if cell.max_score]:
        return "needs manual grade", f"no score yet for {', '.join(names)}"
    earlier = entry.earlier_marks if entry else {}
    if stale := sorted(c for c in submission.unconfirmed if earlier.get(c) == submission.marks[c]):
        return "needs manual grade", (
            f"the score given by hand to {', '.join(stale)} is for work that has since been "
            "replaced; change or resolve it in formgrader"
        )
    return "graded", ""


def _remarks(id: str, standing: Standing, record: Record, ledger: Ledger) -> list[str]:
    remarks = [flag.text for flag in record.flags]
    if entry := ledger.entries.get(id):
        remarks += entry.notes
    if id in ledger.refused:
        remarks.append(f"latest upload not imported: {ledger.refused[id]}")
    if standing.submission.flagged:
        remarks.append("flagged in formgrader")
    return remarks


def graded_columns(settings: CourseSettings, assignment: str, cells: list[Cell]) -> list[Column]:
    """The graded cells in the order of the source notebooks, grouped by item."""
    snapshot = AssignmentSnapshot.load(settings.root, assignment)
    owners = {
        (snapshot.notebook, name): slot.item for name, slot in slots(snapshot.items()).items()
    } if snapshot else {}  # fmt: skip
    notebooks = sorted({cell.notebook for cell in cells})
    places = {name: _cell_order(settings, assignment, name) for name in notebooks}
    columns: dict[str, Column] = {}
    for cell in sorted(cells, key=lambda c: (c.notebook, places[c.notebook].get(c.name, 0))):
        item = owners.get(cell.key)
        own_name = f"{cell.notebook}/{cell.name}" if len(notebooks) > 1 else cell.name
        id, title = (item.id, item.title) if item else (own_name, own_name)
        columns.setdefault(id, Column(id, title, [], item)).cells.append(cell)
    return list(columns.values())


def _cell_order(settings: CourseSettings, assignment: str, notebook: str) -> dict[str, int]:
    """The gradebook does not store it. Without the source, cells stay in order of name."""
    try:
        source = read_notebook(settings.folder("source", assignment) / f"{notebook}.ipynb")
    except UserError:
        return {}
    return {nbgrader_marks(cell).get("grade_id", ""): n for n, cell in enumerate(source["cells"])}
