"""The cells of the template and of one submission, while the two are being matched."""

from collections import defaultdict
from dataclasses import dataclass

from autograder.notebooks.read import Cell
from autograder.notebooks.repair.source import squeezed


@dataclass
class TemplateCell:
    cell: Cell
    #: Empty for a cell that nbgrader does not track.
    grade_id: str
    is_answer: bool
    is_test: bool
    #: An answer that a person scores.
    is_manual: bool
    #: The cell's text as the student received it.
    given: str
    #: The same, without its white space.
    handed_out: str
    #: The names that an answer should define.
    names: set[str]

    @property
    def is_code(self) -> bool:
        return self.cell["cell_type"] == "code"


@dataclass(eq=False)
class SubmittedCell:
    cell: Cell
    #: The index of the template's cell that it stands for. None for the student's own.
    place: int | None = None

    @property
    def source(self) -> str:
        return self.cell["source"]

    @property
    def is_code(self) -> bool:
        return self.cell["cell_type"] == "code"


def own_cell(kind: str, source: str) -> SubmittedCell:
    return SubmittedCell({"cell_type": kind, "metadata": {}, "source": source})


class RepairState:
    def __init__(self, places: list[TemplateCell], cells: list[Cell]) -> None:
        self.places = places
        self.entries = [SubmittedCell(cell) for cell in cells]
        #: The template's cells for which none has been found.
        self.absent = set(range(len(places)))
        self._repairs: dict[str, list[str]] = defaultdict(list)

    def note(self, what: str, place: int) -> None:
        grade_id = self.places[place].grade_id
        if grade_id and grade_id not in self._repairs[what]:
            self._repairs[what].append(grade_id)

    def notes(self) -> list[str]:
        return [
            f"{what}: {', '.join(ids[:5])}" + (f" and {len(ids) - 5} more" if len(ids) > 5 else "")
            for what, ids in self._repairs.items()
        ]

    def untouched(self, entry: SubmittedCell, place: int) -> bool:
        given = self.places[place]
        return entry.source == given.given or squeezed(entry.source) == given.handed_out

    def blank(self, entry: SubmittedCell, place: int) -> bool:
        return not entry.source.strip() or self.untouched(entry, place)

    def own_names(self, index: int) -> set[str]:
        """The names that only this answer should define. `lam` may belong to several."""
        rivals = [p.names for i, p in enumerate(self.places) if i != index and p.is_answer]
        return self.places[index].names.difference(*rivals)

    def copies(self) -> dict[int, list[SubmittedCell]]:
        """The submitted cells that stand for each cell of the template."""
        found: dict[int, list[SubmittedCell]] = defaultdict(list)
        for entry in self.entries:
            if entry.place is not None:
                found[entry.place].append(entry)
        return dict(found)
