"""A learner's own check of a notebook or a .py file. It runs apart, but unconfined."""

from __future__ import annotations

import re
import tokenize
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from autograder.errors import UserError
from autograder.judge.items import Judge
from autograder.notebooks.cells import (
    answer_id,
    clicked_answers,
    marks_id,
    missing_items,
    slots,
    stamp_of,
)
from autograder.notebooks.earlier import SavedWork, exercises_named_in
from autograder.notebooks.read import MAX_BYTES, Cell, Notebook, nbgrader_marks, read_notebook
from autograder.notebooks.repair import Template, defined_names
from autograder.pack.data import data_supplied
from autograder.pack.draw import draw_token
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.sandbox.host.sandbox import Sandbox
from autograder.sandbox.limits import CHECK_SECONDS, MESSAGE_BYTES, Limits

if TYPE_CHECKING:
    from autograder.notebooks.attempt import RunResult
    from autograder.pack.library import Library
    from autograder.sandbox.wire import Role
    from autograder.verdict import ItemResult

_IMPORTED = re.compile(r"^from +\S+ +import +(\([^)]*\)|.*)", re.MULTILINE)


@dataclass
class _Step:
    """Code to run, if any, and then parts to judge."""

    source: str = ""
    label: str = ""
    role: Role = "scratch"
    answers: list[tuple[Item, Part]] = field(default_factory=list)
    judged: list[tuple[Item, Part]] = field(default_factory=list)


@dataclass
class _Plan:
    items: list[Item]
    steps: list[_Step]
    draw: str | None = None
    #: Exercises of other notebooks whose functions this one calls.
    borrowed: list[Item] = field(default_factory=list)


def check_file(path: Path, library: Library, item_ids: Sequence[str] = ()) -> list[ItemResult]:
    """Score the named items, or all that the file answers."""
    with Sandbox(confined=False, in_place=True) as sandbox:
        return examine(path, Judge(library), sandbox, item_ids).results


def examine(
    path: Path,
    judge: Judge,
    sandbox: Sandbox,
    item_ids: Sequence[str] = (),
    seconds: float = CHECK_SECONDS,
) -> RunResult:
    from autograder.notebooks.attempt import CellRunner
    from autograder.sandbox.host.session import Session
    from autograder.sandbox.wire import RunCell

    wanted = [judge.library.item(item_id) for item_id in item_ids]
    for item in wanted:
        if not _scored_parts(item):
            raise UserError(f"`{item.id}` has only written answers. Try `drillbook quiz --item`.")
    plans = {".ipynb": _notebook_steps, ".py": _script_steps}
    if path.suffix.lower() not in plans:
        raise UserError(f"{path}: only a notebook (.ipynb) or a Python file (.py) can be checked.")
    plan = plans[path.suffix.lower()](path, judge.library, wanted)
    items, steps = plan.items, plan.steps
    chosen = {item.id for item in wanted or items}
    for step in steps:
        step.judged = [(item, part) for item, part in step.judged if item.id in chosen]
        if any(item.id not in chosen for item, _ in step.answers) and step.role == "answer":
            step.role = "given"  # it still runs, but its errors were not asked about
    while steps and not steps[-1].judged and wanted:
        steps.pop()
    if not any(step.judged for step in steps):
        raise UserError(
            f"{path}: found no answer to score. Define an exercise's functions in it, "
            "or name the exercise with --item. `drillbook bank list` shows the ids."
        )

    steps[:0] = _missing_setups(items, steps)
    session = Session(sandbox, Limits(seconds), path.parent, secret=False)
    attempt = CellRunner(session, judge, [*plan.borrowed, *items])
    with data_supplied(items, path.parent), closing(session):
        judge.prepare(item for item in items if item.id in chosen)
        for count, step in enumerate(steps, 1):
            if len(step.source) > MESSAGE_BYTES // 4:
                raise UserError(f"{path}: {step.label} is over {MESSAGE_BYTES // 4:,} characters.")
            if step.source.strip():
                cell = RunCell(step.source, count, step.role, quiet=True)
                attempt.run(cell, step.label, step.answers)
            for item, part in step.judged:
                attempt.judge(item, part)
    return replace(attempt.finish(), draw=plan.draw)


def _missing_setups(items: Sequence[Item], steps: Sequence[_Step]) -> list[_Step]:
    """The set-up code that an assignment would run above these answers, and the file lacks."""
    setups = dict.fromkeys(part.setup_code().strip() for item in items for part in item.parts)
    return [
        _Step(f"import numpy as np\n{setup}", "the set-up code", "given")
        for setup in setups
        if not any(setup in step.source for step in steps)
    ]


def _scored_parts(item: Item) -> list[tuple[Item, Part]]:
    return [(item, part) for part in item.parts if part.form != "written"]


def _items_in(source: str, library: Library, wanted: Sequence[Item]) -> list[Item]:
    """The items that the code answers, and the wanted ones, in teaching order."""
    names = defined_names(source) | set(re.findall(r"\w+", " ".join(_IMPORTED.findall(source))))
    return [
        item
        for item in library.items.values()
        if item in wanted or any(names.intersection(p.answer_names(item)) for p in item.parts)
    ]


def _script_steps(path: Path, library: Library, wanted: Sequence[Item]) -> _Plan:
    try:
        with tokenize.open(path) as file:
            source = file.read(MAX_BYTES)
    except (SyntaxError, UnicodeError) as error:
        raise UserError(f"{path}: Python cannot read this file. Save it as UTF-8.") from error
    items = [draw_token(item, None) for item in _items_in(source, library, wanted)]
    parts = [pair for item in items for pair in _scored_parts(item)]
    return _Plan(items, [_Step(source, path.name, "script", parts, parts)])


def _notebook_steps(path: Path, library: Library, wanted: Sequence[Item]) -> _Plan:
    notebook = read_notebook(path, outputs=True)
    clicks = clicked_answers(notebook)
    items = _notebook_items(path, notebook, library, wanted)
    ours = slots(items, library.labs)
    graded = any(nbgrader_marks(cell).get("grade") for cell in notebook["cells"])
    for number, cell in enumerate(notebook["cells"], 1):
        cell["id"] = f"cell-{number}"  # so that a message can count cells as the learner does
        slot = ours.get(str(nbgrader_marks(cell).get("grade_id")))
        if slot and slot.kind in ("examples", "check", "lab", "prose", "reports"):
            cell.update(source="", metadata={})
        elif slot and slot.kind == "marks":
            cell["source"] = ""
    code = "\n".join(cell["source"] for cell in notebook["cells"] if cell["cell_type"] == "code")
    own = {item.id for item in items}
    borrowed = [item for item in exercises_named_in(code, library) if item.id not in own]
    saved = SavedWork(path.parent, library) if borrowed else None
    steps = [
        _Step(statement, f"your saved `{item.id}`")
        for item in borrowed
        for statement in ["import numpy as np", *(saved.definitions(item) if saved else [])]
    ]
    for cell in _skeleton(items).repair(notebook)[0]["cells"]:
        grade_id = nbgrader_marks(cell).get("grade_id", "")
        slot = ours.get(grade_id)
        if slot and slot.item and slot.part:
            part = [(slot.item, slot.part)]
            source = _with_click(cell["source"], slot.part.answer_names(slot.item), clicks)
            answer = _Step(source, grade_id, "answer", part)
            steps.append(answer if slot.kind == "answer" else _Step(judged=part))
        elif cell["cell_type"] == "code":
            # Repair may have added a suffix to `cell-7`, to keep the ids distinct.
            steps.append(_Step(cell["source"], " ".join(cell["id"].split("-")[:2])))
    if not graded:
        _judge_after_last_definition(steps)
    stamp = stamp_of(notebook)
    return _Plan(items, steps, stamp.draw if stamp else None, borrowed)


def _judge_after_last_definition(steps: list[_Step]) -> None:
    """In a practice notebook, an answer counts in whichever cell of the learner's gives it last."""
    last = {
        name: index
        for index, step in enumerate(steps)
        if step.role == "scratch"
        for name in defined_names(step.source)
    }
    for index, step in enumerate(steps):
        for item, part in list(step.judged):
            if (later := max(last.get(name, 0) for name in part.answer_names(item))) > index:
                step.judged.remove((item, part))
                steps[later].judged.append((item, part))


def _with_click(source: str, names: list[str], clicks: dict[str, str]) -> str:
    """An answer cell that, if it is left blank, gives the choice that was clicked under it."""
    lines = [f"{name} = {name} or {clicks[name]!r}" for name in names if name in clicks]
    return "\n".join([source, *lines])


def _notebook_items(
    path: Path, notebook: Notebook, library: Library, wanted: Sequence[Item]
) -> list[Item]:
    stamp = stamp_of(notebook)
    if stamp is None:
        code = "\n".join(c["source"] for c in notebook["cells"] if c["cell_type"] == "code")
        return [draw_token(item, None) for item in _items_in(code, library, wanted)]
    ids = list(dict.fromkeys([*stamp.items, *(item.id for item in wanted)]))
    unknown = missing_items(stamp, library)
    if unknown and (not wanted or any(item.id in unknown for item in wanted)):
        raise UserError(
            f"{path}: the item `{unknown[0][:60]}` is in no pack here. Add its pack with --pack, "
            "or check the others one by one with --item."
        )
    return [draw_token(library.items[each], stamp.draw) for each in ids if each not in unknown]


def _skeleton(items: Sequence[Item]) -> Template:
    """An answer and a graded cell for each part, to find cells as the grader does."""
    cells: list[Cell] = []
    names = {}
    for item, part in (pair for each in items for pair in _scored_parts(each)):
        names[answer_id(item, part)] = part.answer_names(item)
        for grade_id, flag in (
            (answer_id(item, part), "solution"),
            (marks_id(item, part), "grade"),
        ):
            marks = {"grade_id": grade_id, flag: True}
            cells.append({"cell_type": "code", "source": "", "metadata": {"nbgrader": marks}})
    return Template({"cells": cells}, names)
