import random

import numpy as np
import pytest
import sympy

from autograder.maths.compare.answer import compare, evaluate
from autograder.maths.display import to_latex, to_unicode
from autograder.maths.read.scope import Scope
from tests.maths import generate
from tests.maths.generate import ARRAYS, SCALARS
from tests.maths.labelled import labelled

pytestmark = pytest.mark.filterwarnings("error")


@pytest.mark.parametrize(
    ("make", "scope", "nudges"),
    [
        (generate.scalar, SCALARS, [" + 1e-9", " + max(x - 50, 0)", " + 1e-15 lambda"]),
        (generate.square, ARRAYS, [" + 1e-9 I", " + A - A'"]),
    ],
    ids=["scalars", "matrices"],
)
def test_every_notation_reads_back_equal_and_a_perturbed_one_does_not(make, scope, nudges):
    for seed in range(80):
        written = make(seed)
        shown = to_unicode(written.python, scope), to_latex(written.unicode, scope)
        for text in (*written, *shown):
            assert compare(written.plain, text, scope).verdict == "right", text
        perturbed = written[seed % 4] + nudges[seed % len(nudges)]
        assert compare(written.plain, perturbed, scope).verdict == "wrong", perturbed


def test_values_agree_with_numpy():
    rng = np.random.default_rng(1)
    X, A, y = rng.normal(size=(3, 2)), rng.normal(size=(3, 3)), rng.normal(size=3)
    names = {"np": np, "x": -0.7, "lam": 1.3, "n": 3, "w1": 0.2, "X": X, "A": A, "y": y}
    at = {"x": -0.7, "lambda": 1.3, "n": 3, "w_1": 0.2, "X": X, "A": A, "y": y}
    for seed in range(150):
        for written, scope in ((generate.scalar(seed), SCALARS), (generate.square(seed), ARRAYS)):
            wanted = eval(written.python, names)
            np.testing.assert_allclose(evaluate(written.latex, scope, at), wanted, atol=1e-9)


def test_what_sympy_prints_reads_back_equal():
    scope = Scope({"x": "real", "alpha": "positive"})
    x, alpha = sympy.symbols("x alpha")
    rng = random.Random(0)
    leaves = [x, alpha, sympy.Rational(2, 3), sympy.sqrt(alpha), sympy.exp(-x), sympy.log(alpha)]
    leaves += [sympy.sin(x) ** 2, sympy.Abs(x), sympy.Max(x, 1), alpha**x, sympy.atan(x), sympy.pi]
    for _ in range(60):
        a, b, c, d = rng.sample(leaves, 4)
        expression = rng.choice([a * b - c / d, (a + b) ** 2 / c, a / (b * c) - d, -a * (b - c)])
        for text in (sympy.latex(expression), sympy.pycode(expression)):
            assert compare(str(expression), text, scope).verdict == "right", text


def test_mangled_answers_always_get_a_verdict():
    rng = random.Random(0)
    groups = labelled()
    pieces = [given for group in groups for given, _ in group.answers]
    for _ in range(1500):
        group = rng.choice(groups)
        text, other = rng.choice(group.answers)[0], rng.choice(pieces)
        cut, start = rng.randrange(len(text) + 1), rng.randrange(len(other))
        mangled = text[:cut] + other[start : start + rng.randrange(4)] + text[cut + 1 :]
        result = compare(group.expected, mangled, group.scope, sig=group.sig)
        assert result.read_as if result.verdict in ("right", "wrong") else result.advice, mangled
