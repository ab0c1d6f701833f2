"""Watches the cells that the learner runs, and answers each one that holds an answer."""

import re
from collections.abc import Iterable
from typing import Any

from autograder.errors import GraderFault, UserError
from autograder.live.display import show_note
from autograder.live.labs import run_lab
from autograder.live.panel import AnswerPanel
from autograder.live.state import current, kernel_shell, use
from autograder.notebooks.cells import practice_names
from autograder.notebooks.earlier import exercises_named_in
from autograder.notebooks.repair import defined_names


def begin(items: str, copy: str = "", packs: Iterable[str] = (), draw: str | None = None) -> None:
    """From now on, judge each answer to these items as its cell is run."""
    use(packs, draw)
    state = current()
    state.copy = copy
    # A pack may have lost an item since the notebook was written.
    state.item_ids = [item_id for item_id in items.split() if item_id in state.library.items]
    if shell := kernel_shell():
        shell.register_magic_function(run_lab, "cell", "lab")
        for event, hook in (("pre_run_cell", _before_cell), ("post_run_cell", _after_cell)):
            if hook not in shell.events.callbacks[event]:
                shell.events.register(event, hook)


def _before_cell(info: Any) -> None:
    """Bring in the functions that the cell mentions, and forget the typed answers it replaces."""
    state = current()
    named = exercises_named_in(info.raw_cell, state.library)
    state.fetch([item for item in named if item.id not in state.item_ids], kernel_shell().user_ns)
    # If the cell fails, its earlier answer must not be judged in place of the new one.
    answers = {
        name
        for item in (state.library.items[item_id] for item_id in state.item_ids)
        for part in item.parts
        if part.form == "typed"
        for name in practice_names(item, part)
    }
    for name in answers & _assigned_names(info.raw_cell):
        if info.raw_cell.count(name) == 1:
            kernel_shell().user_ns.pop(name, None)


def _assigned_names(source: str) -> set[str]:
    """The names that start a line as `name =`, even if Python cannot run the cell."""
    return set(re.findall(r"(?m)^(\w+)[ \t]*=", source))


def _after_cell(result: Any) -> None:
    source = result.info.raw_cell if result and result.info else ""
    if not source or source.startswith("%%lab"):
        return
    state = current()
    typed = _assigned_names(source)
    defined = set() if result.error_before_exec else defined_names(source)
    for written in (state.library.items[item_id] for item_id in state.item_ids):
        for index, part in enumerate(written.parts):
            given = defined | typed if part.form == "typed" else defined
            if given.intersection(practice_names(written, part)):
                try:
                    item = state.item(written.id)
                    AnswerPanel(state, item, item.parts[index], kernel_shell().user_ns).open()
                except (UserError, GraderFault) as error:
                    show_note(f"This could not be checked, and does not count. {error}")
