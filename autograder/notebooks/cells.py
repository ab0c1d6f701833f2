"""What each of our cells is for, by its nbgrader id, and the stamp that names a notebook's items.

Stored notebooks carry these ids, so they must never change.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

import msgspec

from autograder.notebooks.read import Notebook
from autograder.pack.fields import python_name
from autograder.pack.model import Item, Lab
from autograder.pack.part import Part
from autograder.stored import require_format

FORMAT = 1

SlotKind = Literal["answer", "examples", "marks", "prose", "check", "lab"]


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


def answer_id(item: Item, part: Part) -> str:
    if part.form == "written":
        return marks_id(item, part)
    return item.id if part.form == "code" else f"{item.id}-{part.id}-answer"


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


def stamp_of(notebook: Notebook) -> Stamp | None:
    """None for a notebook that we did not write, or whose stamp is damaged."""
    try:
        stamp = msgspec.convert(notebook["metadata"].get("drillbook"), Stamp)
    except msgspec.ValidationError:
        return None
    require_format("This notebook", stamp.format, FORMAT)
    return stamp
