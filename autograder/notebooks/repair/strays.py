"""Keeps the work that a student wrote outside the answer cells."""

from collections.abc import Iterable
from itertools import takewhile

from autograder.notebooks.read import checksum, nbgrader_marks
from autograder.notebooks.repair.source import (
    AddedCode,
    code_added,
    continues,
    defined_names,
    definitions_among,
    text_added,
)
from autograder.notebooks.repair.state import RepairState, SubmittedCell, own_cell

#: Text far from an empty answer is shown to the marker if it has this many words, up to this size.
_WORDS_OF_AN_ANSWER = 5
_MOST_QUOTED = 4_000
_MOST_PIECES = 10
_ELSEWHERE = "*This cell was left empty. Elsewhere in the notebook, the student wrote:*"


def keep_additions(state: RepairState) -> None:
    """Move what was added to a locked cell into cells of the student's own, beside it."""
    entries = []
    for entry in state.entries:
        before, after = _additions(state, entry)
        entries += [*before, entry, *after]
    state.entries = entries


def _additions(
    state: RepairState, entry: SubmittedCell
) -> tuple[list[SubmittedCell], list[SubmittedCell]]:
    if entry.place is None:
        return [], []
    place = state.places[entry.place]
    if place.is_answer or not place.grade_id or state.untouched(entry, entry.place):
        return [], []
    # A cell from an earlier release differs by the instructor's corrections, too.
    stamped = nbgrader_marks(entry.cell).get("checksum")
    if stamped == checksum(entry.cell, entry.source) or entry.source == place.cell["source"]:
        return [], []
    if not place.is_code:
        added = AddedCode([], [text] if (text := text_added(place.given, entry.source)) else [])
    else:
        added = code_added(place.given, entry.source)
        # The gradebook's checksum covers the hidden tests, and the released cell's does not.
        current = nbgrader_marks(place.cell).get("checksum"), checksum(place.cell, place.given)
        if stamped not in current:
            added = AddedCode(definitions_among(added.before), definitions_among(added.after))
    if added.before or added.after:
        state.note("lines added to a locked cell were kept, in a cell of their own", entry.place)
    elif stamped or not nbgrader_marks(place.cell).get("checksum"):  # or else it is the source's
        state.note("a locked cell had been edited and was set back", entry.place)
    kind = "code" if place.is_code else "markdown"
    before, after = (
        [own_cell(kind, "\n".join(lines))] if lines else [] for lines in (added.before, added.after)
    )
    if entry.cell.get("attachments") and after:
        after[0].cell["attachments"] = entry.cell["attachments"]
    return before, after


def find_stray_answers(state: RepairState) -> None:
    """Take in an answer that was written beside its cell, or into the question."""
    answers = [
        (entry.place, entry)
        for entry in state.entries
        if entry.place is not None and state.places[entry.place].is_answer
    ]
    for index, entry in answers:
        place = state.places[index]
        if not place.is_code:
            _gather_written(state, index, entry)
        elif state.blank(entry, index) and place.is_manual:
            _gather_for_marker(state, index, entry)
        elif state.blank(entry, index) and place.names:
            _gather_code(state, index, entry)
        else:
            _join_pieces(state, index, entry)
    empty = [(i, e) for i, e in answers if not state.places[i].is_code and state.blank(e, i)]
    if empty:
        _quote_other_text(state, empty)


def _own_cells(entries: Iterable[SubmittedCell]) -> list[SubmittedCell]:
    """The student's cells up to the next cell of the template, without the empty ones."""
    return [e for e in takewhile(lambda e: e.place is None, entries) if e.source.strip()]


def _gather_written(state: RepairState, index: int, answer: SubmittedCell) -> None:
    at = state.entries.index(answer)
    below = _own_cells(state.entries[at + 1 :])
    if not state.blank(answer, index):
        if continued := list(takewhile(lambda entry: not entry.is_code, below)):
            state.note("a written answer went on in a new cell, and was joined", index)
            _fill(state, answer, [answer, *continued])
        return
    upwards = state.entries[:at][::-1]
    above = _own_cells(upwards)[::-1]
    question = next((entry for entry in upwards if entry.place is not None), None)
    if question and question.place is not None:
        place = state.places[question.place]
        if place.is_code:  # code above is then work on that cell
            above = [entry for entry in above if not entry.is_code]
        elif not place.grade_id and (text := text_added(place.given, question.source)):
            above.insert(0, SubmittedCell({**question.cell, "source": text}))
    if above or below:
        state.note("a written answer stood outside its cell, and was put into it", index)
        _fill(state, answer, above + below)


def _fill(state: RepairState, answer: SubmittedCell, pieces: list[SubmittedCell]) -> None:
    """Make these cells' text the answer. Code is quoted, and also stays where it is, to run."""
    texts = [f"```\n{piece.source}\n```" if piece.is_code else piece.source for piece in pieces]
    attachments = {k: v for piece in pieces for k, v in piece.cell.get("attachments", {}).items()}
    answer.cell = {**answer.cell, "source": "\n\n".join(texts)}
    if attachments:
        answer.cell["attachments"] = attachments
    moved = {piece for piece in pieces if piece is not answer and not piece.is_code}
    state.entries = [entry for entry in state.entries if entry not in moved]


def _quote_other_text(state: RepairState, empty: list[tuple[int, SubmittedCell]]) -> None:
    """Only a person can tell whether text elsewhere answers a question whose cell is empty."""
    texts = [
        entry.source
        for entry in state.entries
        if entry.place is None
        and not entry.is_code
        and len(entry.source.split()) >= _WORDS_OF_AN_ANSWER
    ]
    for index, answer in empty if texts else ():
        state.note("an answer cell is empty, but there is other text for the marker", index)
        answer.cell = {**answer.cell, "source": "\n\n".join([_ELSEWHERE, *texts])[:_MOST_QUOTED]}


def _join_pieces(state: RepairState, index: int, answer: SubmittedCell) -> None:
    """Join to an answer the new cells below it that hold the rest of its last block."""
    below = _own_cells(state.entries[state.entries.index(answer) + 1 :])
    for piece in below[:_MOST_PIECES]:
        if not (piece.is_code and continues(answer.source, piece.source)):
            return
        state.note("an answer was split over several cells, and was joined", index)
        answer.cell = {**answer.cell, "source": f"{answer.source}\n{piece.source}"}
        state.entries.remove(piece)


def _gather_for_marker(state: RepairState, index: int, stub: SubmittedCell) -> None:
    """Make the last code cell beside an untouched stub the answer, or else quote the text there."""
    at = state.entries.index(stub)
    found = _own_cells(state.entries[at + 1 :]) or _own_cells(state.entries[:at][::-1])[::-1]
    if not found:
        return
    state.note("an answer stood outside its cell", index)
    if code := [entry for entry in found if entry.is_code]:
        stub.place, code[-1].place = None, index
    else:
        comments = [f"# {line}" for entry in found for line in entry.source.splitlines()]
        stub.cell = {**stub.cell, "source": "\n".join([*comments, stub.source])}


def _gather_code(state: RepairState, index: int, stub: SubmittedCell) -> None:
    """Run the student's own cells that answer the question directly after its untouched stub."""
    at, names = state.entries.index(stub), state.places[index].names
    below = _own_cells(state.entries[at + 1 :])
    if any(entry.is_code and names & defined_names(entry.source) for entry in below):
        return  # it already runs between the stub and its test
    own = state.own_names(index)
    near = _in_question(state, state.entries[:at][::-1], upwards=True)[::-1]
    near += _in_question(state, state.entries[at + 1 :], upwards=False)
    found = [entry for entry in near if own & defined_names(entry.source)]
    if found := [entry for entry in found if entry.is_code] or found[-1:]:
        state.note("an answer stood outside its cell, and was moved to it", index)
        # The stub still runs first, since it may hold given code.
        stub.place = None
        for entry in found:
            entry.place = index
        others = [entry for entry in state.entries if entry.place != index]
        after = others.index(stub) + 1
        state.entries = [*others[:after], *found, *others[after:]]


def _in_question(
    state: RepairState, entries: list[SubmittedCell], upwards: bool
) -> list[SubmittedCell]:
    """The student's own cells from a stub to the edge of its question."""

    def inside(entry: SubmittedCell) -> bool:
        if entry.place is None:
            return True
        place = state.places[entry.place]
        return not place.is_answer and not (upwards and place.is_test)

    return [entry for entry in takewhile(inside, entries) if entry.place is None]
