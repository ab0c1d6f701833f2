"""`check`, `hint`, `solution` and `derive`."""

import sys

from autograder.kinds.mathematics import scope_of
from autograder.live.display import show, show_note
from autograder.live.state import Notice, current
from autograder.notebooks.render import text_of, worked_solution
from autograder.text.verdicts import result_text


def check(item_id: str) -> None:
    """Judge your answer to an item, as it stands in the cells that you have run."""
    state = current()
    item = state.item(item_id)
    result = state.check(item, sys._getframe(1).f_globals)
    passed = result.score == result.max_score
    if passed and item.id not in state.revealed:
        from autograder.study.record import record_check

        record_check(
            state.judge.library, result, sum(state.hints[item.id, part.id] for part in item.parts)
        )
    prose = [part for part in item.parts if part.form == "written"]
    show(
        "result",
        result_text(result),
        item=item,
        result=result,
        models=[text_of("model_answer", item, part) for part in prose],
        worked=worked_solution(item) if passed else "",
    )


def hint(item_id: str) -> None:
    """Show one more hint, for the first part that is not yet right."""
    state = current()
    item = state.item(item_id)
    verdicts = state.check(item, sys._getframe(1).f_globals).verdicts
    done = {verdict.part for verdict in verdicts if verdict.status == "right"}
    part = next((part for part in item.parts if part.hints and part.id not in done), None)
    offer = f'`solution("{item.id}")` shows the worked solution.'
    if part is None:
        show_note(f"No part that is still open has a hint. {offer}")
        return
    count = state.hints[item.id, part.id] = min(state.hints[item.id, part.id] + 1, len(part.hints))
    about = f" for ({part.id})" if len(item.parts) > 1 else ""
    lines = [
        f"**Hint {number} of {len(part.hints)}{about}.** {text}"
        for number, text in enumerate(part.hints[:count], 1)
    ]
    show_note("\n\n".join([*lines, offer] if count == len(part.hints) else lines))


def solution(item_id: str) -> None:
    """Show an item's answers and worked solution."""
    state = current()
    item = state.item(item_id)
    state.revealed.add(item.id)
    show_note(worked_solution(item))


def derive(item_id: str, lines: str = "") -> None:
    """Check your own derivation, one expression a line, from a card's start to its goal."""
    from autograder.maths.compare.chain import check_chain
    from autograder.maths.display import to_latex

    item = current().item(item_id)
    if item.chain is None:
        raise Notice(f"`{item.id}` has no derivation to write out.")
    scope = scope_of(item)
    written = lines.strip().splitlines()
    if not written:
        start, goal = (to_latex(end, scope) for end in (item.chain.start, item.chain.goal))
        names = ", ".join(f"`{name}`" for name in [*item.symbols, *item.where])
        show_note(
            f"Get from ${start}$ to ${goal}$. Between the quotes, write one expression a line, "
            f"each equal to the one before. The symbols are {names}."
        )
        return
    found = check_chain(item.chain.start, item.chain.goal, written, scope)
    if found.ok:
        show_note("**Right.** Every line follows, and the last is the goal.", "right")
    else:
        place = f"**Line {found.line}.**" if found.line else "**Not yet.**"
        show(
            "note", f"{place.strip('*')} {found.advice}", note=place, tone="wrong", raw=found.advice
        )
