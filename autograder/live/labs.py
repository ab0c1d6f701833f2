"""Brings the learner's functions to a lab, from this notebook or from the ones beside it."""

import io
import sys
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import Any

from autograder.errors import UserError
from autograder.live.display import show_note
from autograder.live.state import Notice, current
from autograder.notebooks.read import nbgrader_marks, read_notebook
from autograder.pack.code import import_solution, solution_file
from autograder.pack.model import Item

# Functions taken from another notebook, which are taken afresh each time in case it was edited.
_borrowed: dict[str, Any] = {}


def need(*exercise_ids: str, reference: bool = False) -> None:
    """Make your functions of these exercises available here, or say which are still to write.

    With `reference=True`, the reference stands in for unfinished ones of other notebooks.
    """
    state = current()
    names = sys._getframe(1).f_globals
    unfinished = []
    for item in map(state.item, exercise_ids):
        functions = item.parts[0].answer_names(item)
        place = "this notebook"
        if all(names.get(name) is _borrowed.get(name) for name in functions):
            path, found = _from_notebooks(item)
            place = path.name if path else f"the notebook on {item.topic}"
            _borrow(names, found, functions)
        (verdict,) = state.check(item, names).verdicts
        unwritten = verdict.status == "blank" or verdict.unfinished
        if unwritten and reference and place != "this notebook":
            _borrow(names, vars(import_solution(solution_file(item))), functions)
        elif unwritten:
            unfinished.append(f"  {item.id} ({item.title}), in {place}")
        elif verdict.status != "right":
            show_note(
                f"`{item.id}` does not pass its checks yet, so the plot may mislead.", "wrong"
            )
    if unfinished:
        lines = ["This lab runs on your own code. First finish, run and save:", *unfinished]
        if not reference and not all(line.endswith("this notebook") for line in unfinished):
            lines.append("To skip those of other notebooks, add `reference=True` to `need`.")
        raise Notice("\n".join(lines))


def _borrow(names: dict[str, Any], source: dict[str, Any], functions: list[str]) -> None:
    for name in source.keys() & functions:
        names[name] = _borrowed[name] = source[name]


def _from_notebooks(item: Item) -> tuple[Path | None, dict[str, Any]]:
    """Run the saved notebook that holds the exercise, as far as its answer."""
    import numpy as np
    from IPython.core.inputtransformer2 import TransformerManager

    # Shortest name first, so that a notebook comes before its copies.
    for path in sorted(Path.cwd().glob("*.ipynb"), key=lambda path: (len(path.name), path.name)):
        try:
            cells = [cell for cell in read_notebook(path)["cells"] if cell["cell_type"] == "code"]
        except UserError:
            continue
        ids = [nbgrader_marks(cell).get("grade_id") for cell in cells]
        if item.id not in ids:
            continue
        names: dict[str, Any] = {"np": np, "__name__": "__main__"}
        for cell in cells[: len(ids) - ids[::-1].index(item.id)]:
            marks = nbgrader_marks(cell)
            # Untracked cells are the learner's own, and may hold helpers or imports.
            if marks.get("solution") or not (marks or "autograder.live" in cell["source"]):
                with suppress(Exception), redirect_stdout(io.StringIO()):
                    exec(TransformerManager().transform_cell(cell["source"]), names)
        return path, names
    return None, {}
