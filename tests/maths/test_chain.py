import pytest

from autograder.errors import UserError
from autograder.maths.compare.chain import check_chain
from autograder.maths.read.scope import Scope

BIAS = Scope(
    {"X": "matrix n p", "beta": "vector p", "lambda": "positive"}, {"A": "(X'X + lambda I)^-1"}
)
STEPS = ["A(X'X + lambda I - lambda I) beta - beta", "beta - lambda A beta - beta"]


def bias(*lines):
    return check_chain("A X'X beta - beta", "-lambda A beta", lines, BIAS)


@pytest.mark.parametrize(
    "lines",
    [
        [*STEPS, "-lambda A beta"],
        ["A X'X beta - beta", "", f"= {STEPS[0]}", "= −Aλβ"],
        [f"A X'X beta - beta = {STEPS[0]} = -lambda*A@beta"],
        [rf"\text{{bias}} &= {STEPS[0]} \\", r"&= -\lambda A\beta"],
        [STEPS[0], "-lambda (X'X + lambda I)^-1 beta"],
    ],
)
def test_a_sound_derivation_passes(lines):
    assert bias(*lines).ok


def test_the_first_line_that_does_not_follow_is_named():
    result = bias(STEPS[0], "", "beta + lambda A beta - beta", "lambda A beta")
    assert (result.ok, result.line) == (False, 3)
    assert "wrong sign" in result.advice


def test_an_unreadable_line_is_named():
    result = bias(STEPS[0], "-lambda A betta")
    assert result.line == 2
    assert "Did you mean beta?" in result.advice


@pytest.mark.parametrize(
    ("lines", "advice"),
    [
        ([], "no lines"),
        (STEPS[:1], "not yet the goal"),
        (["-lambda A beta"], "at least one step"),
        (["-beta + A X'X beta", "-1 lambda A beta + 0", "-lambda A beta"], "at least one step"),
        (STEPS * 30, "at most 40 lines"),
    ],
)
def test_true_lines_are_not_enough(lines, advice):
    result = bias(*lines)
    assert (result.ok, result.line) == (False, None)
    assert advice in result.advice


@pytest.mark.parametrize("last", ["(a - b)^2/2", "½(b − a)²", "0.5 (a - b)(a - b)"])
def test_the_goal_may_be_spelt_another_way(last):
    scope = Scope({"a": "real", "b": "real"})
    lines = ["a^2 + b^2 - (a^2 + 2ab + b^2)/2", "(a^2 - 2ab + b^2)/2", last]
    assert check_chain("a^2 + b^2 - 2((a + b)/2)^2", "(a - b)^2/2", lines, scope).ok


@pytest.mark.parametrize(("start", "goal"), [("beta", "2 beta"), ("beta = 0", "2 beta = 0")])
def test_the_ends_must_be_equal_expressions(start, goal):
    with pytest.raises(UserError, match="start and goal"):
        check_chain(start, goal, ["beta"], BIAS)
