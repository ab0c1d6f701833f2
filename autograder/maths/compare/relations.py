"""Judge an answer whose key is an equation or an inequality."""

from autograder.maths.compare.advice import constant_ratio
from autograder.maths.compare.equivalence import difference
from autograder.maths.compare.numeric import Assessment
from autograder.maths.evaluate.sampling import shapes
from autograder.maths.problems import ShapeError
from autograder.maths.read.scope import Scope
from autograder.maths.tree import Node, node, number


def judge_relation(key: Node, answer: Node, scope: Scope) -> Assessment:
    """Match two equations or inequalities side for side, or after moving terms and scaling."""
    kind = "an equation" if key.value[0] == "=" else "an inequality"
    if answer.op != "relation" or len(answer.args) != len(key.args):
        return Assessment(False, f"The answer is {kind}, with {len(key.args)} sides.")
    mirror = str.maketrans("<>", "><")
    turned = tuple(sign.translate(mirror) for sign in reversed(answer.value))
    for signs, sides in ((answer.value, answer.args), (turned, answer.args[::-1])):
        if signs != key.value:
            continue
        if not any(difference(a, b, scope) for a, b in zip(key.args, sides, strict=True)):
            return Assessment(True, equal=True)
        if len(sides) == 2 and _moved(node("sub", *key.args), node("sub", *sides), signs[0], scope):
            return Assessment(True, equal=True)
    return Assessment(False, f"This is not the same {kind.split()[1]}. Both sides count.")


def _moved(key: Node, answer: Node, sign: str, scope: Scope) -> bool:
    # An identity has nothing left once its terms are moved, so every other identity would match.
    if not scope.free_symbols(key) or not difference(node("mul", number(0), key), key, scope):
        return False
    try:
        ratios = (constant_ratio(key, answer, scope, sizes) for sizes in shapes(scope)[:2])
        return any(ratio and (ratio > 0 or sign in ("=", "!=")) for ratio in ratios)
    except ShapeError:
        return False
