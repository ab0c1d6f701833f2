import pytest

from autograder.errors import UserError
from autograder.maths.compare.answer import compare
from autograder.maths.display import to_latex
from autograder.maths.read.scope import Scope

SCALARS = Scope({"d": "positive", "lambda": "positive", "z": "real"})
ARRAYS = Scope(
    {"X": "matrix n p", "y": "vector n", "A": "matrix n n", "B": "matrix n n", "lambda": "positive"}
)
SHRINKAGE = "d^2/(d^2 + lambda)"
RIDGE = "(X'X + lambda I)^-1 X'y"


@pytest.mark.parametrize(
    ("key", "given", "advice"),
    [
        (SHRINKAGE, "-d^2/(d^2 + lambda)", "wrong sign"),
        (SHRINKAGE, "d^2/(2d^2 + 2lambda)", "constant factor of 2"),
        (SHRINKAGE, "1 + lambda/d^2", "upside down"),
        (SHRINKAGE, "-lambda/(d^2 + lambda)", "added constant"),
        (SHRINKAGE, "d^2/(d^2 + 1)", "depends on λ"),
        ("lambda/(3d)", "lambda/2d", "bracket a whole denominator"),
        ("|z|", "z", "not for all. At z = −1, this is −1, but should be 1."),
        ("z", "sqrt(z)^2", "has no value at z = −"),
        (SHRINKAGE, "d^2/(d^2 + lambdaa)", "Did you mean lambda? See character 12"),
        (SHRINKAGE, "d3/(d3 + lambda)", "Did you mean d^3?"),
        (SHRINKAGE, "λ/(d² + λ", "never closed. See character 3: λ/▸(d² + λ"),
        (SHRINKAGE, r"\frac{d}{\lamdba}", "See character 10"),
    ],
)
def test_advice_on_scalars(key, given, advice):
    assert advice in compare(key, given, SCALARS).advice


@pytest.mark.parametrize(
    ("key", "given", "advice"),
    [
        (RIDGE, "X'y (X'X + lambda I)^-1", "a p×1 vector cannot be multiplied by a p×p matrix"),
        (RIDGE, "(XX' + lambda I)^-1 y", "an n×1 vector, but the answer is a p×1 vector"),
        (RIDGE, "(X'X + 2 lambda)^-1 X'y", "a p×p matrix and a scalar cannot be added"),
        (RIDGE, "(X'X + 2 lambda I)^-1 X'y", "At X = [[1, 1], [2, 2], [2, 1]], y = (2, 1, 2)"),
        ("(AB)^-1", "A^-1 B^-1", "do not commute"),
        ("AB", "B'A'", "transpose of the answer"),
        ("||y||^2", "|y|^3", "a norm is ||v||"),
    ],
)
def test_advice_on_matrices(key, given, advice):
    result = compare(key, given, ARRAYS)
    assert result.verdict == "wrong"
    assert advice in result.advice


@pytest.mark.parametrize(
    ("key", "given", "advice"),
    [
        (8 / 3, "2.7", "too coarse: give 3 significant figures"),
        (8 / 3, "2.66", "Round only at the end"),
        (8 / 3, "-2.67", "sign"),
        (0.64, "64", "% sign"),
        (0.00123, "1.23e-2", "power of ten"),
        ([2, 0, -0.5], "0, 2, -0.5", "wrong order"),
        ([2, 0, -0.5], "2, 1, -0.5", "entry 2"),
        ([2, 0, -0.5], "2, 0", "3 numbers"),
        (2125, "2,12,5", "could mean several things"),
    ],
)
def test_advice_on_numbers(key, given, advice):
    result = compare(key, given, Scope({}), sig=3)
    assert result.verdict != "right"
    assert advice in result.advice
    assert result.equal == ("coarse" in advice)


def test_the_answer_is_shown_as_it_was_read():
    assert compare("d", "2*d**2/lam", SCALARS).read_as == "2d²/λ"
    assert compare("y", "inv(X.T X + lam*I) X^T y", ARRAYS).read_as == "(XᵀX + λI)⁻¹Xᵀy"
    assert to_latex(SHRINKAGE, SCALARS) == r"\frac{d^{2}}{d^{2} + \lambda}"


def test_control_characters_are_not_echoed():
    assert compare("d", "d \x1b[2J\x07", SCALARS).advice.isprintable()


@pytest.mark.parametrize(
    ("key", "given", "form", "advice"),
    [
        ("y - Hy", "y - Hy", {"use": ["X", "y"]}, "without H"),
        ("y'y", "||y||^2", {"without": ["norm"]}, "without a norm"),
        ("y'y", "np.sum(y**2)", {"without": ["sum"]}, "without a sum"),
        ("y'y", "sum_i y_i^2", {"without": ["sum"]}, "without a sum"),
        ("p", "tr(H)", {"without": ["trace"]}, "without a trace"),
        ("X'y", "X'(I + XX')(I + XX')^-1 y", {"without": ["inverse"]}, "without an inverse"),
        ("X'y", "X'(I + XX') solve(I + XX', y)", {"without": ["inverse"]}, "without an inverse"),
        ("X'y", "X'X X^+ y", {"without": ["inverse"]}, "without an inverse"),
        ("X", "X(I + X'X) - XX'X", {"simplified": True}, "simpler"),
    ],
)
def test_a_restricted_form_refuses_an_equal_answer(key, given, form, advice):
    scope = Scope({"X": "matrix n p", "y": "vector n"}, {"H": "X(X'X)^-1 X'"})
    assert compare(key, given, scope).verdict == "right"
    result = compare(key, given, scope, **form)
    assert (result.verdict, result.equal) == ("wrong", True)
    assert advice in result.advice


def test_a_scalars_reciprocal_is_no_inverse():
    assert compare("y/lambda", "lambda^-1 y", ARRAYS, without=["inverse"]).verdict == "right"


@pytest.mark.parametrize("form", [{"use": ["q"]}, {"without": ["magic"]}])
def test_an_unknown_restriction_is_the_authors_error(form):
    with pytest.raises(UserError):
        compare("d", "d", SCALARS, **form)
