"""An assignment's graded cells as questions: what was asked, the model answer and the rubric."""

import re
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

from msgspec.structs import replace

from autograder.course.desk.marks import Rubric
from autograder.course.desk.rubrics import rubric_from_scheme, rubric_of_equal_points
from autograder.course.gradebook.assignments import GradedCell, SourceNotebook, StoredAssignment
from autograder.course.settings import CourseSettings
from autograder.course.snapshot import AssignmentSnapshot
from autograder.notebooks.cells import Slot, answer_id, slots
from autograder.notebooks.read import Cell, nbgrader_marks, read_notebook
from autograder.notebooks.render import figure_attachments, prompt_text
from autograder.notebooks.repair import defined_names
from autograder.pack.draw import draw_token
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.text.latex import plain_text

_MOST_PROMPT_CELLS = 4
_MADE_UP_ID = re.compile(r"cell-[0-9a-f]{8,}")


@dataclass
class Question:
    """A graded cell of the instructor's own."""

    cell: GradedCell
    title: str
    kind: Literal["written", "task", "test"]
    #: The ids of the cells that hold the answer. A task's may be anywhere.
    answer_cells: list[str]
    #: The rubric before any marker has changed it.
    first_rubric: Rubric = field(default_factory=Rubric)
    prompt_cells: list[Cell] = field(default_factory=list)
    model_cells: list[Cell] = field(default_factory=list)

    @property
    def id(self) -> str:
        return "/".join(self.cell.key)

    @property
    def out_of(self) -> float:
        return self.cell.max_score

    def version(self, student: str) -> str:
        """Name the student's version. Answers to different versions are never marked together."""
        return ""

    def prompt(self, student: str) -> list[Cell]:
        return self.prompt_cells

    def model(self, student: str) -> list[Cell]:
        return self.model_cells

    def rubric_for(self, rubric: Rubric, student: str) -> Rubric:
        """Return the rubric with the numbers of the student's version in its words."""
        return rubric


@dataclass(kw_only=True)
class ItemQuestion(Question):
    """A part of one of drillbook's items."""

    snapshot: AssignmentSnapshot
    item: Item
    part: Part
    _drawn: dict[str, tuple[Item, Part]] = field(default_factory=dict)

    def version(self, student: str) -> str:
        varies = self.item.draw or self.part.choices()
        return (self.snapshot.token(student) or "") if varies else ""

    def _own(self, student: str) -> tuple[Item, Part]:
        if (version := self.version(student)) not in self._drawn:
            item = draw_token(self.snapshot.library.items[self.item.id], version or None)
            self._drawn[version] = item, next(p for p in item.parts if p.id == self.part.id)
        return self._drawn[version]

    def prompt(self, student: str) -> list[Cell]:
        item, part = self._own(student)
        attachments = figure_attachments(item)
        figures = [f"![The question's figure](attachment:{name})" for name in attachments]
        asked = part.prompt if part.form == "written" else prompt_text(item, part)
        text = "\n\n".join([item.statement, *figures, asked])
        return [_markdown(text) | {"attachments": attachments}]

    def model(self, student: str) -> list[Cell]:
        item, part = self._own(student)
        return [_markdown(f"{part.key_markdown(item)}\n\n{part.key_reason()}")]

    def rubric_for(self, rubric: Rubric, student: str) -> Rubric:
        if not (self.item.draw and self.part.rubric_points()):
            return rubric
        own = rubric_of_equal_points(self._own(student)[1].rubric_points())
        texts = {a.text: b.text for a, b in zip(self.first_rubric.points, own.points, strict=True)}
        points = tuple(replace(p, text=texts.get(p.text, p.text)) for p in rubric.points)
        return replace(rubric, points=points)


def _markdown(text: str) -> Cell:
    return {"cell_type": "markdown", "metadata": {}, "source": text}


def grade_id(cell: Cell) -> str:
    return nbgrader_marks(cell).get("grade_id", "")


def read_questions(settings: CourseSettings, assignment: StoredAssignment) -> list[Question]:
    """List every graded cell, in the order in which students meet them."""
    snapshot = AssignmentSnapshot.load(settings.root, assignment.name)
    graded = {cell.key: cell for cell in assignment.graded_cells}
    questions: list[Question] = []
    for name, notebook in assignment.notebooks.items():
        ours = slots(snapshot.items()) if snapshot and snapshot.notebook == name else {}
        cells = _source_cells(settings, assignment.name, notebook)
        for place, source in enumerate(cells):
            if cell := graded.pop((name, grade_id(source)), None):
                if snapshot and cell.name in ours:
                    questions.append(_item_question(cell, snapshot, ours[cell.name]))
                else:
                    question = _own_question(settings, notebook, cell, cells, place)
                    if len(assignment.notebooks) > 1:
                        question.title = f"{name}: {question.title}"
                    questions.append(question)
    return questions


def _source_cells(settings: CourseSettings, assignment: str, stored: SourceNotebook) -> list[Cell]:
    """Read the instructor's notebook. The gradebook supplies any tracked cell that it lacks."""
    folders = (settings.folder("source", assignment), settings.folder("release", assignment))
    paths = [path for folder in folders if (path := folder / f"{stored.name}.ipynb").is_file()]
    cells = read_notebook(paths[0], outputs=True)["cells"] if paths else []
    present = set(map(grade_id, cells))
    return cells + [
        {"cell_type": c.cell_type, "source": c.source, "metadata": {"nbgrader": {"grade_id": name}}}
        for name, c in stored.cells.items()
        if name not in present
    ]


def _item_question(cell: GradedCell, snapshot: AssignmentSnapshot, slot: Slot) -> ItemQuestion:
    item, part = slot.item, slot.part
    assert item and part
    alike = [other for other in item.parts if other.form == part.form]
    return ItemQuestion(
        cell,
        f"{item.title} ({part.id})" if len(alike) > 1 else item.title,
        "written" if cell.manual else "test",
        [answer_id(item, part)],
        rubric_of_equal_points(part.rubric_points()),
        snapshot=snapshot,
        item=item,
        part=part,
    )


def _own_question(
    settings: CourseSettings,
    notebook: SourceNotebook,
    cell: GradedCell,
    cells: list[Cell],
    place: int,
) -> Question:
    roles = [notebook.cells[n].roles if (n := grade_id(c)) in notebook.cells else {} for c in cells]
    scheme, shown = _split_scheme(settings, cells[place])
    scheme_cells = [_markdown(f"**Mark scheme**\n\n{scheme}")] if scheme else []
    rubric = rubric_from_scheme(scheme, cell.max_score)
    if "TaskCell" in roles[place]:
        return Question(cell, _title(cell, [shown]), "task", [], rubric, [shown], scheme_cells)
    answers = [place] if cell.manual else _tested_answers(cells, roles, place)
    prompt = _prompt_above(cells, roles, answers[-1] if answers else place)
    model = [_without_delimiters(settings, _split_scheme(settings, cells[n])[1]) for n in answers]
    return Question(
        cell,
        _title(cell, prompt),
        "written" if cell.manual else "test",
        [grade_id(cells[n]) for n in answers],
        rubric,
        prompt,
        model + scheme_cells,
    )


def _title(cell: GradedCell, prompt: list[Cell]) -> str:
    """Use the cell's id or, where Jupyter made that up, the first words of the question."""
    texts = [each["source"].strip() for each in prompt if each["cell_type"] == "markdown"]
    if not (_MADE_UP_ID.fullmatch(cell.name) and any(texts)):
        return cell.name
    line = next(filter(None, texts)).partition("\n")[0].replace("**", "").strip("# ")
    return textwrap.shorten(plain_text(line), 50, placeholder="…")


def _prompt_above(cells: list[Cell], roles: list[dict[str, str]], place: int) -> list[Cell]:
    """Collect the cells above an answer, from its heading or from the answer before it."""
    prompt: list[Cell] = []
    for index in reversed(range(place)):
        has_text = any(cell["cell_type"] == "markdown" for cell in prompt)
        if has_text and (roles[index] or len(prompt) >= _MOST_PROMPT_CELLS):
            break
        if not roles[index] or "TaskCell" in roles[index]:
            prompt.insert(0, cells[index])
            if cells[index]["cell_type"] == "markdown" and cells[index]["source"].startswith("#"):
                break
    return prompt


def _tested_answers(cells: list[Cell], roles: list[dict[str, str]], place: int) -> list[int]:
    """Find the answers above a test: the nearest ones, and those whose names it relies on."""
    found: list[int] = []
    used = set(_words(cells[place]))
    is_nearest = True
    for index in reversed(range(place)):
        if found and "GradeCell" in roles[index]:
            is_nearest = False
        is_answer = "SolutionCell" in roles[index] and cells[index]["cell_type"] == "code"
        if is_answer and (is_nearest or used & defined_names(cells[index]["source"])):
            found.insert(0, index)
            used.update(_words(cells[index]))
    return found


def _words(cell: Cell) -> Iterator[str]:
    return (word[0] for word in re.finditer(r"\w+", cell["source"]))


def _split_scheme(settings: CourseSettings, cell: Cell) -> tuple[str, Cell]:
    """Return a cell's mark scheme, and the cell without it."""
    begin = settings.option("ClearMarkScheme", "begin_mark_scheme_delimeter", "BEGIN MARK SCHEME")
    end = settings.option("ClearMarkScheme", "end_mark_scheme_delimeter", "END MARK SCHEME")
    region = re.compile(rf"(?m)^.*{re.escape(begin)}.*\n((?s:.*?))^.*{re.escape(end)}.*\n?")
    scheme = "\n".join(region.findall(cell["source"])).strip()
    return scheme, cell | {"source": region.sub("", cell["source"])}


def _without_delimiters(settings: CourseSettings, cell: Cell) -> Cell:
    begin = settings.option("ClearSolutions", "begin_solution_delimeter", "BEGIN SOLUTION")
    end = settings.option("ClearSolutions", "end_solution_delimeter", "END SOLUTION")
    lines = [line for line in cell["source"].split("\n") if begin not in line and end not in line]
    return cell | {"source": "\n".join(lines)}
