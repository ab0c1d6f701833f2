"""The cells that all our notebooks share, and the source notebook of an nbgrader assignment."""

import ast
import base64
import hashlib
import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import msgspec

from autograder.notebooks.answer_forms import answer_form
from autograder.notebooks.cells import (
    FORMAT,
    REPORTS_ID,
    Stamp,
    answer_id,
    is_built_in,
    marks_id,
    setup_id,
)
from autograder.notebooks.labs import lab_code
from autograder.notebooks.read import Cell, Notebook
from autograder.pack.chart_image import CAN_WRITE_PNG, plot_png, plot_svg_address
from autograder.pack.draw import draw_token
from autograder.pack.library import Library
from autograder.pack.model import Assignment, Item, Lab
from autograder.pack.part import Part
from autograder.pack.solutions import Solution
from autograder.templating import environment, render


def text_of(macro: str, *arguments: Any, template: str = "notebook/cells.j2") -> str:
    """One of a template's macros, filled in."""
    macros = environment().get_template(template).module
    return re.sub(r"\n{4,}", "\n\n", str(getattr(macros, macro)(*arguments))).strip()


def assignment_notebook(
    library: Library, assignment: Assignment, token: str | None, hints: bool = False
) -> Notebook:
    """With solutions and hidden tests, which `nbgrader generate_assignment` removes."""
    cells: list[Cell] = []
    items: list[Item] = []
    for entry in map(library.entry, assignment.items):
        if isinstance(entry, Lab):
            cells += _lab_cells(library, entry)
        else:
            items.append(draw_token(entry, token))
            cells += _item_cells(items[-1], assignment.id, hints)
    parts = [part for item in items for part in item.parts]
    typed = any(part.form == "typed" for part in parts)
    opening = text_of("assignment_opening", assignment, sum(p.points for p in parts), typed)
    cells[:0] = [
        plain_cell("markdown", "opening", opening),
        nbgrader_cell("code", "drillbook-setup", "import numpy as np", locked=True),
        _reports_cell(items),
    ]
    return stamped_notebook(cells, items, token)


def worked_solution(item: Item) -> str:
    """Markdown that gives away everything about a drawn item."""
    return text_of("worked_solution", item)


def prompt_text(item: Item, part: Part) -> str:
    label = part.id if len(item.parts) > 1 else ""
    return text_of("prompt", part, label, part.how_to_answer(item))


def stamped_notebook(cells: list[Cell], items: Sequence[Item], token: str | None) -> Notebook:
    own = [item.id for item in items if not is_built_in(item)]
    stamp = Stamp(FORMAT, [item.id for item in items], token, own)
    metadata = {
        "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
        "language_info": {"name": "python"},
        "drillbook": msgspec.to_builtins(stamp),
    }
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def plain_cell(kind: str, name: str, source: str) -> Cell:
    # The id comes from the name, so that a cell can be found again in another draw's notebook.
    cell_id = hashlib.sha256(name.encode()).hexdigest()[:12]
    cell: Cell = {"cell_type": kind, "id": cell_id, "metadata": {}, "source": source}
    return cell | {"execution_count": None, "outputs": []} if kind == "code" else cell


def nbgrader_cell(kind: str, grade_id: str, source: str, **marks: Any) -> Cell:
    defaults = {"grade": False, "locked": False, "schema_version": 3, "solution": False}
    metadata = {"nbgrader": {**defaults, "grade_id": grade_id, "task": False, **marks}}
    return plain_cell(kind, grade_id, source) | {"metadata": metadata}


def _item_cells(item: Item, assignment_id: str, hints: bool) -> Iterator[Cell]:
    # Text cells stay unlocked: nbgrader would overwrite a student's own numbers in a locked one.
    yield statement_cell(item)
    for part in item.parts:
        yield plain_cell("markdown", f"{item.id} {part.id} prompt", prompt_text(item, part))
        if hints and part.hints:
            yield plain_cell("markdown", f"{item.id} {part.id} hints", text_of("hints", part))
        if setup := part.setup_code():
            yield nbgrader_cell("code", setup_id(item), setup.strip(), locked=True)
        yield _answer(item, part)
        grade_id = marks_id(item, part)
        if part.visible_examples():
            examples = text_of("examples", grade_id, _indented(part.visible_examples()))
            yield nbgrader_cell("code", f"{item.id}-examples", examples, locked=True)
        if part.form != "written":
            typed = part.answer_names(item)[0] if part.form == "typed" else ""
            source = text_of("marks", assignment_id, grade_id, typed)
            yield nbgrader_cell(
                "code", grade_id, source, grade=True, locked=True, points=part.points
            )


def _reports_cell(items: list[Item]) -> Cell:
    parts = {marks_id(item, part): (item, part) for item in items for part in item.parts}
    source = render(
        "notebook/reports.py.j2",
        graded=[id for id, (_, part) in parts.items() if part.form != "written"],
        forms={
            id: repr(answer_form(*pair)) for id, pair in parts.items() if pair[1].form == "typed"
        },
    )
    cell = nbgrader_cell("code", REPORTS_ID, source.strip(), locked=True)
    # Folded away in JupyterLab and VS Code, and in Colab.
    cell["metadata"] |= {"jupyter": {"source_hidden": True}, "cellView": "form"}
    return cell


def _indented(code: str) -> str:
    """Indent code by one level, apart from the later lines of a string."""
    try:
        nodes = list(ast.walk(ast.parse(code)))
    except SyntaxError:  # `bank verify` reports it
        nodes = []
    strings = [node for node in nodes if isinstance(node, ast.Constant | ast.JoinedStr)]
    inside = {n for node in strings for n in range(node.lineno, node.end_lineno or 0)}
    lines = enumerate(code.rstrip().split("\n"))
    indented = "\n".join(line if n in inside or not line else f"    {line}" for n, line in lines)
    return indented.lstrip("\n") if len(nodes) != 1 else "    pass"


def figure_attachments(item: Item) -> dict[str, dict[str, str]]:
    """The item's plot and its figure as a cell's attachments, if it has them."""
    pictures = {}
    if item.drawing and CAN_WRITE_PNG:
        pictures["plot.png"] = plot_png(item)
    if item.figure:
        picture = Path(item.origin).with_name(item.figure.file).read_bytes()
        pictures["figure.png"] = base64.b64encode(picture).decode()
    return {name: {"image/png": picture} for name, picture in pictures.items()}


def statement_cell(item: Item) -> Cell:
    attachments = figure_attachments(item)
    addresses = {name: f"attachment:{name}" for name in attachments}
    if item.drawing and not CAN_WRITE_PNG:
        addresses["plot.png"] = plot_svg_address(item)
    text = text_of("statement", item, addresses)
    cell = plain_cell("markdown", f"{item.id} statement", text)
    return cell | {"attachments": attachments} if attachments else cell


def _answer(item: Item, part: Part) -> Cell:
    grade_id = answer_id(item, part)
    if part.form == "written":
        source = text_of("model_answer", item, part)
        return nbgrader_cell(
            "markdown", grade_id, source, solution=True, grade=True, points=part.points
        )
    if part.form == "code":
        source = Solution(item).source(rewrite=partial(text_of, "solution_region"))
    else:
        source = text_of("typed_key", part.answer_names(item)[0], part.key_text(item))
    return nbgrader_cell("code", grade_id, source, solution=True)


def _lab_cells(library: Library, lab: Lab) -> Iterator[Cell]:
    yield plain_cell("markdown", f"{lab.id} prediction", text_of("lab_prediction", lab))
    code = lab_code(library, lab)
    script = text_of("lab_script", code, _indented(code.source))
    yield nbgrader_cell("code", f"lab-{lab.id}", script, locked=True)
    yield plain_cell("markdown", f"{lab.id} explanation", text_of("lab_explanation", lab))
