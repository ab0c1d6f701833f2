"""A short name for an answer's value, so that a class's equal answers can be counted together."""

import hashlib
from functools import lru_cache

from autograder.maths.evaluate.algebra import Eye, is_scalar
from autograder.maths.evaluate.arithmetic import Floats
from autograder.maths.evaluate.evaluator import Evaluator, Points
from autograder.maths.evaluate.sampling import sample, shapes
from autograder.maths.problems import ShapeError, Unreadable
from autograder.maths.read.scope import Scope
from autograder.maths.tree import Node

_POINTS = 12


@lru_cache(maxsize=2048)
def fingerprint(tree: Node, scope: Scope) -> str:
    """A digest of the tree's values at fixed points, or of its form if it has none."""
    try:
        text = repr(tree) if tree.op == "relation" else _values(tree, scope)
    except (ShapeError, Unreadable):
        text = repr(tree)
    return hashlib.blake2s(text.encode(), digest_size=6).hexdigest()


def _values(tree: Node, scope: Scope) -> str:
    names = scope.free_symbols(tree)
    # All symbols are sampled, since how many points there are depends on which are.
    points = sample(scope, list(scope.domains), shapes(scope)[0], small_integers=True)
    step = max(1, points.length // _POINTS)
    points = Points({name: points.values[name][::step] for name in names}, points.sizes)
    value = Evaluator(scope, points, Floats()).run(tree)
    array = value.scale if isinstance(value, Eye) else value
    texts = [f"{0.0 if names and abs(x) < 1e-11 else x + 0.0:.6g}" for x in array.ravel().tolist()]
    if is_scalar(array) and len(set(texts)) == 1:
        texts = texts[:1]
    return f"{texts} {array.shape[1:]} {isinstance(value, Eye)}"
