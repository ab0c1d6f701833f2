"""The shape of an expression, apart from its notation and the order of its terms and factors.

No bracket is multiplied out and no terms are collected, so a real step gives a new outline.
"""

from collections import Counter
from collections.abc import Hashable
from fractions import Fraction
from typing import NamedTuple

from autograder.maths.read.scope import Scope
from autograder.maths.tree import PRODUCTS, Node

_MAX_POWER = 9


class _Term(NamedTuple):
    weight: Fraction = Fraction(1)
    #: The factors that commute, each with its power.
    scalars: frozenset[tuple[Hashable, int]] = frozenset()
    #: The other factors, in order.
    ordered: tuple[Hashable, ...] = ()


class _Sum(NamedTuple):
    #: Each term, and how often it is written.
    terms: frozenset[tuple[_Term, int]]


_MINUS = _Term(Fraction(-1))


def outline(tree: Node, scope: Scope) -> Hashable:
    return _sum(_terms(tree, scope))


def _sum(terms: list[_Term]) -> _Sum:
    return _Sum(frozenset(Counter(terms).items()))


def _terms(tree: Node, scope: Scope) -> list[_Term]:
    if tree.op in ("add", "sub"):
        left, right = (_terms(arg, scope) for arg in tree.args)
        return left + (right if tree.op == "add" else [_times(_MINUS, term) for term in right])
    term = _term(tree, scope)
    factors = [*term.scalars, *((factor, 1) for factor in term.ordered)]
    if abs(term.weight) == 1 and len(factors) == 1:
        factor, power = factors[0]
        if power == 1 and isinstance(factor, _Sum):  # A sum in needless brackets.
            return [_times(_Term(term.weight), x) for x, n in factor.terms for _ in range(n)]
    return [term] if term.weight else []


def _term(tree: Node, scope: Scope) -> _Term:
    op, args = tree.op, tree.args
    if op == "number" and len(tree.value) < 20 and "e" not in tree.value.lower():
        return _Term(Fraction(tree.value))
    if op == "identity":
        return _Term()
    if op == "neg":
        return _times(_MINUS, _term(args[0], scope))
    if op in (*PRODUCTS, "div"):
        left, right = (_term(arg, scope) for arg in args)
        return _times(left, _power(right, -1) if op == "div" else right)
    if op == "inverse":
        return _power(_term(args[0], scope), -1)
    if op in ("pow", "entry_pow"):
        base, power = (_term(arg, scope) for arg in args)
        if power == _Term(Fraction(int(power.weight))) and abs(power.weight) <= _MAX_POWER:
            return _power(base, int(power.weight))
        return _factor(("pow", base, power), tree, scope)
    if op in ("add", "sub"):
        terms = _terms(tree, scope)
        if len(terms) < 2:
            return terms[0] if terms else _Term(Fraction(0))
        # a - b and b - a are one factor, whichever of the two is chosen to stand for both.
        plain, flipped = _sum(terms), _sum([_times(_MINUS, term) for term in terms])
        if hash(plain) <= hash(flipped):
            return _factor(plain, tree, scope)
        return _times(_MINUS, _factor(flipped, tree, scope))
    inside = [outline(arg, scope) for arg in args]
    value = None if op == "norm" and tree.value == "2" else tree.value
    arguments = frozenset(inside) if op in ("max", "min") else tuple(inside)
    return _factor((op, value, arguments), tree, scope)


def _factor(factor: Hashable, tree: Node, scope: Scope) -> _Term:
    if scope.is_scalar(tree):
        return _Term(scalars=frozenset({(factor, 1)}))
    return _Term(ordered=(factor,))


def _times(a: _Term, b: _Term) -> _Term:
    powers = Counter(dict(a.scalars))
    powers.update(dict(b.scalars))
    scalars = frozenset((factor, power) for factor, power in powers.items() if power)
    return _Term(a.weight * b.weight, scalars, a.ordered + b.ordered)


def _power(term: _Term, exponent: int) -> _Term:
    weight, scalars, ordered = term
    if exponent in (0, 1):
        return term if exponent else _Term()
    if not weight or max(abs(weight.numerator), weight.denominator) > 10**30:
        return _Term(ordered=(("pow", term, exponent),))
    raised = frozenset((factor, power * exponent) for factor, power in scalars)
    return _Term(weight**exponent, raised, (("pow", ordered, exponent),) if ordered else ())
