"""Check a derivation that a learner has written out line by line."""

from collections.abc import Sequence
from dataclasses import dataclass

from autograder.errors import UserError
from autograder.maths.compare.advice import explain
from autograder.maths.compare.equivalence import BadKey, difference
from autograder.maths.compare.outline import outline
from autograder.maths.problems import Unreadable
from autograder.maths.read.reader import read
from autograder.maths.read.scope import Scope
from autograder.maths.tree import Node

MAX_LINES = 40


@dataclass(frozen=True)
class ChainResult:
    ok: bool
    #: The first line that does not follow, from 1. None if the fault lies in no one line.
    line: int | None = None
    advice: str = ""
    #: The goal was reached with no step on the way.
    jumps: bool = False


def check_chain(start: str, goal: str, lines: Sequence[str], scope: Scope) -> ChainResult:
    """Check that each line equals the start, the last is the goal, and one lies between."""
    first, last = _ends(start, goal, scope)
    if sum(bool(line.strip()) for line in lines) > MAX_LINES:
        return ChainResult(False, None, f"A derivation has at most {MAX_LINES} lines.")
    steps: list[Node] = []
    for place, line in enumerate(lines, 1):
        if not line.strip():
            continue
        # The marks of a LaTeX `align` block mean nothing.
        text = line.replace("&=", " =").rstrip().removesuffix("\\\\")
        try:
            for side in read(text, scope).sides:
                # Against the start, since a line may be undefined where the start is not.
                if found := difference(first, side, scope):
                    advice = f"This line does not follow. {explain(first, side, scope, found)}"
                    return ChainResult(False, place, advice.strip())
                steps.append(side)
        except Unreadable as problem:
            return ChainResult(False, place, problem.explain(line))
    if not steps:
        return ChainResult(False, None, "There are no lines to check.")
    written = [outline(tree, scope) for tree in (first, last, *steps)]
    if written[0] == written[1]:  # The ends differ only in notation, so that is what counts.
        written = [first, last, *steps]
    # The goal may also be reached with its defined names written out, or the other way round.
    start_in_full, goal_in_full, end_in_full = (
        outline(scope.written_out(tree), scope) for tree in (first, last, steps[-1])
    )
    reached_in_full = end_in_full == goal_in_full and end_in_full != start_in_full
    if written[-1] != written[1] and not reached_in_full:
        return ChainResult(False, None, "Every line follows, but the last is not yet the goal.")
    # Cancelling a factor is a step too, though it leaves the outline as it was.
    shapes = list(zip(written, map(_symbols, (first, last, *steps)), strict=True))
    if not set(shapes[2:]) - {shapes[0], shapes[1], shapes[-1]}:
        advice = "This jumps from the start to the goal. Show at least one step between them."
        return ChainResult(False, None, advice, jumps=True)
    return ChainResult(True)


def _symbols(tree: Node) -> tuple[str, ...]:
    return tuple(sorted(part.value for part in tree.walk() if part.op == "name"))


def _ends(start: str, goal: str, scope: Scope) -> tuple[Node, Node]:
    try:
        first, last = read(start, scope).tree, read(goal, scope).tree
        if "relation" in (first.op, last.op):
            raise BadKey("They must be two equal expressions, not equations.")
        if difference(first, last, scope):
            raise BadKey("They are not equal.")
    except (Unreadable, BadKey) as problem:
        raise UserError(f"The start and goal of the derivation cannot be used. {problem}") from None
    return first, last
