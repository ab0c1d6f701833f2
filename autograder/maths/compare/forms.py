"""Restrictions on how an answer is written, so that retyping the prompt does not pass."""

from collections.abc import Iterator
from dataclasses import dataclass

from autograder.errors import UserError
from autograder.maths.display import shown_name, unicode_of
from autograder.maths.evaluate.algebra import Eye
from autograder.maths.evaluate.arithmetic import Floats
from autograder.maths.evaluate.evaluator import Evaluator
from autograder.maths.evaluate.sampling import sample, shapes
from autograder.maths.problems import ShapeError, Unreadable
from autograder.maths.read.scope import Scope
from autograder.maths.tree import PRODUCTS, Node

#: For each word that `without` takes: how advice names it, and the kinds of node that are it.
CONSTRUCTS = {
    "inverse": ("an inverse", {"inverse", "pinv"}),
    "norm": ("a norm", {"norm"}),
    "trace": ("a trace", {"trace"}),
    "transpose": ("a transpose", {"transpose", "transpose_or_power"}),
    "sum": ("a sum over entries", {"sum", "mean"}),
    "abs": ("an absolute value", {"abs"}),
    "max": ("a maximum", {"max", "relu"}),
    "min": ("a minimum", {"min"}),
    "sign": ("the sign function", {"sign"}),
    "sqrt": ("a square root", {"sqrt"}),
    "log": ("a logarithm", {"log"}),
    "exp": ("an exponential", {"exp"}),
    "det": ("a determinant", {"det"}),
    "cases": ("cases", {"cases"}),
}
_OPERATORS = {"add", "sub", "neg", *PRODUCTS, "div", "pow", "entry_pow", "entry"}


@dataclass(frozen=True)
class Form:
    use: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    simplified: bool = False

    def validate(self, scope: Scope) -> None:
        for word in self.without:
            if word not in CONSTRUCTS:
                raise UserError(f"`without` takes {', '.join(CONSTRUCTS)}; not {word!r}.")
        for name in self.use:
            if name not in (*scope.domains, *scope.defined, "I"):
                raise UserError(f"`use` names {name!r}, which is not one of the symbols.")

    def other_symbols(self, answer: Node, scope: Scope) -> str:
        """What to change if the answer has symbols that it may not use, or nothing."""
        allowed = {*self.use, *(set(scope.dimensions) - set(scope.declared))}
        others = [name for name in dict.fromkeys(_names(answer)) if name not in allowed]
        if not self.use or not others:
            return ""
        wanted, extra = (", ".join(map(shown_name, names)) for names in (self.use, others))
        return f"write it in terms of {wanted} alone, without {extra}"

    def objection(self, key: Node, answer: Node, scope: Scope) -> str:
        """What the answer must change, or nothing."""
        if objection := self.other_symbols(answer, scope):
            return objection
        if self.without:
            present = {_construct(part, scope) for part in answer.walk()}
            for word in self.without:
                description, kinds = CONSTRUCTS[word]
                if kinds & present:
                    return f"write it without {description}"
        if self.simplified and size(answer) > size(key) + max(2, size(key) // 2):
            return "it can be made simpler"
        return ""


def size(tree: Node) -> int:
    """The count of numbers, symbols and functions written."""
    return sum(part.op not in _OPERATORS and part.op != "index" for part in tree.walk())


def _names(tree: Node) -> Iterator[str]:
    """The symbols used, other than to bound a sum or to size an identity."""
    if tree.op == "name":
        yield tree.value
    for arg in tree.args[: {"reduce": 1, "identity": 0}.get(tree.op)]:
        yield from _names(arg)


def _construct(part: Node, scope: Scope) -> str:
    """The kind of a node, seeing through other ways to write the same thing."""
    if part.op == "reduce":
        return part.value.kind
    if part.op == "dagger":
        return "pinv" if holds_matrix(part.args[0], scope) else "relu"
    if part.op == "pow":
        base, exponent = part.args
        if base.op == "constant" and base.value == "e":
            return "exp"
        if unicode_of(exponent, scope) in ("0.5", "1/2", "−0.5", "−1/2"):
            return "sqrt"
        if any(x.op in ("neg", "sub") for x in exponent.walk()) and holds_matrix(base, scope):
            return "inverse"
    return part.op


def holds_matrix(tree: Node, scope: Scope) -> bool:
    return min(shape_of(tree, scope) or (1, 1)) > 1


def shape_of(tree: Node, scope: Scope) -> tuple[int, ...] | None:
    """The rows and columns of the tree's value at one set of sizes, or None if it has no value."""
    points = sample(scope, scope.free_symbols(tree), shapes(scope)[0], small_integers=True)
    try:
        value = Evaluator(scope, points, Floats()).run(tree)
    except (ShapeError, Unreadable):
        return None
    return (2, 2) if isinstance(value, Eye) else value.shape[1:]
