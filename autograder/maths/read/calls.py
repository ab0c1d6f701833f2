"""Reduce the many spellings of functions, sums and subscripts to a few kinds of node."""

from collections.abc import Callable
from functools import partial, reduce

from autograder.maths.problems import Unreadable
from autograder.maths.read.vocabulary import ARITY
from autograder.maths.tree import Loop, Node, free_indices, node, number, substitute

ZERO, ONE, TWO = number(0), number(1), number(2)
_REWRITES: dict[str, Callable[..., Node]] = {
    "log2": lambda x: node("log", x, TWO),
    "log10": lambda x: node("log", x, number(10)),
    "log1p": lambda x: node("log", node("add", ONE, x)),
    "expm1": lambda x: node("sub", node("exp", x), ONE),
    "sec": lambda x: node("div", ONE, node("cos", x)),
    "csc": lambda x: node("div", ONE, node("sin", x)),
    "cot": lambda x: node("div", ONE, node("tan", x)),
    "sech": lambda x: node("div", ONE, node("cosh", x)),
    "logit": lambda p: node("log", node("div", p, node("sub", ONE, p))),
    "erfc": lambda x: node("sub", ONE, node("erf", x)),
    "ndtr": lambda x: node(
        "div", node("add", ONE, node("erf", node("div", x, node("sqrt", TWO)))), TWO
    ),
    "gamma_function": lambda x: node("factorial", node("sub", x, ONE)),
    "logaddexp": lambda a, b: node("log", node("add", node("exp", a), node("exp", b))),
    "hypot": lambda a, b: node("sqrt", node("add", node("pow", a, TWO), node("pow", b, TWO))),
    "copysign": lambda size, signed: node("star", node("abs", size), node("sign", signed)),
    "lstsq": lambda a, b: node("mul", node("pinv", a), b, value="lstsq"),
    "var": lambda x: node("mean", node("entry_pow", node("sub", x, node("mean", x)), TWO)),
    "std": lambda x: node("sqrt", _REWRITES["var"](x)),
    "round": lambda x, places=ZERO: _rounded(x, node("pow", number(10), places)),
    "multi_dot": lambda xs: reduce(partial(node, "matmul"), xs.args if xs.op == "list" else [xs]),
    "square": lambda x: node("entry_pow", x, TWO),
    "reciprocal": lambda x: node("div", ONE, x),
    "sigmoid": lambda x: node("div", ONE, node("add", ONE, node("exp", node("neg", x)))),
    "heaviside": lambda x: node("div", node("add", ONE, node("sign", x)), TWO),
    "clip": lambda x, low, high: node("min", node("max", x, low), high),
    "where": lambda condition, yes, no: node("cases", yes, condition, no, ONE),
    "eq": lambda left, right: node("relation", left, right, value=("=",)),
    "solve": lambda a, b=None: node("mul", node("inverse", a), b) if b else node("inverse", a),
    "outer": lambda a, b: node("mul", a, node("transpose", b)),
    "array": lambda x: x,
}
_NORMS = {"1": "1", "2": "2", "0": "0", "F": "F", "fro": "F", "inf": "inf", "infty": "inf"}


def call(name: str, arguments: list[Node], position: int) -> Node:
    least, most = ARITY[name]
    if not least <= len(arguments) <= most:
        count = least if least == most else f"{least} to {most}"
        raise Unreadable(f"{name} takes {count} argument{'s' if most > 1 else ''}.", position)
    first = arguments[0]
    if name in _REWRITES:
        return _REWRITES[name](*arguments)
    if name == "piecewise":
        if any(case.op != "list" or len(case.args) != 2 for case in arguments):
            raise Unreadable("Each case is a pair: (value, condition).", position)
        return node("cases", *(half for case in arguments for half in case.args))
    if name == "norm" and len(arguments) == 2:
        return subscripted(node("norm", first), [str(arguments[1].value)], position)
    if name in ("sum", "prod", "max", "min") and first.op == "generator" and len(arguments) == 1:
        return _generated(name, *first.args)
    if name in ("sum", "prod") and first.op == "range" and len(arguments) == 1:
        index = node("index", value="k")
        return _generated(name, index, index, first)
    if name in ("sum", "prod"):
        for limits in arguments[1:]:
            if limits.op != "list" or len(limits.args) != 3 or limits.args[0].op != "index":
                raise Unreadable(f"Write {name}(term, (j, 1, n)) or {name}_j term.", position)
            first = loop(name, limits.args[0].value, first, *limits.args[1:])
        return first if arguments[1:] else loop(name, "", first)
    if name in ("max", "min", "mean") and len(arguments) == 1 and free_indices(first):
        if name != "mean":
            return loop(name, "", first)
        one_each = node("add", ONE, node("mul", ZERO, first))
        return node("div", loop("sum", "", first), loop("sum", "", one_each))
    if name == "mean":
        return node(name, _entrywise(first))
    return node(name, *arguments)


def _rounded(x: Node, scale: Node) -> Node:
    return node("div", node("floor", node("add", node("mul", x, scale), number(0.5))), scale)


def loop(kind: str, index: str, body: Node, *bounds: Node) -> Node:
    """Build a sum or the like. With no index, it runs over the free indices, or the entries."""
    if index:
        origin = 0 if bounds and bounds[0] == ZERO else 1
        return node("reduce", body, *bounds, value=Loop(kind, index, origin))
    indices = free_indices(body)
    for found in reversed(indices):
        body = loop(kind, found, body)
    return body if indices else node(kind, _entrywise(body))


def _entrywise(body: Node) -> Node:
    """Make the operator in np.sum(A * B) or np.sum(A**2) act on entries, as NumPy's does."""
    op = {"star": "hadamard", "pow": "entry_pow"}.get(body.op)
    return node(op, *body.args) if op else body


def _generated(kind: str, body: Node, index: Node, source: Node) -> Node:
    if index.op != "index":
        raise Unreadable("A name must follow `for`.")
    if source.op != "range":
        return loop(kind, index.value, substitute(body, index, node("entry", source, index)))
    low, stop = (ZERO, *source.args)[-2:]
    return node("reduce", body, low, node("sub", stop, ONE), value=Loop(kind, index.value, 0))


def subscripted(base: Node, script: list[str], position: int) -> Node:
    if base.value == "lstsq" and base.op == "mul" and script == ["1"]:
        return node("mul", *base.args)  # NumPy returns the solution first, among other things.
    single_bars = base.op == "abs" and script[0] in _NORMS
    if (single_bars or (base.op == "norm" and base.value is None)) and not base.closed:
        if script[0] not in _NORMS and not script[0].isdecimal():
            raise Unreadable("A norm's subscript is a whole number, inf or F.", position)
        return node("norm", *base.args, value=_NORMS.get(script[0], script[0]))
    if not all(place.isdecimal() or len(place) == 1 for place in script):
        raise Unreadable("This subscript has no meaning here.", position)
    places = (number(p) if p.isdecimal() else node("index", value=p) for p in script)
    return node("entry", base, *places)


def combine(op: str, left: Node, right: Node) -> Node:
    if op == "floor_div":
        return node("floor", node("div", left, right))
    if op == "left_div":
        return node("mul", node("pinv", left), right)
    return node(op, left, right)


def raise_to(op: str, base: Node, exponent: Node) -> Node:
    """Build a power. In A^-1' and A^{-1}^T, the transpose applies to the whole power."""
    negative = exponent.op == "neg" and not exponent.closed
    inner = exponent.args[0] if negative else exponent
    if inner.op == "transpose" and not inner.closed and not inner.leaves("name"):
        bare = node("neg", *inner.args) if negative else inner.args[0]
        return node("transpose", node(op, base, bare))
    return node(op, base, exponent)
