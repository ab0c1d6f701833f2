"""The cells of a practice notebook, and of the start page."""

import secrets
from collections.abc import Iterator, Sequence
from functools import partial

from autograder.notebooks.cells import answer_id, practice_names, setup_id
from autograder.notebooks.labs import lab_code
from autograder.notebooks.read import Cell, Notebook
from autograder.notebooks.render import (
    nbgrader_cell,
    plain_cell,
    prompt_text,
    stamped_notebook,
    statement_cell,
    text_of,
)
from autograder.notebooks.sittings import Entry
from autograder.pack.draw import draw_token
from autograder.pack.library import Library
from autograder.pack.model import Item, Lab
from autograder.pack.solutions import Solution

START_PAGE = "00-start.ipynb"

_text = partial(text_of, template="notebook/practice.j2")


def practice_notebook(
    library: Library,
    entries: Sequence[Entry],
    draw: str | None = None,
    number: int = 1,
    following: tuple[str, str] | None = None,
) -> Notebook:
    """The topic's `number`th notebook. `following` is the next one's file name and topic."""
    topic = library.topics[entries[0].topic]
    drawn = [entry if isinstance(entry, Lab) else draw_token(entry, draw) for entry in entries]
    items = [entry for entry in drawn if isinstance(entry, Item)]
    copy_id = secrets.token_hex(4)
    ids = " ".join(item.id for item in items)
    cells = [
        plain_cell("markdown", "opening", _text("opening", topic, number, START_PAGE)),
        plain_cell("code", "setup", _text("setup", ids, copy_id, _packs(library), draw)),
    ]
    for entry in drawn:
        cells += _lab_cells(library, entry) if isinstance(entry, Lab) else _item_cells(entry)
    cells += [
        plain_cell("code", "summary", _text("summary")),
        plain_cell("markdown", "closing", _text("closing", topic, following, START_PAGE)),
    ]
    notebook = stamped_notebook(cells, items, draw)
    notebook["metadata"]["drillbook"]["copy"] = copy_id
    return notebook


def start_page(library: Library, first: str) -> Notebook:
    cells = [
        plain_cell("markdown", "opening", _text("start_opening", first)),
        plain_cell("code", "overview", _text("start_overview", _packs(library))),
        plain_cell("markdown", "closing", _text("start_closing")),
    ]
    return stamped_notebook(cells, [], None)


def _packs(library: Library) -> list[str]:
    return [str(root) for root in library.own_roots]


def _item_cells(item: Item) -> Iterator[Cell]:
    for part in item.parts:
        prompt = prompt_text(item, part) + "\n\n" + _text("examples", part)
        if part is item.parts[0]:
            cell = statement_cell(item)
            yield cell | {"source": f"{cell['source']}\n\n{prompt}".strip()}
        else:
            yield plain_cell("markdown", f"{item.id} {part.id} prompt", prompt.strip())
        if setup := part.setup_code():
            yield nbgrader_cell("code", setup_id(item), setup.strip())
        if part.form == "code":
            source = Solution(item).stub
        else:
            source = _text("answer", practice_names(item, part)[0], part)
        yield nbgrader_cell("code", answer_id(item, part), source, solution=True)
    if item.chain:
        yield plain_cell("code", f"{item.id} derivation", _text("derivation", item))


def _lab_cells(library: Library, lab: Lab) -> Iterator[Cell]:
    code = lab_code(library, lab)
    prediction = text_of("lab_prediction", lab) + "\n\n" + _text("lab_needs", code)
    yield plain_cell("markdown", f"{lab.id} prediction", prediction.strip())
    yield nbgrader_cell("code", f"lab-{lab.id}", f"%%lab {lab.id}\n{code.source}")
    yield plain_cell("markdown", f"{lab.id} explanation", text_of("lab_explanation", lab))
