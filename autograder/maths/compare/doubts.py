"""Wrong answers that may be right ones in a notation of the learner's own.

`drillbook compare` calls these wrong. A part asks for them again, unless they are known mistakes.
"""

from contextlib import suppress

from autograder.maths.compare.forms import shape_of
from autograder.maths.compare.numeric import Assessment, entries
from autograder.maths.compare.values import Key, judge_tree
from autograder.maths.problems import Unreadable
from autograder.maths.read.scope import Scope
from autograder.maths.tree import Node, node, number, with_args


def doubt_about(key: Key, answer: Node, result: Assessment) -> str:
    """What to ask of a wrong answer, or nothing if it is certainly wrong."""
    if change := key.form.other_symbols(answer, key.scope):
        # `tr(S)` may be right for `df`, though no formula of the item links them.
        return f"To have this checked, {change}."
    if key.tree.op == "list" and len(entries(answer)) != len(entries(key.tree)):
        return f"Give {len(entries(key.tree))} numbers, separated by commas."
    bases = [part.args[0] for part in answer.walk() if part.op == "pow"]
    euler = node("constant", value="e")
    if key.scope.declared and answer.walk().count(euler) > bases.count(euler):
        return "Here e is Euler's number. Write the answer with the question's own symbols."
    if result.wrong_shape:
        with suppress(Unreadable):
            fitted = _as_if_scalars(answer, key.scope)
            if fitted != answer and judge_tree(key, fitted, False).right:
                return result.advice
    return ""


def _as_if_scalars(tree: Node, scope: Scope) -> Node:
    """Read `w^2`, `x w` and `1/A`, written as for numbers, as ‖w‖², x'w and the inverse."""
    if not tree.args or tree.op in ("sum", "reduce", "mean", "max", "norm"):
        return tree
    args = [_as_if_scalars(arg, scope) for arg in tree.args]
    if tree.op in ("pow", "mul", "div"):
        left, right = (shape_of(arg, scope) or (1, 1) for arg in args)
        is_vector = left[1] == 1 < left[0]
        if tree.op == "pow" and is_vector and args[1] == number(2):
            return node("pow", node("norm", args[0]), args[1])
        if tree.op == "mul" and is_vector and left == right:
            return node("matmul", *args)
        if tree.op == "div" and left == (1, 1) and min(right) > 1:
            return node("mul", args[0], node("inverse", args[1]))
    return with_args(tree, *args)
