"""The other trees that a tree is commonly typed for, as `a/2n` is typed for a/(2n)."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, product

from autograder.maths.compare.forms import holds_matrix, shape_of
from autograder.maths.read.scope import Scope
from autograder.maths.tree import Node, node, number, with_args

MAX_GROUPINGS = 12
#: In sum(y - f)^2, unlike sum(y)^2, the brackets may be there for the square.
_BRACKETED = ("add", "sub", "div")


def groupings(tree: Node, scope: Scope) -> list[Node]:
    """The tree as written, then its other readings."""
    found = _regrouped(tree)
    if scope.has_arrays:
        found += [_with_arrays_fitted(each, scope) for each in found]
    return list(dict.fromkeys(found))


def _regrouped(tree: Node) -> list[Node]:
    if not tree.args:
        return [tree]
    choices = [_regrouped(arg) for arg in tree.args]
    found = [tree]
    if any(len(choice) > 1 for choice in choices):
        found = [with_args(tree, *args) for args in islice(product(*choices), MAX_GROUPINGS)]
    others = [replace(other, closed=tree.closed) for each in found for other in _wider(each)]
    return [*found, *others][:MAX_GROUPINGS]


def _wider(tree: Node) -> Iterator[Node]:
    """The readings in which a division, a root, a power or a condition reaches one step further."""
    left, right = tree.args[0], tree.args[-1]
    if tree.op == "cases" and len(tree.args) == 2 and right.op == "relation":
        # `for n > p` says where a formula is used, and does not deny that it holds at n = p.
        signs = tuple({"<": "<=", ">": ">="}.get(sign, sign) for sign in right.value)
        yield with_args(tree, left, replace(right, value=signs))
    if left.closed or len(tree.args) != 2:
        return
    if tree.op == "mul" and left.op in ("div", "pow", "sqrt") and not left.args[-1].closed:
        # a/2n, x^2n and √2n. A power reaches on only from a number, and to a plain symbol.
        if left.op != "pow" or (left.args[1].op, right.op) == ("number", "name"):
            yield with_args(left, *left.args[:-1], node("mul", left.args[-1], right))
    elif tree.op == "pow" and left.op == "trace" and right.op == "neg":  # tr(A)^-1
        yield node("trace", node("pow", left.args[0], right))
    elif tree.op == "pow" and left.op in ("sum", "reduce") and left.args[0].op in _BRACKETED:
        yield with_args(left, node("entry_pow", left.args[0], right), *left.args[1:])


def _with_arrays_fitted(tree: Node, scope: Scope) -> Node:
    """Read `|w|` of a vector as its norm, and a scalar added to a matrix as a multiple of I."""
    if not tree.args:
        return tree
    args = [_with_arrays_fitted(arg, scope) for arg in tree.args]
    if tree.op in ("sum", "max", "min", "mean", "norm"):  # These take `|w|` entry by entry.
        args = [old if old.op == "abs" else new for old, new in zip(tree.args, args, strict=True)]
    if tree.op == "abs" and not scope.is_scalar(args[0]):
        shape = shape_of(args[0], scope)
        if shape and min(shape) == 1 < max(shape):
            return node("norm", *args)
    if tree.op in ("add", "sub") and sum(map(scope.is_scalar, args)) == 1:
        place = 0 if scope.is_scalar(args[0]) else 1
        if holds_matrix(args[1 - place], scope):
            identity = node("identity")
            args[place] = (
                identity if args[place] == number(1) else node("mul", args[place], identity)
            )
    return with_args(tree, *args)
