"""Left sides that are mathematics: a formula for the quantity, or an equation in it."""

import re
from contextlib import suppress

from autograder.errors import UserError
from autograder.maths.compare.equivalence import BadKey, difference
from autograder.maths.problems import UnknownName, Unreadable
from autograder.maths.read.asked import Asked, is_formula
from autograder.maths.read.english import is_symbol
from autograder.maths.read.keys import read_key
from autograder.maths.read.reader import parse
from autograder.maths.read.scope import Scope
from autograder.maths.read.symbols import MAX_SYMBOLS
from autograder.maths.read.tidy import Tidied, plain
from autograder.maths.read.vocabulary import FUNCTIONS, GREEK
from autograder.maths.tree import PRODUCTS, Node, node, number, substitute

_WORDS = "|".join(sorted((*GREEK, *filter(str.islower, FUNCTIONS)), key=len, reverse=True))
_PIECE = re.compile(rf"(?:{_WORDS}|[A-Z]{{3,}}|[A-Za-z])(?:_?\d+|_[A-Za-z0-9]+)*")


def widened(scope: Scope, text: str) -> Scope:
    """The scope, with the text's unknown names added to it as real numbers."""
    while len(scope.declared) < MAX_SYMBOLS:
        try:
            read_key(text, scope)
        except UnknownName as unknown:
            known = (*scope.spellings, *FUNCTIONS)
            if names := [name for name in _PIECE.findall(unknown.word) if name not in known]:
                scope = scope.with_symbols(names)
                continue
        except Unreadable:
            pass
        break
    return scope


def is_formula_for(side: Tidied, asked: Asked, scope: Scope) -> bool:
    """Whether a side equals one of the formulas among the quantity's names."""
    for name in filter(is_formula, asked.quantity):
        with suppress(Unreadable, BadKey, UserError):
            wider = widened(scope, name)
            formula = read_key(name, wider)[0]
            # An expectation, a derivative and J' are no algebra, and match only by spelling.
            is_algebra = not re.search(r"\bE\b|\bd[A-Z/]|\A\w+'(?:\(\w\))?\Z", name)
            if is_algebra and not difference(formula, parse(side, wider), wider):
                return True
    return False


def with_values(side: Tidied, asked: Asked) -> Node:
    """The side with the item's numbers in place of their names."""
    values = {name: _numeral(value) for name, value in asked.values}
    for name, value in list(values.items()):
        if name.endswith("2") and is_symbol(name[:-1]):  # `sigma2` gives sigma as well.
            values.setdefault(name[:-1], node("sqrt", value))
    tree = parse(side, Scope(dict.fromkeys(values, "real")))
    if tree.op == "name":
        raise Unreadable("A name alone is no calculation.")
    for name in tree.leaves("name"):
        tree = substitute(tree, node("name", value=name), values[name])
    return tree


def _numeral(value: float) -> Node:
    return node("neg", number(-value)) if value < 0 else number(value)


def in_quantity(side: Tidied, asked: Asked, scope: Scope) -> tuple[Node, Node] | None:
    """The side's tree and the quantity's symbol in it, if the side is a formula in the quantity."""
    for name in map(plain, asked.quantity):
        if not re.fullmatch(r"[A-Za-z]\w*", name) or not (is_symbol(name) or name.isupper()):
            continue
        with suppress(Unreadable, UserError):
            tree = parse(side, scope.with_symbols([name]))
            if name in tree.leaves("name"):
                return tree, node("name", value=name)
    return None


def solved(left: Node, right: Node, unknown: Node, scope: Scope) -> Node | None:
    """The value of the unknown, if `left = right` can be solved in only one way."""
    if sum(part == unknown for part in left.walk()) != 1:
        return None
    while left != unknown:
        place = next(place for place, arg in enumerate(left.args) if unknown in arg.walk())
        other = left.args[-1 - place]
        if left.op in PRODUCTS and scope.is_scalar(other):
            right = node("div", right, other)
        elif left.op == "add":
            right = node("sub", right, other)
        elif left.op == "sub":
            right = node("sub", other, right) if place else node("add", right, other)
        elif left.op == "div":
            right = node("div", other, right) if place else node("mul", right, other)
        elif left.op == "neg":
            right = node("neg", right)
        else:
            return None
        left = left.args[place]
    return right
