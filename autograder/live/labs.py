"""Runs a lab on the learner's own functions, from this notebook or from those beside it."""

import sys
from collections.abc import Sequence

from autograder.live.display import show_note
from autograder.live.state import Names, Notice, State, current, kernel_shell
from autograder.live.timer import TimedNamespace
from autograder.notebooks.earlier import SavedWork
from autograder.notebooks.labs import LabCode, lab_code
from autograder.pack.code import import_reference
from autograder.pack.model import Item


def run_lab(lab_id: str, script: str) -> None:
    """The `%%lab` magic: run the script, or say which code it still waits for."""
    shell, state = kernel_shell(), current()
    lab = state.library.labs.get(lab_id.strip())
    code = lab_code(state.library, lab) if lab else LabCode(script, [], set())
    unwritten, faulty = _examine(state, code.exercises, shell.user_ns)
    if waiting := [item for item in unwritten if item.id in code.required]:
        show_note(_waiting_for(state, waiting))
        return
    references = {name: f for item in unwritten for name, f in _reference(item).items()}
    if references:
        show_note(
            f"Ours stands in for code that you have not written: `{'`, `'.join(references)}`."
        )
    names = {**shell.user_ns, **references}
    try:
        exec(compile(shell.transform_cell(script), "<lab>", "exec"), names)
    except Exception as error:
        if not faulty:
            raise
        show_note(f"The lab stopped with {type(error).__name__}. Correct that code first.", "wrong")
    shell.user_ns.update({name: value for name, value in names.items() if name not in references})


def need(*exercise_ids: str, reference: bool = False) -> None:
    """Make your functions of these exercises available here, or say which are still to write.

    With `reference=True`, the reference stands in for unfinished ones of other notebooks.
    """
    state, names = current(), sys._getframe(1).f_globals
    unwritten, _ = _examine(state, [state.item(each) for each in exercise_ids], names)
    waiting = []
    for item in unwritten:
        functions = item.parts[0].answer_names(item)
        here = any(name in names and not state.is_borrowed(name, names) for name in functions)
        if reference and not here:
            state.borrow(_reference(item), names)
        else:
            waiting.append(item)
    if waiting:
        offer = "\nTo skip those of other notebooks, add `reference=True` to `need`."
        raise Notice(_waiting_for(state, waiting) + ("" if reference else offer))


def _examine(state: State, exercises: Sequence[Item], names: Names) -> tuple[list[Item], bool]:
    """Fetch and judge the functions. Return the exercises that cannot run, and if any is faulty."""
    state.fetch(exercises, names)
    unwritten, faulty = [], False
    for item in exercises:
        # No reference stands in here, so a fault in a function that this one calls shows too.
        verdict = state.judge.judge_part(item, item.parts[0], TimedNamespace(names))
        if verdict.status in ("blank", "stopped") or verdict.unfinished:
            unwritten.append(item)
        elif verdict.status != "right":
            faulty = True
            show_note(
                f"Your `{item.id}`, or a function that it calls, does not pass its checks yet, "
                "so the plot may mislead.",
                "wrong",
            )
    return unwritten, faulty


def _reference(item: Item) -> Names:
    module = import_reference(item)
    return {name: getattr(module, name) for name in item.parts[0].answer_names(item)}


def _waiting_for(state: State, exercises: Sequence[Item]) -> str:
    saved = SavedWork(state.folder, state.library)
    lines = ["This lab waits for your own code. Finish, run and save:", ""]
    for item in exercises:
        path = None if item.id in state.item_ids else saved.notebook_of(item)
        lines.append(f"- {item.id} ({item.title})" + (f", in {path.name}" if path else ""))
    return "\n".join(lines)
