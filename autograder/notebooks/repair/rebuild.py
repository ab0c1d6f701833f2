"""Puts matched cells in order, restores the missing ones, and gives each the template's form."""

import re
from collections.abc import Mapping
from typing import Any

from autograder.notebooks.read import Cell, nbgrader_marks
from autograder.notebooks.repair.state import RepairState, SubmittedCell

_FENCED = re.compile(r"\s*```\w*\n(.*)\n```\s*", re.DOTALL)
_VALID_ID = re.compile(r"[a-zA-Z0-9_-]{1,64}")


def reorder(state: RepairState, answers_of: Mapping[int, list[int]]) -> None:
    """If a test stands above its answer, go back to the template's order."""
    position = {e.place: at for at, e in enumerate(state.entries) if e.place is not None}
    early = set()
    for test, answers in answers_of.items():
        for answer in answers:
            if test in position and position.get(answer, -1) > position[test]:
                early.add(test)
                state.note("an answer stood below its test and was moved back", answer)
    if not early:
        return
    # The student's own cells travel with the cell below them, which may depend on them.
    rank, following = {}, len(state.places)
    for entry in reversed(state.entries):
        if entry.place is not None and entry.place not in early:
            following = entry.place
        rank[entry] = following if entry.place is None else entry.place
    state.entries.sort(key=rank.__getitem__)


def restore_missing(state: RepairState) -> None:
    for index in sorted(state.absent):
        place = state.places[index]
        if not place.grade_id:
            continue
        earlier = [
            (entry.place, at)
            for at, entry in enumerate(state.entries)
            if entry.place is not None and entry.place < index
        ]
        # A test may need anything before it. Other cells follow their nearest neighbour.
        _, at = max(earlier, key=lambda e: e[1] if place.is_test else e, default=(0, -1))
        at += 1
        while place.is_test and at < len(state.entries) and state.entries[at].place is None:
            at += 1
        if place.is_answer:  # left empty, as a stub would undo a definition made elsewhere
            state.note("an answer cell is missing", index)
            state.entries.insert(at, SubmittedCell({**place.cell, "source": ""}, index))
        else:
            state.note("a deleted cell was put back", index)
            state.entries.insert(at, SubmittedCell(place.cell, index))


def finished_cells(state: RepairState) -> list[Cell]:
    last = {entry.place: entry for entry in state.entries}
    cells = [_rebuilt(state, entry, last[entry.place] is entry) for entry in state.entries]
    taken: set[str] = set()
    for number, cell in enumerate(cells):
        cell_id = cell.get("id", "")
        if not _VALID_ID.fullmatch(cell_id):
            cell_id = f"cell-{number}"
        while cell_id in taken:
            cell_id = f"{cell_id[:40]}-{number}-{len(cell_id)}"
        taken.add(cell_id)
        cell["id"] = cell_id
    return cells


def _rebuilt(state: RepairState, entry: SubmittedCell, is_last_copy: bool) -> Cell:
    cell = dict(entry.cell)
    metadata: dict[str, Any] = {k: v for k, v in cell["metadata"].items() if k != "nbgrader"}
    if entry.place is not None and (place := state.places[entry.place]).grade_id:
        if cell["cell_type"] != place.cell["cell_type"]:
            state.note("a cell's type had been changed and was set back", entry.place)
            cell["cell_type"] = place.cell["cell_type"]
            if cell["cell_type"] == "code" and (fenced := _FENCED.fullmatch(cell["source"])):
                cell["source"] = fenced[1]
        if not place.is_answer:
            cell["source"] = place.cell["source"]
            metadata = dict(place.cell["metadata"])
        if is_last_copy:
            metadata["nbgrader"] = dict(nbgrader_marks(place.cell))
    cell["metadata"] = metadata
    if cell["cell_type"] == "code":
        cell.pop("attachments", None)
        cell["outputs"] = list(cell.get("outputs", ()))
        cell.setdefault("execution_count", None)
    else:
        cell.pop("outputs", None)
        cell.pop("execution_count", None)
    return cell
