"""Finds the template's cell for each submitted cell that has lost its nbgrader metadata."""

from collections import defaultdict

from autograder.notebooks.repair.source import defined_names, squeezed, words
from autograder.notebooks.repair.state import RepairState, SubmittedCell

#: A given text of fewer words is recognized only if it is there whole.
_FEW_WORDS = 8


def identify(state: RepairState) -> None:
    """Match by cell id, then by text, by the names that an answer defines, and by position."""
    if not state.absent:
        return
    _match_by_id(state)
    _match_by_text(state)
    _match_edited_texts(state)
    answers = [index for index in sorted(state.absent) if state.places[index].is_answer]
    for index in answers:
        _match_by_names(state, index)
    for index in answers:
        if index in state.absent:
            _match_by_position(state, index)


def _unmatched(state: RepairState) -> list[SubmittedCell]:
    return [entry for entry in state.entries if entry.place is None]


def _match(state: RepairState, entry: SubmittedCell, index: int) -> None:
    entry.place = index
    state.absent.discard(index)
    state.note("cells had lost their metadata and were found by their content", index)


def _match_by_id(state: RepairState) -> None:
    # A tool that drops metadata may also renumber the ids, so an id alone proves little.
    given_code = {
        place.cell["id"]: index
        for index in state.absent
        if (place := state.places[index]).is_code and not place.grade_id and "id" in place.cell
    }
    for entry in _unmatched(state):
        if entry.is_code and entry.cell.get("id") in given_code:
            _match(state, entry, given_code.pop(entry.cell["id"]))


def _match_by_text(state: RepairState) -> None:
    by_text = defaultdict(list)
    for index in sorted(state.absent):
        by_text[state.places[index].handed_out].append(index)
    previous = -1
    for entry in state.entries:
        if entry.place is None and (text := squeezed(entry.source)):
            same = [i for i in by_text.get(text, ()) if i in state.absent]
            # Several cells may read alike, so the first that lies ahead is taken.
            found = next((i for i in same if i > previous), same[0] if same else None)
            if found is not None and not state.places[found].is_answer:
                _match(state, entry, found)
        previous = previous if entry.place is None else entry.place


def _match_edited_texts(state: RepairState) -> None:
    """Recognize a question that the student wrote into, or that the instructor has corrected."""
    texts = {entry: words(entry.source) for entry in _unmatched(state) if not entry.is_code}
    for index in sorted(state.absent) if texts else ():
        place = state.places[index]
        given = words(place.given)
        if place.is_answer or place.is_code or not given:
            continue
        for entry, found in texts.items():
            if len(given) < _FEW_WORDS:
                recognized = squeezed(entry.source).startswith(place.handed_out)
            else:
                recognized = len(given & found) >= 0.7 * len(given)
            if recognized and entry.place is None:
                _match(state, entry, index)
                break


def _match_by_names(state: RepairState, index: int) -> None:
    own = state.own_names(index)
    defining = [entry for entry in _unmatched(state) if own & defined_names(entry.source)]
    code = [entry for entry in defining if entry.is_code]
    near = set(_gap(state, index))
    # Cells elsewhere may only be using the same variable, so they count if nothing is near.
    for entry in [entry for entry in code if entry in near] or code or defining[-1:]:
        _match(state, entry, index)


def _gap(state: RepairState, index: int) -> list[SubmittedCell]:
    """The unmatched cells that stand where the template has that cell."""
    before = [
        (entry.place, at)
        for at, entry in enumerate(state.entries)
        if entry.place is not None and entry.place < index
    ]
    _, previous = max(before, default=(0, -1))
    gap = []
    for entry in state.entries[previous + 1 :]:
        if entry.place is not None:
            break
        gap.append(entry)
    return gap


def _match_by_position(state: RepairState, index: int) -> None:
    place = state.places[index]
    kind = place.cell["cell_type"]
    fitting = [e for e in _gap(state, index) if e.cell["cell_type"] == kind and e.source]
    next_is_answer = index + 1 in state.absent and state.places[index + 1].is_answer
    for entry in fitting[:1] if place.is_code or next_is_answer else fitting:
        _match(state, entry, index)
