"""What each of our cells is for, by its nbgrader id, and the stamp that names a notebook's items.

Stored notebooks carry these ids, so they must never change.
"""

import filecmp
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

from autograder.files import BUILTIN_ROOT
from autograder.notebooks.read import Notebook
from autograder.pack.fields import python_name
from autograder.pack.library import Library
from autograder.pack.model import Item, Lab
from autograder.pack.part import Part
from autograder.stored import require_format

FORMAT = 1
#: The cell that defines how an assignment reports on its answers.
REPORTS_ID = "drillbook-reports"

SlotKind = Literal["answer", "examples", "marks", "prose", "check", "lab", "reports"]


@dataclass(frozen=True)
class Slot:
    kind: SlotKind
    item: Item | None = None
    part: Part | None = None


class Stamp(msgspec.Struct, frozen=True):
    """`metadata.drillbook` of a notebook that we wrote."""

    format: int
    items: list[str]
    #: The token that the items' numbers were drawn from; None for their default numbers.
    draw: str | None = None
    #: The items that are an author's, whatever built-in item has the same id.
    own: list[str] = []


def answer_id(item: Item, part: Part) -> str:
    if part.form == "written":
        return marks_id(item, part)
    return item.id if part.form == "code" else f"{item.id}-{part.id}-answer"


def setup_id(item: Item) -> str:
    return f"{item.id}-setup"


def marks_id(item: Item, part: Part) -> str:
    return f"{item.id}-{part.id}"


def practice_names(item: Item, part: Part) -> list[str]:
    """The names that hold an answer in a practice notebook, where prose is a variable too."""
    return part.answer_names(item) or [python_name(f"{item.id}-{part.id}")]


def clicked_answers(notebook: Notebook) -> dict[str, str]:
    """The choices that were made with a button, by variable. The cells' outputs keep them."""
    outputs = (output for cell in notebook["cells"] for output in cell.get("outputs", ()))
    notes = (output.get("metadata") for output in outputs)
    clicks = (note.get("drillbook") for note in notes if isinstance(note, dict))
    return {
        name: str(text) for each in clicks if isinstance(each, dict) for name, text in each.items()
    }


def slots(items: Iterable[Item], labs: Iterable[Lab | str] = ()) -> dict[str, Slot]:
    found = {f"lab-{lab if isinstance(lab, str) else lab.id}": Slot("lab") for lab in labs}
    found[REPORTS_ID] = Slot("reports")
    for item in items:
        for part in item.parts:
            if part.form == "written":
                found[marks_id(item, part)] = Slot("prose", item, part)
                continue
            found[answer_id(item, part)] = Slot("answer", item, part)
            if part.form == "code":
                found[f"{item.id}-examples"] = Slot("examples", item, part)
            found[marks_id(item, part)] = Slot("marks", item, part)
        found[f"{item.id}-check"] = Slot("check", item)
    return found


def is_built_in(item: Item) -> bool:
    """Whether an item's file is that of the built-in pack, or an unchanged copy of it."""
    path = Path(item.origin)
    depth = 3  # as in bank/drills/drill-01.yaml and exercises/ridge/exercise.yaml
    ours = BUILTIN_ROOT.joinpath(*path.parts[-depth:])
    if path.is_relative_to(BUILTIN_ROOT / "bank") or path == ours:
        return True
    return ours.is_file() and filecmp.cmp(path, ours, shallow=False)


def missing_items(stamp: Stamp, library: Library) -> list[str]:
    """The notebook's items that the loaded packs lack."""
    return [
        id
        for id in stamp.items
        if id not in library.items or (id in stamp.own and is_built_in(library.items[id]))
    ]


def stamp_of(notebook: Notebook) -> Stamp | None:
    """None for a notebook that we did not write, or whose stamp is damaged."""
    try:
        stamp = msgspec.convert(notebook["metadata"].get("drillbook"), Stamp)
    except msgspec.ValidationError:
        return None
    require_format("This notebook", stamp.format, FORMAT)
    return stamp
