import subprocess
import sys
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
import sympy

from autograder.errors import UserError
from autograder.maths.compare.answer import compare, evaluate
from autograder.maths.read.asked import Asked
from autograder.maths.read.scope import Scope
from tests.maths.labelled import VERDICTS, labelled

pytestmark = pytest.mark.filterwarnings("error")  # In a notebook, a warning is shown as a fault.

NONE = Scope({})
RIDGE = Scope(
    {"X": "matrix n p", "y": "vector n", "lambda": "positive"}, {"A": "(X'X + lambda I)^-1"}
)


@pytest.mark.parametrize("group", labelled(), ids=lambda group: ascii(group.expected)[1:-1])
@pytest.mark.slow
def test_labelled_answers(group):
    missed = []
    for given, label in group.answers:
        result = compare(group.expected, given, group.scope, sig=group.sig)
        if result.verdict not in VERDICTS[label]:
            missed.append((given, label, result))
    assert missed == []


@pytest.mark.parametrize(
    "name", ["E", "I", "S", "N", "O", "Q", "beta", "gamma", "lambda", "e", "pi"]
)
def test_a_declared_name_has_the_items_meaning(name):
    scope = Scope({name: "positive"})
    assert compare(f"{name}^2", f"{name} * {name}", scope).verdict == "right"
    for constant in ("-1", "exp(2)", "(4 atan(1))^2", "1"):
        assert compare(f"{name}^2", constant, scope).verdict == "wrong"


@pytest.mark.parametrize(
    "given",
    [2.5, np.float32(2.5), np.array(2.5), np.array([2.5]), Fraction(5, 2), Decimal("2.50")],
    ids=repr,
)
def test_a_number_may_come_as_data(given):
    assert compare(2.5, given, NONE, sig=3).verdict == "right"
    assert compare(2.6, given, NONE, sig=3).verdict == "wrong"


@pytest.mark.parametrize("given", [None, True, float("nan"), {}, b"1", print, [], [None]], ids=repr)
def test_other_data_is_unreadable(given):
    assert compare(1.0, given, NONE, sig=3).verdict == "unreadable"


def test_arrays_and_sympy_expressions_are_answers():
    assert compare([2, 0, -0.5], np.array([2, 1e-17 / 3, -0.5]), NONE, sig=3).verdict == "right"
    d, lam = sympy.symbols("d lambda")
    scope = Scope({"d": "positive", "lambda": "positive"})
    assert compare("d^2/(d^2 + lambda)", 1 - lam / (d**2 + lam), scope).verdict == "right"
    X, y = sympy.MatrixSymbol("X", 3, 2), sympy.MatrixSymbol("y", 3, 1)
    assert compare("A X'y", (X.T * X + lam * sympy.Identity(2)).I * X.T * y, RIDGE).equal


def test_a_count_must_be_exact():
    assert compare(1234.0, "1234", NONE, exact=True).verdict == "right"
    assert compare(1234.0, "2468/2", NONE, exact=True).verdict == "right"
    assert compare(1234.0, "1234.01", NONE, exact=True).verdict == "wrong"
    assert compare(2.0**50, "2^50 + 1", NONE, exact=True).verdict == "wrong"


@pytest.mark.parametrize(
    ("given", "verdict"),
    [
        ("v = 2x", "right"),
        ("v^2 = 2x", "unsure"),
        ("v(x) = 2x", "right"),
        ("E[(x - v)^2] = 2x", "right"),
        ("x + x = 2x", "right"),
        ("twice v = 2x", "unsure"),
        ("sqrt(v) = 2x", "unsure"),
        ("v = 3x", "wrong"),
        ("2v = 2x", "unsure"),
        ("v + 1 = 2x", "unsure"),
        ("x^2 = 2x", "unsure"),
        ("v = 3x = 2x", "unsure"),
    ],
)
def test_a_left_side_is_a_name_or_else_a_claim(given, verdict):
    assert compare("2x", given, Scope({"x": "real", "v": "real"})).verdict == verdict


@pytest.mark.parametrize(
    ("prompt", "given", "right"),
    [
        ("How many metres does it travel?", "40 metres", True),
        ("What is it worth in dollars, at most?", "about 40 dollars", True),
        ("How many metres does it travel?", "40 km", False),
        ("How many metres does it travel?", "40 rows", False),
        ("How many more are needed?", "40 more", False),
    ],
)
def test_a_part_with_no_names_takes_the_unit_of_its_prompt(prompt, given, right):
    result = compare(40.0, given, NONE, sig=3, asked=Asked(prompt=prompt))
    assert (result.verdict == "right") == right


def test_a_labelled_key_needs_the_same_label():
    scope = Scope({"x": "real"})
    assert compare("y = 2x", "y = x + x", scope).verdict == "right"
    assert compare("y = 2x", "z = x + x", scope).verdict == "wrong"


def test_equal_values_share_a_fingerprint():
    texts = ("A X'y", "X'(XX' + lambda I)^-1 y", "2A X'y", "X'y")
    marks = [compare("X'y", text, RIDGE).fingerprint for text in texts]
    assert marks[0] == marks[1]
    assert len(set(marks)) == 3


def test_evaluate_returns_numpy_shapes():
    rng = np.random.default_rng(0)
    at = {"X": rng.normal(size=(30, 4)), "y": rng.normal(size=30), "lambda": 2.0}
    inverse = np.linalg.inv(at["X"].T @ at["X"] + 2 * np.eye(4))
    np.testing.assert_allclose(evaluate("A", RIDGE, at), inverse)
    np.testing.assert_allclose(evaluate("A X'y", RIDGE, at), inverse @ at["X"].T @ at["y"])
    assert evaluate("tr(I_n) - p", RIDGE, at) == 26
    with pytest.raises(UserError, match="'y' has no value"):
        evaluate("X'y", RIDGE, {"X": at["X"]})


@pytest.mark.parametrize("key", ["X'(", "X y", "q", "lambda/0", "", "sqrt(-lambda)"])
def test_a_bad_key_is_the_authors_error(key):
    with pytest.raises(UserError, match="expected answer"):
        compare(key, "lambda", RIDGE)


@pytest.mark.parametrize(
    ("symbols", "where", "cause"),
    [
        ({"x": "complex"}, {}, "domain"),
        ({"X": "matrix n"}, {}, "domain"),
        ({"x y": "real"}, {}, "cannot name"),
        ({"x": "real"}, {"a": "b", "b": "a + x"}, "itself"),
        ({"x": "real"}, {"a": "x +"}, "definition of a"),
    ],
)
def test_bad_symbols_are_the_authors_error(symbols, where, cause):
    with pytest.raises(UserError, match=cause):
        Scope(symbols, where)


def test_every_run_gives_the_same_result_without_loading_sympy(monkeypatch):
    code = (
        "import sys; from autograder.maths.compare.answer import compare, Scope\n"
        "scope = Scope({'z': 'real', 't': 'positive', 'X': 'matrix n p'})\n"
        "for given in sys.argv[1:]: print(ascii(compare('max(z - t, 0)', given, scope)))\n"
        "assert 'sympy' not in sys.modules"
    )
    answers = ["z - t", "(z - t)_+", "tr(X'X)", "zz - tau"]
    outputs = []
    for seed, order in (("1", answers), ("2", answers[::-1])):
        monkeypatch.setenv("PYTHONHASHSEED", seed)
        outputs.append(subprocess.check_output([sys.executable, "-c", code, *order]).splitlines())
    assert outputs[0] == outputs[1][::-1]


def test_a_key_without_spaces_is_still_a_list():
    assert compare("(2,0,-0.5)", "2, 0, -1/2", NONE).verdict == "right"
    assert compare("(2,0,-0.5)", "2, -1/2", NONE).verdict == "wrong"
