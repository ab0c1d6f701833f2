"""Check a derivation that a learner has written out line by line."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from autograder.errors import UserError
from autograder.maths.compare.advice import explain
from autograder.maths.compare.claims import ClaimReader, Value
from autograder.maths.compare.equivalence import BadKey, difference
from autograder.maths.compare.groupings import groupings
from autograder.maths.compare.outline import outline
from autograder.maths.problems import Unreadable
from autograder.maths.read.asked import Asked
from autograder.maths.read.clauses import clauses
from autograder.maths.read.definitions import Definitions
from autograder.maths.read.keys import read_key
from autograder.maths.read.reader import prepared
from autograder.maths.read.scope import Scope
from autograder.maths.read.words import explained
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


def check_chain(
    start: str, goal: str, lines: Sequence[str], scope: Scope, names: tuple[str, ...] = ()
) -> ChainResult:
    """Check that each line equals the start, the last is the goal, and one lies between.

    A line may begin with any bare name that the start does not use, or with one of `names`.
    """
    first, last = _ends(start, goal, scope)
    written = [(place, _without_markup(line)) for place, line in enumerate(lines, 1)]
    written = [(place, text) for place, text in written if text]
    if len(written) > MAX_LINES:
        return ChainResult(False, None, f"A derivation has at most {MAX_LINES} lines.")
    readers = _readers(first, scope, names)
    steps: list[Node] = []
    for place, text in written:
        try:
            for value in _values(text, readers):
                steps.append(_equal_reading(first, value, scope))
        except Unreadable as problem:
            return ChainResult(False, place, explained(problem, scope).explain(text))
    return _judge_steps(first, last, steps, scope)


def line_readings(
    start: str, line: str, scope: Scope, names: tuple[str, ...], accepted: bool
) -> list[Node]:
    """The readings that a line of one value may have, or the one in which it was accepted."""
    try:
        first = read_key(start, scope)[0]
        values = list(_values(_without_markup(line), _readers(first, scope, names)))
        if len(values) != 1:
            return []
        trees = [tree for reading in values[0] for tree in groupings(reading.tree, scope)]
        return [_equal_reading(first, values[0], scope)] if accepted and trees[1:] else trees
    except Unreadable:
        return []


def _readers(start: Node, scope: Scope, names: tuple[str, ...]) -> list[ClaimReader]:
    used = tuple(part.value for part in scope.parts([start]) if part.op == "name")
    definitions = Definitions(scope)
    return [ClaimReader(scope, asked, definitions, used) for asked in (Asked(), Asked(names))]


def _without_markup(line: str) -> str:
    """A line without the marks of a LaTeX `align` block or of a numbered list."""
    line = re.sub(
        r"\\(?:begin|end)\{(?:align|aligned|equation|gather|split|eqnarray)\*?\}", "", line
    )
    line = re.sub(r"\A\s*\d{1,2}[.)]\s|&(?=\s*=)|(?<==)\s*&|\A\s*&|\\nonumber|\\notag", "", line)
    line = re.sub(r"\\\\\s*(?=\Z|=)", " ", line.strip())
    return "" if line.strip() in ("$$", "\\[", "\\]") else line.strip()


def _values(text: str, readers: list[ClaimReader]) -> Iterator[Value]:
    """Each side of a line, but for a leading name."""
    reader = readers[0]
    source = prepared(text)
    found = reader.definitions.take_from(clauses(source), reader.asked)
    for clause in found:
        if clause.role == "reason":
            continue
        if set(clause.signs) - {"=", ":", "<-"}:
            raise Unreadable("Each line is an expression that equals the one before.")
        for place, side in enumerate(clause.sides):
            leads = place == 0 and len(clause.sides) > 1
            if not (leads and any(each.is_name(side) for each in readers)):
                yield reader.value(side)


def _equal_reading(start: Node, value: Value, scope: Scope) -> Node:
    """The reading that equals the start, since a line may be undefined where the start is not."""
    trees = [tree for reading in value for tree in groupings(reading.tree, scope)]
    differences = []
    for tree in trees:
        if not (found := difference(start, tree, scope)):
            return tree
        differences.append(found)
    advice = explain(start, trees[0], scope, differences[0])
    raise Unreadable(f"This line does not follow. {advice}".strip())


def _judge_steps(first: Node, last: Node, steps: list[Node], scope: Scope) -> ChainResult:
    """Whether steps that are all true reach the goal, and do more than jump to it."""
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
        first, last = read_key(start, scope)[0], read_key(goal, scope)[0]
        if "relation" in (first.op, last.op):
            raise BadKey("They must be two equal expressions, not equations.")
        if difference(first, last, scope):
            raise BadKey("They are not equal.")
    except (Unreadable, BadKey) as problem:
        raise UserError(f"The start and goal of the derivation cannot be used. {problem}") from None
    return first, last
