"""Decides what counts where a student has copied or split one of the template's cells."""

import re
from bisect import bisect
from collections import Counter

from autograder.notebooks.repair.source import defined_names
from autograder.notebooks.repair.state import RepairState, SubmittedCell


def reassign_copies(state: RepairState) -> None:
    """Give an edited copy of one answer's cell to the unanswered question in whose place it is."""
    copies = state.copies()
    matched = [entry for entry in state.entries if entry.place is not None]
    if len(matched) == len(copies):
        return
    unanswered = {
        index
        for index, place in enumerate(state.places)
        if place.is_answer and all(state.blank(entry, index) for entry in copies.get(index, ()))
    }
    texts = Counter((entry.place, entry.source) for entry in matched)
    # Only the template's single cells show where a copy stands.
    singles = [(at, e.place or 0) for at, e in enumerate(matched) if len(copies[e.place or 0]) == 1]
    bounds = [0, *(place for _, place in singles), len(state.places)]
    for at, entry in enumerate(matched):
        index = entry.place or 0
        if len(copies[index]) == 1 or not state.places[index].is_answer:
            continue
        following = bisect(singles, (at,))
        span = range(bounds[following], bounds[following + 1] + 1)
        is_original = index in span and entry is copies[index][0]
        if is_original or state.blank(entry, index) or texts[index, entry.source] > 1:
            continue
        for other in sorted(unanswered.intersection(span) - {index}):
            if _answers(state, entry, other, beside_original=index in span):
                entry.place = other
                unanswered.discard(other)
                state.absent.discard(other)
                state.note("an answer was in a copy of another answer's cell", other)
                break


def _answers(state: RepairState, copy: SubmittedCell, other: int, beside_original: bool) -> bool:
    """Whether a copy that stands in another answer's place is that other answer."""
    if state.places[other].is_code != copy.is_code:
        return False
    if not copy.is_code:
        return not beside_original or other in state.absent
    defined = defined_names(copy.source)
    if defined & state.own_names(other):
        return True
    return not beside_original and not defined & state.own_names(copy.place or 0)


def merge_copies(state: RepairState) -> None:
    dropped: set[SubmittedCell] = set()
    for index, group in state.copies().items():
        if len(group) == 1:
            continue
        if state.places[index].is_answer:
            state.note("an answer was in several cells, and the last definition counts", index)
            dropped.update(_merge_answer(state, index, group))
        else:
            state.note("a locked cell was there several times, and counts once", index)
            _keep_one_locked(state, index, group)
    state.entries = [entry for entry in state.entries if entry not in dropped]


def _keep_one_locked(state: RepairState, index: int, group: list[SubmittedCell]) -> None:
    """One copy of a locked cell counts. The others still run, as the student's own cells."""
    candidates = [entry for entry in group if state.untouched(entry, index)] or group
    kept = candidates[0]
    if state.places[index].is_test:  # the first that has above it all that it may need
        position = {entry: at for at, entry in enumerate(state.entries)}
        needed = [at for e, at in position.items() if e.place is not None and e.place < index]
        last = max(needed, default=-1)
        kept = next((entry for entry in candidates if position[entry] > last), kept)
    for entry in group:
        if entry is not kept:
            entry.place = None


def _merge_answer(
    state: RepairState, index: int, group: list[SubmittedCell]
) -> list[SubmittedCell]:
    """Leave the copies that should run, in order, and return those to drop."""
    place = state.places[index]
    edited = [entry for entry in group if not state.blank(entry, index)]
    kept: list[SubmittedCell] = []
    pieces: dict[SubmittedCell, list[str]] = {}
    for entry in edited or group[-1:]:
        continues = re.match(r"\n*+[ \t]++\S", entry.source)
        if kept and (continues or not place.is_code):
            pieces[kept[-1]] += ["\n" if continues else "\n\n", entry.source]
            if attachments := entry.cell.get("attachments"):
                joined = attachments | kept[-1].cell.get("attachments", {})
                kept[-1].cell = {**kept[-1].cell, "attachments": joined}
        else:
            kept.append(entry)
            pieces[entry] = [entry.source]
    for entry in kept:
        entry.cell = {**entry.cell, "source": "".join(pieces[entry])}
    code = [entry for entry in kept if entry.is_code] or kept
    code = _before_next_use(state, index, code) or code
    defining = [entry for entry in code if place.names & defined_names(entry.source)] or code
    # A copy that was reused for notes or for other work stays where it is, as a plain cell.
    for entry in set(kept) - set(code[: code.index(defining[-1]) + 1]):
        entry.place = None
    return [entry for entry in group if entry not in pieces]


def _before_next_use(
    state: RepairState, index: int, copies: list[SubmittedCell]
) -> list[SubmittedCell]:
    """Leave out the copies that stand in a later question and may as well be work on that."""
    own = state.own_names(index)
    passed_own, later = False, set()
    in_later_question = False
    for entry in state.entries:
        if entry.place is not None and entry.place > index and passed_own:
            place = state.places[entry.place]
            in_later_question |= place.is_answer or not place.is_code
        elif entry.place == index:
            passed_own = True
            if in_later_question and not own & defined_names(entry.source):
                later.add(entry)
    return [entry for entry in copies if entry not in later]
