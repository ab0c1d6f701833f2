"""Answers that give no value, but are certainly false: `not 45`, or `c^2 = 4` when c is 4."""

import re
from contextlib import suppress

from autograder.maths.compare import equations
from autograder.maths.compare.claims import ClaimReader
from autograder.maths.compare.groupings import groupings
from autograder.maths.compare.values import Key, judge_tree, sides_agree
from autograder.maths.problems import Unreadable
from autograder.maths.read.asked import Asked
from autograder.maths.read.clauses import Clause, clauses
from autograder.maths.read.definitions import Definitions
from autograder.maths.read.reader import prepared
from autograder.maths.read.tidy import Tidied
from autograder.maths.tree import Node, substitute

_NOT = r"(?i)\A\s*(?:not|anything (?:but|except))\b"


def why_false(key: Key, text: str, asked: Asked) -> str:
    """Why a one-clause answer contradicts the key, or nothing if that is not certain."""
    reader = ClaimReader(key.scope, asked, Definitions(key.scope))
    with suppress(Unreadable):
        found = clauses(prepared(text))
        if len(found) != 1 or len(found[0].sides) > 2 or key.tree.op == "list":
            return ""
        clause = found[0]
        if _denies_the_key(key, clause, reader):
            return "This says what the answer is not. Give its value."
        if clause.signs == ["="] and key.label and _has_another_left_side(key, clause, reader):
            return "The left side is not the quantity that was asked for."
        if clause.signs == ["="] and _is_false_equation(key, clause, reader):
            return "The answer does not satisfy this equation. Check the left side."
    return ""


def _trees(side: Tidied, reader: ClaimReader) -> list[Node]:
    return [tree for x in reader.value(side) for tree in groupings(x.tree, reader.scope)]


def _is_key(key: Key, side: Tidied, reader: ClaimReader) -> bool:
    return any(judge_tree(key, tree, False).right for tree in _trees(side, reader))


def _denies_the_key(key: Key, clause: Clause, reader: ClaimReader) -> bool:
    last = clause.sides[-1]
    if clause.signs and not reader.is_name(clause.sides[0]):
        return False
    says_not = clause.signs in ([], ["="]) and re.match(_NOT, last.text)
    denies = says_not or (clause.signs == ["!="] and not re.match(_NOT, last.text))
    return bool(denies) and _is_key(key, last.rewritten({_NOT: ""}), reader)


def _has_another_left_side(key: Key, clause: Clause, reader: ClaimReader) -> bool:
    """Whether an answer to a key such as `y = 2x` is another equation with that right side."""
    return not reader.is_name(clause.sides[0]) and _is_key(key, clause.sides[1], reader)


def _is_false_equation(key: Key, clause: Clause, reader: ClaimReader) -> bool:
    """Whether the key fails an equation in the question's own symbol for the quantity."""
    equation = equations.in_quantity(clause.sides[0], reader.asked, key.scope)
    if not equation:
        return False
    left, unknown = equation
    # Another letter, such as p for a probability, may mean something else to the learner.
    is_own = unknown.value in reader.asked.letters or (
        unknown.value.isupper() and unknown.value[1:]
    )
    if not is_own or left == unknown or unknown in key.tree.walk():
        return False
    lefts = [
        substitute(tree, unknown, key.tree)
        for tree in groupings(left, key.scope.with_symbols([unknown.value]))
    ]
    rights = _trees(clause.sides[1], reader)
    if any(unknown in tree.walk() for tree in rights):
        return False
    return not any(sides_agree(a, b, key.scope) for a in lefts for b in rights)
