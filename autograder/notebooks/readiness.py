"""Whether an assignment is ready to hand in, for a student who lacks its pack. It gives no score.

The notebook's own cells do the checking, as they do under nbgrader's Validate. This runs them
from a fresh start and gathers what they found.
"""

from dataclasses import dataclass
from pathlib import Path

from autograder.errors import UserError
from autograder.notebooks.cells import REPORTS_ID, missing_items, stamp_of
from autograder.notebooks.read import Cell, Notebook, nbgrader_marks, read_notebook
from autograder.notebooks.titles import cell_titles
from autograder.pack.library import Library
from autograder.sandbox.calls import CallRequest
from autograder.sandbox.host.sandbox import Sandbox
from autograder.sandbox.host.session import CellResult, Session
from autograder.sandbox.limits import Limits
from autograder.sandbox.wire import RunCell, encodable

_UNANSWERED = "Not answered yet."


@dataclass
class AnswerState:
    #: The id of its graded cell.
    id: str
    title: str
    ready: bool
    message: str


def lacks_pack(path: Path, library: Library) -> bool:
    """Whether this is an assignment that can report on itself, with items that are not here."""
    if path.suffix.lower() != ".ipynb":
        return False
    notebook = read_notebook(path)
    stamp = stamp_of(notebook)
    has_reports = any(_grade_id(cell) == REPORTS_ID for cell in notebook["cells"])
    # Some editors drop a notebook's metadata, and with it the list of items.
    return has_reports and (stamp is None or bool(missing_items(stamp, library)))


def check_readiness(path: Path, sandbox: Sandbox, seconds: float) -> list[AnswerState]:
    notebook = read_notebook(path)
    session = Session(sandbox, Limits(seconds), path.parent, secret=False)
    try:
        errors = _run(notebook, session)
        reported = session.call(CallRequest("_drillbook_results"), {}).value
    finally:
        session.close()
    if not isinstance(reported, dict):
        raise UserError(f"{path}: the cell that reports on answers was changed. Put it back.")

    titles = cell_titles(notebook["cells"])
    states = []
    error_above = ""
    for cell, error in zip(notebook["cells"], errors, strict=True):
        marks, grade_id = nbgrader_marks(cell), _grade_id(cell)
        if not marks.get("grade"):
            error_above = error if marks.get("solution") else error_above
            continue
        if grade_id in reported:
            ready, message = reported.pop(grade_id)
        elif marks.get("solution"):
            ready = not _is_stub(cell["source"]) and not error
            message = "Answered." if ready else error or _UNANSWERED
        else:
            ready, message = not error, error or "The visible tests pass."
        if not ready and error_above not in ("", _UNANSWERED):
            message = f"The answer's cell fails. {error_above}"
        states.append(AnswerState(grade_id, titles.get(grade_id, grade_id), ready, message))
        error_above = ""
    return states + [AnswerState(id, id, *result) for id, result in reported.items()]


def _grade_id(cell: Cell) -> str:
    return str(nbgrader_marks(cell).get("grade_id", ""))


def _is_stub(source: str) -> bool:
    return source.strip() in ("", "YOUR ANSWER HERE")


def _run(notebook: Notebook, session: Session) -> list[str]:
    """Run every cell but the labs, and return what went wrong in each."""
    errors = []
    for count, cell in enumerate(notebook["cells"], 1):
        is_lab = _grade_id(cell).startswith("lab-") and "with _drillbook():" in cell["source"]
        if cell["cell_type"] != "code" or is_lab or not cell["source"].strip():
            errors.append("")
        else:
            request = RunCell(encodable(cell["source"]), count, "answer", quiet=True)
            errors.append(_error_in(session.run(request)))
    return errors


def _error_in(result: CellResult) -> str:
    if result.stopped:
        return f"The code {result.stopped}."
    if not (raised := result.raised):
        return ""
    if raised.name == "NotImplementedError":
        return _UNANSWERED
    return f"{raised.name}: {raised.message}".rstrip(": ") + f"\n    {raised.line}".rstrip()
