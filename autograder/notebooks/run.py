"""Runs a submitted notebook in a sandbox and fills in the outputs that nbgrader scores."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from autograder.notebooks.attempt import CellRunner, RunResult
from autograder.notebooks.cells import Slot, slots
from autograder.notebooks.names import may_see_modules
from autograder.notebooks.read import Cell, Notebook, nbgrader_marks
from autograder.sandbox import outputs
from autograder.sandbox.host.session import CellResult, Session
from autograder.sandbox.limits import KEPT_NOTEBOOK_BYTES, Limits
from autograder.sandbox.wire import Role, RunCell, encodable
from autograder.text.verdicts import verdict_text

if TYPE_CHECKING:
    from autograder.judge.items import Judge
    from autograder.pack.model import Item, Lab
    from autograder.sandbox.host.sandbox import Sandbox


def run_notebook(
    notebook: Notebook,
    sandbox: Sandbox,
    limits: Limits | None = None,
    folder: Path | None = None,
    judge: Judge | None = None,
    items: Sequence[Item] = (),
    labs: Sequence[Lab] = (),
    keep_files: bool = False,
    place: Path | None = None,
) -> RunResult:
    """Run a repaired notebook, in place, beside a copy of `folder` at the path `place`.

    The graded cells of `items` are not run: `judge` judges their parts. With `keep_files`, the
    files that the notebook wrote are copied back. Raises GraderFault or OSError, never for
    anything that the student's code does.
    """
    ours = slots(items, labs)
    tested = any(
        _role(cell) == "test" and nbgrader_marks(cell).get("grade_id") not in ours
        for cell in notebook["cells"]
    )
    # Hiding what was loaded ahead of time takes longer than some notebooks do.
    sources = [cell["source"] for cell in notebook["cells"] if _is_to_run(cell, ours)]
    sees_modules = may_see_modules(sources, folder)
    session = Session(sandbox, limits or Limits(), folder, place=place)
    refusals = {}
    runner = CellRunner(session, judge, items)
    count, room, finished = 0, KEPT_NOTEBOOK_BYTES, False
    try:
        for number, cell in enumerate(notebook["cells"], 1):
            if cell["cell_type"] != "code":
                continue
            cell["outputs"], cell["execution_count"] = [], None
            grade_id = nbgrader_marks(cell).get("grade_id")
            slot = ours.get(grade_id or "")
            if slot and slot.kind == "marks" and slot.item and slot.part:
                cell["execution_count"] = count = count + 1
                verdict = runner.judge(slot.item, slot.part)
                verdict = verdict.out_of(nbgrader_marks(cell).get("points", verdict.max_score))
                score = outputs.result({"text/plain": repr(float(verdict.score))}, count)
                cell["outputs"] = [outputs.stream(verdict_text(verdict) + "\n"), score]
            elif _is_to_run(cell, ours):
                cell["execution_count"] = count = count + 1
                request = RunCell(
                    encodable(cell["source"]),
                    count,
                    _role(cell),
                    tested=tested,
                    sees_modules=sees_modules,
                )
                answers = [(slot.item, slot.part)] if slot and slot.item and slot.part else []
                shown = _shown(runner.run(request, grade_id or f"cell {number}", answers))
                room -= len(msgspec.json.encode(shown))
                cell["outputs"] = shown if room >= 0 else _essentials(shown)
            if refused := session.take_refusals():
                refusals[number - 1] = refused
        finished = True
    finally:
        session.close(keep_files and finished and not items)
    return replace(runner.finish(), refusals=refusals)


def _role(cell: Cell) -> Role:
    marks = nbgrader_marks(cell)
    if marks.get("solution"):
        return "answer"
    if marks.get("grade"):
        return "test"
    return "given" if marks.get("locked") else "scratch"


def _is_to_run(cell: Cell, ours: Mapping[str, Slot]) -> bool:
    slot = ours.get(nbgrader_marks(cell).get("grade_id", ""))
    if cell["cell_type"] != "code" or (slot and slot.kind != "answer"):
        return False
    return bool(cell["source"].strip()) and "skip-execution" not in cell["metadata"].get("tags", ())


def _shown(result: CellResult) -> list[outputs.Output]:
    if not result.stopped:
        return result.outputs
    # nbgrader would take a result that stands before the error as the score.
    kept = [output for output in result.outputs if output["output_type"] != "execute_result"]
    # The name is all that feedback shows of an error in a hidden test.
    said = f"The code {result.stopped}."
    return [*kept, outputs.error(f"Stopped ({result.stopped})", said, [said])]


def _essentials(shown: list[outputs.Output]) -> list[outputs.Output]:
    """The first output of each kind, abridged."""
    firsts: dict[tuple[str, str | None], outputs.Output] = {}
    for output in shown:
        firsts.setdefault((output["output_type"], output.get("name")), output)
    return [outputs.abridged(output) for output in firsts.values()]
