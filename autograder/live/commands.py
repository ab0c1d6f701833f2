"""`check`, `hint`, `solution`, `self_score` and `derive`."""

import re
import sys
from collections.abc import Sequence

from autograder.kinds.mathematics import check_derivation, scope_of
from autograder.live.display import show, show_note
from autograder.live.state import Notice, current
from autograder.notebooks.cells import practice_names
from autograder.notebooks.render import text_of, worked_solution
from autograder.pack.model import Chain, Item
from autograder.pack.part import Part
from autograder.study.record import verdict_on
from autograder.study.rubric import read_ticks
from autograder.text.verdicts import result_text
from autograder.verdict import ItemResult


def check(item_id: str) -> None:
    """Judge your answer to an item, as it stands in the cells that you have run."""
    state = current()
    item = state.item(item_id)
    names, journal = sys._getframe(1).f_globals, state.journal(item)
    verdicts = [state.verdict(item, p, names) for p in item.parts if p.form != "written"]
    for verdict in verdicts:
        journal.record(verdict)
    result = ItemResult(item.id, item.title, verdicts)
    passed = bool(verdicts) and result.score == result.max_score
    prose = [part for part in item.parts if part.form == "written"]
    show(
        "result",
        result_text(result),
        item=item,
        result=result,
        models=[text_of("model_answer", item, part) for part in prose],
        worked=worked_solution(item) if passed else "",
    )


def hint(item_id: str, part: str = "") -> None:
    """Show one more hint, for the named part or else the first that is not yet right."""
    state = current()
    item = state.item(item_id)
    journal = state.journal(item)
    still_open = [each for each in item.parts if each.hints and not journal.passed(each)]
    chosen = _named(item, part) if part else next(iter(still_open), None)
    offer = f'`solution("{item.id}")` shows the worked solution.'
    if not (chosen and chosen.hints):
        show_note(f"No part that is still open has a hint. {offer}")
        return
    journal.show_hints(chosen, journal.hints(chosen) + 1)
    count, total = journal.hints(chosen), len(chosen.hints)
    about = f" for ({chosen.id})" if len(item.parts) > 1 else ""
    lines = [
        f"**Hint {number} of {total}{about}.** {text}"
        for number, text in enumerate(chosen.hints[:count], 1)
    ]
    show_note("\n\n".join([*lines, offer] if count == total else lines))


def self_score(item_id: str, points: object, part: str = "") -> None:
    """Score your written answer, by the numbers of the rubric's points that it made."""
    state = current()
    item = state.item(item_id)
    written = [each for each in item.parts if each.form == "written"]
    chosen = _named(item, part) if part else next(iter(written), None)
    if chosen not in written or chosen is None:
        raise Notice(f"`{item.id}` has no such written part.")
    count = len(chosen.rubric_points())
    ticks = read_ticks(re.sub(r"[][{}]", "", str(points)) or "none", count)
    if ticks is None:
        raise Notice(f'Give numbers from 1 to {count}, as in "1, 2", or "all" or "none".')
    verdict = verdict_on(chosen.id, chosen.points, len(ticks) / count)
    given = sys._getframe(1).f_globals.get(practice_names(item, chosen)[0])
    # Older notebooks keep a written answer in a Markdown cell, which the kernel cannot see.
    if given is not None and not str(given).strip():
        raise Notice("Write your answer and run its cell first. Then score it.")
    state.journal(item).record(verdict, str(given or "").strip())
    show_note(f"**Your own score: {verdict.score:.3g} of {verdict.max_score:g}**", verdict.status)


def _named(item: Item, part_id: str) -> Part:
    parts = {part.id: part for part in item.parts}
    if part_id not in parts:
        raise Notice(f"`{item.id}` has no part `{part_id}`. Its parts are: {', '.join(parts)}.")
    return parts[part_id]


def solution(item_id: str) -> None:
    """Show an item's answers and worked solution."""
    state = current()
    item = state.item(item_id)
    state.journal(item).give_up()
    show_note(worked_solution(item))


def derive(item_id: str, lines: str | Sequence[object] = "") -> None:
    """Check your own derivation, one expression a line, from a card's start to its goal."""
    item = current().item(item_id)
    if item.chain is None:
        raise Notice(f"`{item.id}` has no derivation to write out.")
    text = "\n".join(map(str, lines)) if isinstance(lines, list | tuple) else str(lines)
    written = text.strip().split("\n")  # Not splitlines, which breaks at the \f of "\frac".
    if not text.strip():
        show_note(_derivation_task(item, item.chain))
        return
    found = check_derivation(item, written)
    if found.ok:
        show_note("**Right.** Every line follows, and the last is the goal.", "right")
        return
    place = f"**Line {found.line}.**" if found.line else "**Not yet.**"
    quoted = f"{written[found.line - 1].strip()[:200]}\n" if found.line else ""
    advice = quoted + found.advice
    show("note", f"{place.strip('*')} {advice}", note=place, tone="wrong", raw=advice)


def _derivation_task(item: Item, chain: Chain) -> str:
    """What to derive. Its two ends may be keys, so they are shown only once the card is done."""
    from autograder.maths.display import to_latex

    journal = current().journal(item)
    if not all(journal.passed(p) or journal.gave_up(p) for p in item.parts if p.form == "typed"):
        return (
            "The start and the goal of this derivation would give answers away. "
            "Get the steps above right, and then run this cell again to see them."
        )
    start, goal = (to_latex(end, scope_of(item)) for end in (chain.start, chain.goal))
    symbols = item.symbols | item.where | chain.symbols | chain.where
    return (
        f"Get from ${start}$ to ${goal}$. Between the quotes, write one expression a line, "
        f"each equal to the one before. The symbols are {', '.join(f'`{x}`' for x in symbols)}."
    )
