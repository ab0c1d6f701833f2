"""The expression tree that every notation is read into."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import zip_longest
from typing import Any, NamedTuple

from autograder.maths.problems import TooLarge

MAX_DEPTH = 100
#: A decimal with this many digits is taken for a printed float, and allowed its rounding.
FLOAT_DIGITS = 15
#: Side by side, `*`, `·` and `@`. They differ only between two vectors.
PRODUCTS = ("mul", "star", "dot", "matmul")
_PLAIN_NUMBER = re.compile(r"[0-9]{1,15}(?:\.[0-9]{1,20})?").fullmatch


class Loop(NamedTuple):
    """The value of a `reduce` node, whose arguments are the body and, if given, two bounds."""

    kind: str  # sum, prod, max or min
    variable: str
    #: The value of the index that picks a vector's first entry.
    origin: int = 1


@dataclass(frozen=True)
class Node:
    """An operation on `args`. The leaves `number`, `name`, `index` and `constant` hold text."""

    op: str
    args: tuple["Node", ...] = ()
    value: Any = None
    depth: int = field(default=1, compare=False, repr=False)
    #: Written in brackets of its own, so that no rule of precedence reaches inside.
    closed: bool = field(default=False, compare=False, repr=False)

    def walk(self) -> tuple["Node", ...]:
        """This node and all below it, in the order written."""
        return (self, *self._below) if self.args else (self,)

    @cached_property
    def _below(self) -> tuple["Node", ...]:
        return tuple([part for arg in self.args for part in arg.walk()])

    def leaves(self, op: str) -> list[str]:
        return list({part.value: None for part in self.walk() if part.op == op})


def node(op: str, *args: Node, value: Any = None) -> Node:
    depth = 1 + max([arg.depth for arg in args]) if args else 1
    if depth > MAX_DEPTH:
        raise TooLarge(f"This is too large to judge: the limit is {MAX_DEPTH} nested operations.")
    return Node(op, args, value, depth)


def with_args(tree: Node, *args: Node) -> Node:
    """The same operation, in the same brackets, on other arguments."""
    if all(new is old for new, old in zip_longest(args, tree.args)):
        return tree
    return replace(node(tree.op, *args, value=tree.value), closed=tree.closed)


def number(value: object) -> Node:
    return Node("number", value=str(value))


def free_indices(tree: Node) -> list[str]:
    """The indices that no sum inside the tree runs over."""
    if tree.op == "index":
        return [tree.value]
    found = dict.fromkeys(index for arg in tree.args for index in free_indices(arg))
    if tree.op == "reduce":
        found.pop(tree.value.variable, None)
    return list(found)


def substitute(tree: Node, old: Node, new: Node) -> Node:
    if tree == old:
        return new
    return with_args(tree, *(substitute(arg, old, new) for arg in tree.args))


def is_plain_number(text: str, whole: bool) -> bool:
    """Whether text is digits with one reading. For a `whole` answer, `64.000` has two."""
    return bool(_PLAIN_NUMBER(text)) and not (whole and "." in text)


def significant_digits(numeral: str) -> int:
    """Count significant digits. Zeros at the end of a whole number are not counted."""
    mantissa = numeral.lower().partition("e")[0]
    digits = mantissa.replace(".", "").lstrip("0")
    return len(digits if "." in mantissa else digits.rstrip("0"))
