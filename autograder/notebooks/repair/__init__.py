"""Puts a submitted notebook back into the shape of the one that was handed out.

Afterwards each nbgrader cell of the template is there once, with the template's metadata, each
locked cell has the template's text, and each answer stands above its tests. Nothing that the
student added is lost.
"""

from collections.abc import Collection, Mapping

from autograder.notebooks.read import Cell, Notebook, nbgrader_marks
from autograder.notebooks.repair.copies import merge_copies, reassign_copies
from autograder.notebooks.repair.identify import identify
from autograder.notebooks.repair.rebuild import finished_cells, reorder, restore_missing
from autograder.notebooks.repair.source import defined_names, needed_names, squeezed
from autograder.notebooks.repair.state import RepairState, TemplateCell
from autograder.notebooks.repair.strays import find_stray_answers, keep_additions

__all__ = ["Template", "defined_names"]


class Template:
    """The notebook that was handed out. Build it once, and repair any number of submissions.

    `names` gives the names that an answer cell should define, where its stub does not show them.
    `locked_text` gives a locked cell's full text, where the handed-out one lacks hidden tests.
    Both are keyed by grade id.
    """

    def __init__(
        self,
        notebook: Notebook,
        names: Mapping[str, Collection[str]] | None = None,
        locked_text: Mapping[str, str] | None = None,
    ) -> None:
        self.notebook = notebook
        self.places = [_place(cell, names or {}, locked_text or {}) for cell in notebook["cells"]]
        self.by_grade_id = {p.grade_id: i for i, p in enumerate(self.places) if p.grade_id}
        #: For each test, the run of answers that it follows.
        self.answers_of: dict[int, list[int]] = {}
        run: list[int] = []
        tested = False
        for index, place in enumerate(self.places):
            if place.is_answer and place.is_code:
                run, tested = [index] if tested else [*run, index], False
            elif place.is_test:
                self.answers_of[index], tested = run, True
        self._take_names_from_tests()

    def _take_names_from_tests(self) -> None:
        """Where a stub defines nothing, its answer should define what its tests need."""
        nameless = {i for run in self.answers_of.values() for i in run if not self.places[i].names}
        if not nameless:
            return
        code = [place for place in self.places if place.is_code and not place.is_test]
        given = {name for place in code for name in place.names | defined_names(place.given)}
        for test, answers in self.answers_of.items():
            for index in nameless.intersection(answers):
                self.places[index].names |= needed_names(self.places[test].cell["source"]) - given

    def repair(self, submitted: Notebook) -> tuple[Notebook, list[str]]:
        """The repaired notebook, and a sentence on each repair. The argument is not changed."""
        state = RepairState(self.places, submitted["cells"])
        for entry in state.entries:
            entry.place = self.by_grade_id.get(str(nbgrader_marks(entry.cell).get("grade_id")))
        state.absent -= {entry.place for entry in state.entries}
        identify(state)
        reassign_copies(state)
        merge_copies(state)
        reorder(state, self.answers_of)
        restore_missing(state)
        keep_additions(state)
        find_stray_answers(state)
        repaired = {"metadata": dict(submitted["metadata"]), "cells": finished_cells(state)}
        return submitted | repaired, state.notes()


def _place(
    cell: Cell, names: Mapping[str, Collection[str]], locked: Mapping[str, str]
) -> TemplateCell:
    marks = nbgrader_marks(cell)
    tracked = any(marks.get(key) for key in ("grade", "solution", "locked", "task"))
    grade_id = marks.get("grade_id", "") if tracked else ""
    is_answer = bool(grade_id and marks.get("solution"))
    is_graded = bool(grade_id and marks.get("grade"))
    is_code = cell["cell_type"] == "code"
    expected = names.get(grade_id) or defined_names(cell["source"]) if is_answer and is_code else ()
    return TemplateCell(
        cell={**cell, "source": locked.get(grade_id, cell["source"])},
        grade_id=grade_id,
        is_answer=is_answer,
        is_test=is_graded and is_code and not is_answer,
        is_manual=is_graded and is_answer,
        given=cell["source"],
        handed_out=squeezed(cell["source"]),
        names=set(expected),
    )
