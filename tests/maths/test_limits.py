from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from autograder.maths.compare.answer import compare
from autograder.maths.read.scope import Scope

SCOPE = Scope({"x": "real", "A": "matrix n n"})
TOO_MUCH = {
    "tower": "9^9^9^9",
    "factorial": "9!!!!!",
    "exponent": "1e99999999",
    "brackets": "(" * 400 + "1" + ")" * 400,
    "signs": "-" * 900 + "1",
    "powers": "2^" * 400 + "2",
    "length": "1+" * 1_000_000 + "1",
    "terms": "sum(k for k in range(10**9))",
    "nested sums": "sum_{i=1}^{999} sum_{j=1}^{999} sum_{k=1}^{999} ijk",
    "integer": 10**100_000,
    "array": np.zeros((1000, 1000)),
}


@pytest.mark.parametrize("name", TOO_MUCH)
@pytest.mark.parametrize(("key", "sig"), [("x", None), (2.5, 3)])
def test_too_much_is_refused_with_the_cause(name, key, sig):
    # In a thread, where no signal handler could be set.
    with ThreadPoolExecutor(1) as pool:
        result = pool.submit(compare, key, TOO_MUCH[name], SCOPE, sig=sig).result()
    assert result.verdict == "unreadable"
    assert "too large" in result.advice or "too long" in result.advice


def test_matrix_powers_and_sizes_are_bounded():
    assert "too large" in compare("A", "A^99999", SCOPE).advice
    assert "one of the item's dimensions" in compare("A", "eye(100000)", SCOPE).advice


def test_an_identity_needs_a_size_that_is_a_number():
    assert compare("x^2", "eye^-1I", SCOPE).verdict == "unreadable"
    assert compare("A", "eye(I)", SCOPE).verdict == "wrong"


def test_what_is_typed_is_never_run(tmp_path):
    marker = tmp_path / "ran"
    for text in (f"open({str(marker)!r}, 'w')", f"__import__('os').mkdir({str(marker)!r})"):
        assert compare("x", text, SCOPE).verdict == "unreadable"
    assert not marker.exists()


def test_a_numeral_with_no_whole_part_reaches_precise_arithmetic():
    assert compare("x", "x + 1 + .0", SCOPE).verdict == "wrong"
